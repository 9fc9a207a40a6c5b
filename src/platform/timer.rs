//! Timers, for the page and for workers alike.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: JsValue, millis: u32);
}

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(action), millis);
}
