//! Saving, opening and fetching a file.

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlElement, RequestCache, RequestInit, Response, Url};

use super::window;

/// Offers the text as a download.
pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let link = window().document().ok_or(JsValue::NULL)?.create_element("a")?;
    // The address is not revoked: Safari reads it only once the player has confirmed.
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

/// The file's first `limit` bytes.
pub async fn read(file: File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    Some(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// A file beside the page, past the browser's cache.
pub async fn fetch(name: &str) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(name, &options))
        .await
        .ok()?
        .unchecked_into();
    let bytes =
        JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    Some(js_sys::Uint8Array::new(&bytes).to_vec())
}
