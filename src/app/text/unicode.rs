//! Normalising and sorting text. A browser has the tables for both, so the page carries none.

pub use implementation::{normalized, sort_by_name};

#[cfg(all(target_arch = "wasm32", feature = "browser"))]
mod implementation {
    use js_sys::{Array, Intl::Collator, JsString, Object, Reflect};
    use wasm_bindgen::JsValue;

    use crate::app::{base::choices::Choice, text::catalogue::spoken};

    /// Normalises to NFKC, which turns full-width and decomposed letters into the usual ones.
    pub fn normalized(text: &str) -> String {
        JsString::from(text).normalize("NFKC").into()
    }

    /// Sorts in the alphabetical order of the current language. Items with equal names keep their
    /// order.
    pub fn sort_by_name<T>(items: Vec<T>, name: impl Fn(&T) -> &str) -> Vec<T> {
        let options = Object::new();
        _ = Reflect::set(&options, &"numeric".into(), &true.into());
        let compare = Collator::new(&Array::of1(&spoken().name().into()), &options).compare();
        let mut named: Vec<_> =
            items.into_iter().map(|item| (JsValue::from(name(&item)), item)).collect();
        named.sort_by(|(one, _), (other, _)| {
            let order = compare.call2(&JsValue::NULL, one, other).ok();
            order.and_then(|order| order.as_f64()).map_or(0, |order| order as i32).cmp(&0)
        });
        named.into_iter().map(|(_, item)| item).collect()
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "browser")))]
mod implementation {
    use unicode_normalization::UnicodeNormalization;

    pub fn normalized(text: &str) -> String {
        text.nfkc().collect()
    }

    /// Outside a browser, an accented letter sorts beside its base letter in every language.
    pub fn sort_by_name<T>(mut items: Vec<T>, name: impl Fn(&T) -> &str) -> Vec<T> {
        items.sort_by_cached_key(|item| name(item).to_lowercase().nfd().collect::<String>());
        items
    }
}
