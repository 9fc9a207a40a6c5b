//! Timers, for the page and for workers alike.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: JsValue, millis: u32);
}

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(action), millis);
}

/// Lets the browser paint and answer taps meanwhile.
pub async fn pause(millis: u32) {
    _ = JsFuture::from(Promise::new(&mut |resolve, _| set_timeout(resolve.into(), millis))).await;
}
