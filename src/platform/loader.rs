//! The other binaries, through `public/loader.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::port::Port;

#[wasm_bindgen(raw_module = "./loader.js")]
extern "C" {
    #[wasm_bindgen(js_name = upgrade)]
    fn start_upgrade(leave: JsValue) -> Promise;
    #[wasm_bindgen(js_name = connect)]
    fn start_worker(name: &str) -> Promise;
    /// The unsaved records of the binary that this one replaces.
    pub fn carried() -> Option<Vec<String>>;
}

/// Loads the binary with every screen, and calls `leave` to make way for it. Says whether it loaded.
pub async fn upgrade(leave: Box<dyn FnMut() -> Option<Vec<String>>>) -> bool {
    JsFuture::from(start_upgrade(Closure::wrap(leave).into_js_value())).await.is_ok()
}

/// Starts the worker with this name.
pub async fn connect(name: &str) -> Option<Port> {
    JsFuture::from(start_worker(name)).await.ok().map(|port| Port::new(port.unchecked_into()))
}
