//! The form in which a player claims a pattern for their table.

use super::signal::TableSignal;
use crate::app::{base::choices::Ask, display::Status, nim::values::Pattern};
use crate::ui::prelude::*;

#[component]
pub fn PatternForm(signal: TableSignal, #[prop(into)] on_reply: Callback<Status>) -> impl IntoView {
    let (from, period) = (RwSignal::new("0".to_owned()), RwSignal::new(String::new()));
    let unreadable = RwSignal::new(None);
    let claim = move |pattern: Result<Pattern, String>| {
        unreadable.set(pattern.clone().err());
        if let Ok(pattern) = pattern {
            on_reply.run(signal.change(|table| table.claim(pattern)));
        }
    };
    let check = move || claim(Pattern::typed(&from.get(), &period.get()));
    let field = move |id: &'static str, title: String, text: RwSignal<String>| {
        view! { <Field id title value=text is_number=true on_input=move |typed| text.set(typed) on_enter=check /> }
    };
    view! {
        <div class="row pattern">
            {field("pattern-from", t::pattern_from(), from)}
            {field("pattern-period", t::pattern_period(), period)}
            <Button class="go" test_id="check-pattern" on_press=check>{t::check_pattern()}</Button>
        </div>
        <Refusal text=unreadable />
        <Show when=move || signal.table.read().ask() == Ask::Values>
            <Button class="plain" test_id="own-size" on_press=move || claim(Ok(Pattern::OwnSize))>
                {t::pattern_own_size()}
            </Button>
        </Show>
    }
}
