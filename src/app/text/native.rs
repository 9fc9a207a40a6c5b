//! The wording outside a browser, for the build and for tests.

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{catalogue::Catalogue, languages::catalogue_file};
use crate::app::base::choices::{Choice, Lang};

/// Makes this the language of every message on this thread.
pub fn speak(lang: Lang) {
    let catalogue = || {
        let language: LanguageIdentifier = lang.name().parse().ok()?;
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
        let form = move |count: u32| rules.select(count).map(|form| format!("{form:?}"));
        let plural_form = move |count| form(count).unwrap_or_default().to_lowercase();
        let messages = serde_json::from_str(catalogue_file(lang)).ok()?;
        Some(Catalogue::new(lang, messages, Box::new(plural_form)))
    };
    catalogue().expect("the build script has checked every language").speak();
}
