//! `localStorage`, with the list of its keys from `public/keys.js`.

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::window;
use crate::app::store::{Blocked, Record, Storage, Stored, WriteError, from_json};

struct Local;

/// `None` where the browser blocks storage from the start.
pub fn open() -> Option<Box<dyn Storage>> {
    Local.get("").ok()?;
    Some(Box::new(Local))
}

/// The browser may block storage in the middle of a visit, and `gloo_storage` throws when it does.
/// Reading and removing therefore use this handle, whose calls return the error.
fn local_storage() -> Result<web_sys::Storage, Blocked> {
    window().local_storage().ok().flatten().ok_or(Blocked)
}

#[wasm_bindgen]
extern "C" {
    /// It throws where the page is not secure.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<(), JsValue>;
}

#[wasm_bindgen(raw_module = "./loader.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = noteKey)]
    fn note_key(key: &str, items_before: usize) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = listKeys)]
    fn start_listing() -> Promise;

    #[wasm_bindgen(catch, js_name = keysFrom)]
    fn keys_from(start: &str) -> Result<String, JsValue>;
}

/// Lists the keys without holding the page up. An error is ignored: it means that storage is
/// blocked, and then there are no keys to list.
pub async fn list_keys() {
    _ = JsFuture::from(start_listing()).await;
}

/// Asks the browser not to clear the storage of its own accord.
pub fn ask_to_persist() {
    _ = persist();
}

impl Storage for Local {
    fn get(&self, key: &str) -> Result<Option<Stored>, Blocked> {
        let text = local_storage()?.get_item(key).map_err(|_| Blocked)?;
        Ok(text.map(|text| from_json(&text).ok_or(text)))
    }

    fn set(&mut self, key: &str, record: &Record) -> Result<(), WriteError> {
        // Counting fails if storage is blocked, which guards the typed call against throwing.
        let before = self.count()?;
        LocalStorage::set(key, record).map_err(|error| match error {
            StorageError::JsError(error) if error.name == "QuotaExceededError" => WriteError::Full,
            _ => WriteError::Blocked,
        })?;
        note_key(key, before).map_err(|_| WriteError::Blocked)
    }

    fn remove(&mut self, key: &str) -> Result<(), Blocked> {
        let before = self.count()?;
        local_storage()?.remove_item(key).and_then(|()| note_key(key, before)).map_err(|_| Blocked)
    }

    fn keys(&self, start: &str) -> Result<Vec<String>, Blocked> {
        let keys = keys_from(start).map_err(|_| Blocked)?;
        Ok(keys.split_terminator('\0').map(str::to_owned).collect())
    }

    fn count(&self) -> Result<usize, Blocked> {
        local_storage()?.length().map(|items| items as usize).map_err(|_| Blocked)
    }
}
