//! The end of a turn in a duel by link: the link to send, and the boards so far.

use super::{boards::RoundCards, setup::DuelLinkField};
use crate::app::{
    bulls::{DuelLink, DuelRound, MOST_NAME_BYTES, OWN_NAME, PackedMatch},
    display::Share,
};
use crate::platform::clock;
use crate::ui::prelude::*;

fn link_to_send(duel: RoundSignal<DuelRound>) -> Memo<String> {
    let navigator = use_navigator();
    Memo::new(move |_| navigator.public_link(&Route::Duel(duel.read().link_for_friend())))
}

#[component]
pub fn SendResult(duel: RoundSignal<DuelRound>, class: &'static str) -> impl IntoView {
    let (records, link) = (use_records(), link_to_send(duel));
    let share = move || Share { label: t::send_result(), text: t::duel_result_message(link.get()) };
    let note = move || records.with(|store| duel.peek().mark_result_as_sent(clock::now(), store));
    view! { <ShareButton class share on_press=note /> }
}

#[component]
pub fn TurnIsOver(duel: RoundSignal<DuelRound>) -> impl IntoView {
    let (records, link, played) = (use_records(), link_to_send(duel), duel.peek());
    let view = played.view();
    let is_too_long = RwSignal::new(false);
    let card = NodeRef::<html::Section>::new();
    inherit_focus(card);
    use_announcer().say(view.turn_is_over());
    let rename = move |typed: String| {
        let name = PackedMatch::tidy_name(&typed);
        is_too_long.set(name.is_none());
        if let Some(name) = name {
            records.with(|store| store.set_setting(OWN_NAME, &name));
            duel.act(|duel| duel.set_own_name(name));
        }
    };
    let reminder = records.with(|store| played.unsent_predecessor(store)).map(|setup| {
        let to = Route::Duel(DuelLink::Kept(setup));
        view! { <p class="notice">{t::duel_last_result_unknown()}" "<Link to>{t::send_result()}</Link></p> }
    });
    let rounds = (0..played.rounds_to_show()).rev().map(|round| view.card(round)).collect();
    let (news, name) = (view.turn_is_over(), played.own_name().to_owned());
    let share = move || Share { label: t::send_link(), text: t::duel_message(link.get()) };
    view! {
        <Docked buttons=move || view! { <ShareButton class="go grow" share /> }>
            <div class="stack duelled">
                {reminder}
                <Card title=t::duel_turn_over() test_id="turn-over" node_ref=card attr:id="result" attr:tabindex="-1">
                    <p>{news}</p>
                    <Field id=OWN_NAME title=t::own_name_field() value=name on_input=rename />
                    <Refusal text=move || is_too_long.get().then(|| t::name_too_long(MOST_NAME_BYTES)) />
                    <Folded summary=t::show_link()>
                        <div class="stack"><LinkQrCode link /><Selectable text=link /></div>
                    </Folded>
                </Card>
                <RoundCards rounds />
                <DuelLinkField />
            </div>
        </Docked>
    }
}
