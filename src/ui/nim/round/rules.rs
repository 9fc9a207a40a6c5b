//! The rules of Nim.

use crate::app::nim::{NimSetup, play};
use crate::ui::prelude::*;

#[component]
pub fn NimRules(
    #[prop(optional)] setup: NimSetup,
    /// A paragraph that comes first, on what the game is played for.
    #[prop(optional)]
    aim: Option<String>,
) -> impl IntoView {
    let texts = Vec::from_iter(aim.into_iter().chain(play::rules(&setup)));
    view! {
        <DialogButton id="nim-rules" title=t::nim_rules_title()><Paragraphs texts=texts.clone() /></DialogButton>
    }
}
