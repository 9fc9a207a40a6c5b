//! The share sheet and the clipboard. Either may be missing or refused.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::window;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// The share sheet opened, whatever the player then did with it.
    Sheet,
    Clipboard,
    None,
}

async fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let method: Function = Reflect::get(object, &method.into())?.dyn_into()?;
    JsFuture::from(method.call1(object, argument)?.unchecked_into::<Promise>()).await
}

/// Tries the sheet if `wants_sheet`, and then the clipboard.
pub async fn deliver(text: &str, wants_sheet: bool) -> Delivery {
    let (navigator, text): (JsValue, JsValue) = (window().navigator().into(), text.into());
    let read =
        |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap_or_default();
    if wants_sheet {
        let data = Object::new();
        let _ = Reflect::set(&data, &"text".into(), &text);
        if call(&navigator, "share", &data)
            .await
            .err()
            .is_none_or(|error| read(&error, "name") == "AbortError")
        {
            return Delivery::Sheet;
        }
    }
    call(&read(&navigator, "clipboard"), "writeText", &text)
        .await
        .map_or(Delivery::None, |_| Delivery::Clipboard)
}
