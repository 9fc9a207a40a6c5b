//! Saving and opening a file.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlElement, Url};

use super::window;

/// Offers the text as a download.
pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    save_blob(name, &Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?)
}

pub fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let link = window().document().ok_or(JsValue::NULL)?.create_element("a")?;
    // The address is not revoked: Safari reads it only once the player has confirmed.
    link.set_attribute("href", &Url::create_object_url_with_blob(blob)?)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

/// UTF-8, or what its byte order mark says.
pub async fn text_of(file: Blob) -> Option<String> {
    gloo_file::futures::read_as_text(&file.into()).await.ok()
}
