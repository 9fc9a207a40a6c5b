//! `localStorage`, with the list of its keys from `public/keys.js`.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::window;
use crate::app::store::{NoRoom, Record, Storage, from_json};

struct Local;

/// `None` where the browser blocks storage, in which case gloo-storage would throw.
pub fn open() -> Option<Box<dyn Storage>> {
    window().local_storage().ok()??.get_item("").ok()?;
    Some(Box::new(Local))
}

#[wasm_bindgen]
extern "C" {
    /// It throws where the page is not secure.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<(), JsValue>;
}

#[wasm_bindgen(raw_module = "./loader.js")]
extern "C" {
    #[wasm_bindgen(js_name = noteKey)]
    fn note_key(key: &str, items_before: usize);

    #[wasm_bindgen(js_name = listKeys)]
    fn start_listing() -> Promise;

    #[wasm_bindgen(js_name = keysFrom)]
    fn keys_from(start: &str) -> String;
}

/// Lists the keys without holding the page up. It fails only where storage is blocked, and has none.
pub async fn list_keys() {
    _ = JsFuture::from(start_listing()).await;
}

/// Asks the browser not to clear the storage of its own accord.
pub fn ask_to_persist() {
    _ = persist();
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<Result<Record, String>> {
        let text = LocalStorage::raw().get_item(key).ok()??;
        Some(from_json(&text).ok_or(text))
    }

    fn set(&mut self, key: &str, record: &Record) -> Result<(), NoRoom> {
        let before = self.count();
        LocalStorage::raw().set_item(key, &record.json()).map_err(|_| NoRoom)?;
        note_key(key, before);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        let before = self.count();
        LocalStorage::delete(key);
        note_key(key, before);
    }

    fn keys(&self, start: &str) -> Vec<String> {
        keys_from(start).split_terminator('\0').map(str::to_owned).collect()
    }

    fn count(&self) -> usize {
        LocalStorage::length() as usize
    }
}
