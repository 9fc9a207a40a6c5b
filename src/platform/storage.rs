//! `localStorage`.

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError};
use wasm_bindgen::prelude::*;

use super::window;
use crate::app::store::{NoRoom, Record, Storage};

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

/// Asks the browser not to clear the storage of its own accord.
pub fn ask_to_persist() {
    _ = persist();
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<Result<Record, String>> {
        match LocalStorage::get(key) {
            Ok(record) => Some(Ok(record)),
            Err(StorageError::KeyNotFound(_)) => None,
            Err(_) => LocalStorage::raw().get_item(key).ok()?.map(Err),
        }
    }

    fn set(&mut self, key: &str, record: &Record) -> Result<(), NoRoom> {
        LocalStorage::set(key, record).map_err(|_| NoRoom)
    }

    fn remove(&mut self, key: &str) {
        LocalStorage::delete(key);
    }

    fn keys(&self) -> Vec<String> {
        // As one string, since each crossing into WebAssembly costs more than the key itself.
        let keys = String::from(js_sys::Object::keys(&LocalStorage::raw()).sort().join("\0"));
        keys.split('\0').map(str::to_owned).collect()
    }

    fn count(&self) -> usize {
        LocalStorage::length() as usize
    }
}
