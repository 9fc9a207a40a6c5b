//! Nim's rules.

use leptos::prelude::*;

use crate::{app::text as t, ui::components::RulesDialog};

#[component]
pub fn NimRules() -> impl IntoView {
    view! {
        <RulesDialog id="nim-rules" title=t::nim_rules_title()>
            <p>{t::nim_rules_moves()}</p>
            <p>{t::nim_rules_controls()}</p>
            <p>{t::nim_rules_modes()}</p>
            <p>{t::nim_rules_counting()}</p>
        </RulesDialog>
    }
}
