//! What all screens share. Components reach each part through its `use_` function.

mod announcer;
mod detour;
mod navigator;
mod preferences;
mod records;

use leptos::prelude::*;

pub use self::{
    announcer::{Announcer, use_announcer},
    detour::{Detour, use_detour},
    navigator::{Navigator, use_navigator},
    preferences::{catalogue, download_language, use_preferences, wanted_language},
    records::{Records, use_records},
};
use crate::app::{routes::Link, store::Store};

/// `page` is the page's own address, without its query.
pub fn provide(store: Store, link: Link, page: String) {
    provide_context(Announcer::default());
    provide_context(Records::new(store));
    provide_context(Detour::new(link.appearance.embed));
    provide_context(Navigator::new(link, page));
    provide_context(preferences::Preferences::new());
}
