//! The rules of Nim.

use crate::app::nim::{NimSetup, play};
use crate::ui::prelude::*;

#[component]
pub fn NimRules(#[prop(optional)] setup: NimSetup) -> impl IntoView {
    view! {
        <RulesDialog id="nim-rules" title=t::nim_rules_title()><Paragraphs texts=play::rules(&setup) /></RulesDialog>
    }
}
