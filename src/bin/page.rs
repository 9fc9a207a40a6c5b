//! The app. `scripts/split` cuts it into the first load and the chunks that load on first use.

#![no_main]

use wasm_bindgen::prelude::*;

/// It is smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// `public/boot.js` calls this, and explains a failure.
#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    knobel::ui::start().await
}
