//! The rules of Bulls and Cows, with their example.

use super::{options::NotationSwitch, turns::TurnItems};
use crate::app::bulls::{form_words, words};
use crate::engine::bulls::Rules;
use crate::ui::prelude::*;

#[component]
pub fn BullsRules(rules: Rules) -> impl IntoView {
    let (records, (secret, turns)) = (use_records(), words::example(rules));
    view! {
        <DialogButton id="bulls-rules" title=t::bulls_rules_title()>
            <div class="stack">
                <Message text=form_words::in_full(rules) />
                <p>{move || words::legend(records.notation())}</p>
                <Message text=t::bulls_rules_example(words::spelled(secret.digits())) />
                <ul class="history sample example"><TurnItems turns=turns.clone() /></ul>
                <p>{t::bulls_rules_controls()}</p>
                <Message text=form_words::keys(rules) />
                <NotationSwitch />
            </div>
        </DialogButton>
    }
}
