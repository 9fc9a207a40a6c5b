//! The rules of Bulls and Cows, with their example.

use super::{options::NotationSwitch, turns::TurnItems};
use crate::app::bulls::words;
use crate::engine::bulls::Length;
use crate::ui::prelude::*;

#[component]
pub fn BullsRules() -> impl IntoView {
    let records = use_records();
    view! {
        <RulesDialog id="bulls-rules" title=t::bulls_rules_title()>
            <div class="stack">
                <p>{t::bulls_rules_secret()}</p>
                <p>{move || words::legend(records.notation())}</p>
                <p>{t::bulls_rules_example()}</p>
                <ul class="history sample example"><TurnItems turns=words::example(Length::Three) /></ul>
                <p>{t::bulls_rules_controls()}</p>
                <NotationSwitch />
            </div>
        </RulesDialog>
    }
}
