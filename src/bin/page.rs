//! The app. `scripts/split` cuts it into the first load and the chunks that load on first use.

#![no_main]

use wasm_bindgen::prelude::*;

/// `public/boot.js` calls this, and explains a failure.
#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    knobel::ui::start().await
}
