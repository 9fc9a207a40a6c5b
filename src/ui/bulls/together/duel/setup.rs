//! Setting a duel up, and the list of this device's duels.

use crate::app::{
    base::{form::Form, seed::link_id},
    bulls::{DuelLink, DuelSetup, Names, Rival, form_words, words},
    online::LiveRecord,
    with_friends::{duels, remove_duel},
};
use crate::engine::bulls::duel::{MOST_GUESSES, ROUNDS};
use crate::platform::{clock, random};
use crate::ui::{
    bulls::round::{BotDuels, SavedFormPicker, saved_form},
    online::Relays,
    prelude::*,
};

#[component]
pub fn DuelSetupScreen(#[prop(optional)] form: Option<Form>) -> impl IntoView {
    let (records, navigator, relays) = (use_records(), use_navigator(), Relays::load(""));
    let form = form.map_or_else(saved_form, RwSignal::new);
    let rounds = RwSignal::new(ROUNDS[1] as u32);
    let begin = move |rival| {
        let setup = DuelSetup {
            rival,
            form: form.get(),
            rounds: rounds.get(),
            id: Some(link_id(&random::seed().id())),
        };
        navigator.go(Route::Duel(DuelLink::Kept(setup)));
    };
    let host = move || {
        if let Some(secret) = random::secret() {
            let link = records.with(|store| {
                LiveRecord::host(form.get().length(), rounds.get(), secret, clock::now(), store)
            });
            navigator.go(Route::Duel(link));
        }
    };
    // A player who comes from one of the three ways of Friends has already said how to play.
    let way = [Page::Here, Page::ByLink, Page::Live]
        .into_iter()
        .find(|&way| navigator.parent() == Route::Page(way));
    // Without a relay, Live lists the games by link.
    let way = move || {
        way.map(|way| if way == Page::Live && !relays.may_have_some() { Page::ByLink } else { way })
    };
    let is_offered = move |own| way().is_none_or(|way| way == own);
    let class = if untrack(way).is_some() { "go" } else { "plain" };
    let round_count = move |count: usize| {
        let pressed = move || rounds.get() == count as u32;
        let on_press = move || rounds.set(count as u32);
        view! { <SwitchButton id=format!("rounds-{count}") pressed on_press>{t::round_count(count)}</SwitchButton> }
    };
    view! {
        <Screen title=t::duel() tools=|| view! { <DuelRules /> }>
            <div class="columns">
                <div class="card">
                    <p class="soft">{t::duel_rules(MOST_GUESSES)}</p>
                    <div class="stack">
                        <SavedFormPicker chosen=form />
                        <SwitchGroup title=t::rounds()>{ROUNDS.map(round_count)}</SwitchGroup>
                    </div>
                    <Show when=move || is_offered(Page::ByLink)>
                        <Button class="go" test_id="duel-by-link" on_press=move || begin(Rival::ByLink)>
                            {t::duel_by_link()}
                        </Button>
                    </Show>
                    <Show when=move || is_offered(Page::Here)>
                        <Button class test_id="duel-on-device" on_press=move || begin(Rival::Here)>
                            {t::duel_on_device()}
                        </Button>
                    </Show>
                    <Show when=move || is_offered(Page::Live) && relays.may_have_some() && !navigator.is_embedded()>
                        <Button class test_id="duel-live" enabled=move || form.get().is_basic() on_press=host>
                            {t::duel_live_way()}
                        </Button>
                        <Message class="soft" text=move || (!form.get().is_basic()).then(t::live_is_classic) />
                    </Show>
                    <Show when=move || is_offered(Page::Here)><BotDuels form rounds /></Show>
                    <Folded summary=t::duel_names()><SettingField key=Names::SETTING title=t::names_field() /></Folded>
                </div>
                <div class="stack"><DuelList /><DuelLinkField /></div>
            </div>
        </Screen>
    }
}

/// Nothing on a device that has no duels.
#[component]
pub fn DuelList() -> impl IntoView {
    let records = use_records();
    let all = Memo::new(move |_| records.follow(|store| duels(clock::now(), store)));
    let item = move |(link, [title, caption]): (DuelLink, [String; 2])| {
        let to = Route::Duel(link.clone());
        view! { <MenuItem to title caption on_remove=move || records.change(|store| remove_duel(&link, store)) /> }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <Card title=t::your_duels() test_id="duels">
                <ul class="menu">{move || all.get().into_iter().map(item).collect_view()}</ul>
            </Card>
        </Show>
    }
}

#[component]
pub fn DuelLinkField() -> impl IntoView {
    view! {
        <div class="card"><LinkField id="pasted-link" title=t::paste_duel_link() missing=t::no_duel_link() /></div>
    }
}

#[component]
pub fn DuelRules(#[prop(optional)] setup: Option<DuelSetup>) -> impl IntoView {
    let records = use_records();
    let texts = move || {
        let rules = setup.map(|setup| setup.form.rules());
        let is_against_bot = setup.is_some_and(|setup| matches!(setup.rival, Rival::Bot(_)));
        let texts = [
            Some(t::duel_rules(MOST_GUESSES)),
            Some(t::duel_rules_turns()),
            is_against_bot.then(t::bot_gets_only_clues),
            rules.map(form_words::in_full),
            Some(words::legend(records.notation())),
            rules.and_then(form_words::keys),
        ];
        texts.into_iter().flatten().collect()
    };
    view! { <DialogButton id="duel-rules" title=t::duel()><Paragraphs texts=texts() /></DialogButton> }
}
