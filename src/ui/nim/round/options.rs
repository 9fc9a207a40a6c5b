//! The options that the start screen keeps folded away, and the form for a custom game.

use crate::app::{
    base::choices::{GameKind, NimTab, Opponent, Side},
    levels::level_name,
    nim::{CustomField, NimSetup, rule_words, words},
    saved_rounds::clear_out_games,
};
use crate::engine::takeaway::{KINDS, Kind};
use crate::platform::clock;
use crate::ui::prelude::*;

#[component]
pub fn NimOptions() -> impl IntoView {
    let records = use_records();
    let about_modes = || view! { <p class="soft">{t::nim_rules_modes()}</p> };
    view! {
        <div class="stack">
            <SettingSwitch title=t::mode() name=words::tab />
            <Show when=move || NimTab::Custom == records.setting() fallback=about_modes>
                <CustomGame />
            </Show>
            <Show when=move || Opponent::Bot == records.setting()>
                <SettingSwitch title=t::level() name=level_name />
            </Show>
            <PracticeSwitch game=GameKind::Nim />
            <SettingSwitch title=t::opponent() name=words::opponent options=Opponent::PRESENT />
            <SettingSwitch title=t::last_piece() name=words::last />
            <SettingSwitch title=t::pieces() name=words::look />
            <Message class="soft" text=move || records.follow(NimSetup::caveat) />
        </div>
    }
}

#[component]
fn CustomGame() -> impl IntoView {
    let records = use_records();
    records.with(|store| clear_out_games(&Route::Home, clock::today(), store));
    let rule = Memo::new(move |_| records.follow(CustomField::rule));
    let choose =
        move |kind: Kind| records.change(|store| store.set_setting(CustomField::RULE, kind.name()));
    let field = move |&field: &CustomField| {
        let (id, value) = records.with(|store| (field.key(store), field.text(store)));
        let key = id.clone();
        let save = move |text: String| records.change(|store| store.set_setting(&key, &text));
        view! { <Field id title=field.title(rule.get()) value on_input=save /> }
    };
    view! {
        <div class="custom stack">
            <RuleSwitch chosen=rule on_choose=choose />
            <div class="row">
                <Keyed by=rule let:rule>
                    {CustomField::of_rule(rule).iter().map(field).collect_view()}
                </Keyed>
            </div>
            <SettingSwitch title=t::who_starts() name=move |side: Side| words::player(side, records.setting()) />
        </div>
    }
}

#[component]
pub fn RuleSwitch(
    #[prop(into)] chosen: Signal<Kind>,
    #[prop(into)] on_choose: Callback<Kind>,
) -> impl IntoView {
    let button = move |kind: Kind| {
        view! {
            <SwitchButton
                id=format!("rule-{}", kind.name())
                pressed=move || chosen.get() == kind
                on_press=move || on_choose.run(kind)
            >
                {rule_words::title(kind)}
            </SwitchButton>
        }
    };
    let kinds = [Kind::Classic].into_iter().chain(KINDS.iter().copied());
    view! {
        <Titled title=t::rule()>
            <SwitchGroup title=t::rule() class="paired">{kinds.map(button).collect_view()}</SwitchGroup>
        </Titled>
    }
}
