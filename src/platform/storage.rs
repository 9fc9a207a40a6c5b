//! `localStorage`.

use gloo_storage::{LocalStorage, Storage as _};

use super::window;
use crate::app::store::{Refused, Storage};

struct Local;

/// `None` where the browser blocks storage, in which case gloo-storage would throw.
pub fn open() -> Option<Box<dyn Storage>> {
    window().local_storage().ok()??.get_item("").ok()?;
    Some(Box::new(Local))
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        LocalStorage::raw().set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) {
        let _ = LocalStorage::raw().remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        // As one string, since each crossing into WebAssembly costs more than the key itself.
        let keys = String::from(js_sys::Object::keys(&LocalStorage::raw()).join("\0"));
        keys.split('\0').map(str::to_owned).collect()
    }

    fn count(&self) -> usize {
        LocalStorage::raw().length().unwrap_or(0) as usize
    }
}
