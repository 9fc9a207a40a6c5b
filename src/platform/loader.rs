//! The workers and the wording, through `public/loader.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::port::Port;

#[wasm_bindgen(raw_module = "./loader.js")]
extern "C" {
    #[wasm_bindgen(js_name = connect)]
    fn start_worker(name: &str) -> Promise;

    #[wasm_bindgen(js_name = wording)]
    fn fetch_wording(language: &str) -> Promise;
}

/// Starts the worker with this name.
pub async fn connect(name: &str) -> Option<Port> {
    JsFuture::from(start_worker(name)).await.ok().map(|port| Port::new(port.unchecked_into()))
}

/// The catalogue of the language with this tag.
pub async fn wording(language: &str) -> Result<String, JsValue> {
    Ok(JsFuture::from(fetch_wording(language)).await?.as_string().unwrap_or_default())
}
