//! Saving and opening a file.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlElement, Url};

use super::window;

/// Offers the text as a download.
pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    save_blob(name, &blob_of(&Array::of1(&text.into()))?)
}

/// A long text, which the browser takes piece by piece.
#[derive(Default)]
pub struct Pieces(Vec<Result<Blob, JsValue>>);

impl Pieces {
    pub fn push(&mut self, text: &str) {
        self.0.push(blob_of(&Array::of1(&text.into())));
    }

    pub fn save(self, name: &str) -> Result<(), JsValue> {
        save_blob(name, &blob_of(&self.0.into_iter().collect::<Result<_, _>>()?)?)
    }
}

fn blob_of(parts: &Array) -> Result<Blob, JsValue> {
    Blob::new_with_str_sequence(parts)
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
