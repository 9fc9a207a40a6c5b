//! A language's conventions in the browser's region, from `Intl`.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
};

use js_sys::{
    Array, Function,
    Intl::{NumberFormat, PluralRules},
    Object, Reflect,
};
use wasm_bindgen::prelude::*;

use super::document;
use crate::app::text::Conventions;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    #[wasm_bindgen(js_name = Locale)]
    type IntlLocale;

    #[wasm_bindgen(constructor, catch, js_class = "Locale")]
    fn new(tag: &str) -> Result<IntlLocale, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn language(this: &IntlLocale) -> String;

    #[wasm_bindgen(method, getter)]
    fn region(this: &IntlLocale) -> Option<String>;
}

/// Each answer takes a phone some milliseconds, so it is worked out once, and only when needed.
pub struct BrowserConventions {
    language: &'static str,
    plural_rules: OnceCell<PluralRules>,
    /// By the number of decimal places.
    decimal_formats: RefCell<BTreeMap<u32, NumberFormat>>,
    first_weekday: OnceCell<Option<u32>>,
}

impl BrowserConventions {
    pub fn of(language: &'static str) -> Self {
        Self {
            language,
            plural_rules: OnceCell::new(),
            decimal_formats: RefCell::default(),
            first_weekday: OnceCell::new(),
        }
    }

    /// The language's tag with a region: the one that the browser's preferences give for this
    /// language, or else the first region in them.
    fn tag(&self) -> String {
        let tags = document::languages();
        let wanted: Vec<_> = tags.iter().filter_map(|tag| IntlLocale::new(tag).ok()).collect();
        let for_language = wanted.iter().filter(|locale| locale.language() == self.language);
        match for_language.chain(&wanted).find_map(IntlLocale::region) {
            Some(region) => format!("{}-{region}", self.language),
            None => self.language.to_owned(),
        }
    }

    /// Uses Latin digits and no grouping, to match the whole numbers on the same screen.
    fn decimal_format(&self, places: u32) -> NumberFormat {
        let options = Object::new();
        for (name, value) in [
            ("minimumFractionDigits", JsValue::from(places)),
            ("maximumFractionDigits", places.into()),
            ("numberingSystem", "latn".into()),
            ("useGrouping", false.into()),
        ] {
            _ = Reflect::set(&options, &name.into(), &value);
        }
        NumberFormat::new(&Array::of1(&self.tag().into()), &options)
    }
}

fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

impl Conventions for BrowserConventions {
    fn plural_form(&self, count: u32) -> String {
        let rules = || PluralRules::new(&Array::of1(&self.language.into()), &Object::new());
        self.plural_rules.get_or_init(rules).select(count.into()).into()
    }

    fn decimal(&self, value: f64, places: u32) -> Option<String> {
        let mut formats = self.decimal_formats.borrow_mut();
        let format = formats.entry(places).or_insert_with(|| self.decimal_format(places));
        format.format().call1(&JsValue::NULL, &value.into()).ok()?.as_string()
    }

    fn first_weekday(&self) -> Option<u32> {
        *self.first_weekday.get_or_init(|| {
            let locale = IntlLocale::new(&self.tag()).ok()?;
            // Depending on the browser, the week's data is a method, an older property, or missing.
            let week = match property(&locale, "getWeekInfo")?.dyn_into::<Function>() {
                Ok(method) => method.call0(&locale).ok()?,
                Err(_) => property(&locale, "weekInfo")?,
            };
            property(&week, "firstDay")?.as_f64().map(|day| day as u32)
        })
    }
}
