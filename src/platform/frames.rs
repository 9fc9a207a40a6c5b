//! The windows around the app's own.

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::Window;

use super::window;

fn parent() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

pub fn is_framed() -> bool {
    parent().is_some()
}

/// Its place among its page's frames, which any origin may count.
pub fn place() -> Option<u32> {
    let (parent, own) = (parent()?, JsValue::from(window()));
    (0..parent.length())
        .find(|&index| Reflect::get_u32(&parent, index).is_ok_and(|frame| frame == own))
}

/// Opens a new tab, and says whether that was allowed.
pub fn open_tab(address: &str) -> bool {
    let tab = window().open_with_url(address).ok().flatten();
    tab.inspect(|tab| _ = tab.set_opener(&JsValue::NULL)).is_some()
}
