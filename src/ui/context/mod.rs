//! What all screens share, through Leptos's context.

mod announcer;
mod focus;
mod navigator;
mod records;

pub use announcer::{Announcer, use_announcer};
pub use focus::{catch_focus, claim_focus, use_focus};
use leptos::prelude::provide_context;
pub use navigator::{Arrival, Navigator, use_navigator};
pub use records::{Records, Setting, use_records};

use crate::app::{routes::Link, store::Store};

/// `page` is the page's own address, without its query.
pub fn provide(store: Store, link: Link, page: String) {
    let records = Records::new(store);
    provide_context(records);
    provide_context(Navigator::new(link, page, records));
    provide_context(Announcer::default());
    provide_context(focus::Focus::default());
}
