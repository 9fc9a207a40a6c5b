//! A rated game, and its result once that is settled.

use super::{profile::Rating, rated::use_rated_play};
use crate::app::online::{
    game::{self, RatedResult},
    profile,
};
use crate::engine::takeaway::{Move, Source};
use crate::online::api::{Command, Match};
use crate::ui::{
    nim::{
        boards::{ConfirmMove, Picker, Tabletop},
        review::ReviewWithRetries,
        timed::{ResignButton, Seat, TICK, tick_when_low},
    },
    prelude::*,
};

#[component]
pub fn RatedGame() -> impl IntoView {
    let (client, announcer) = (use_rated_play().client, use_announcer());
    let played = keeping_last(untrack(|| client.game())?, move || client.game());
    let seated =
        keeping_last(game::seated(&played.read_untracked())?, move || game::seated(&played.read()));
    let unsettled = Memo::new(move |_| game::unsettled(&played.read()));
    let play = move |Move { from, count }| {
        if let Source::Heap(heap) = from {
            client.send(&Command::Move { ply: seated.read().game.moves().len(), heap, count });
        }
    };
    let picker = Picker::new(move || game::board(seated.get(), unsettled.read().is_some()), play);
    let spoken = move || game::announcement(&seated.read());
    announcer.follow(move || Some(unsettled.get().map_or_else(spoken, |it| it.spoken())));
    let status = move || unsettled.get().unwrap_or_else(|| game::status(&seated.read()));
    let command = move |command: Command| move || client.send(&command);
    let resign = move || {
        view! {
            <ResignButton called_off_by=move || seated.track() on_confirm=command(Command::Resign) />
        }
    };
    let abort_or_resign = move || {
        view! {
            <Show when=move || played.read().can_abort fallback=resign>
                <Button class="plain" test_id="abort" on_press=command(Command::Abort)>{t::abort()}</Button>
            </Show>
        }
    };
    Some(view! {
        <Clocks played />
        <Tabletop picker status status_test_id=move || unsettled.get().map(|_| "unsettled")>
            <Show when=move || unsettled.read().is_some() fallback=abort_or_resign>
                <Button class="plain leaving" test_id="new-game" on_press=command(Command::Leave)>
                    {t::to_lobby()}
                </Button>
            </Show>
            <ConfirmMove picker />
        </Tabletop>
    })
}

#[component]
fn Clocks(played: Memo<Match>) -> impl IntoView {
    let (client, tick) = (use_rated_play().client, every(TICK));
    let now = move || {
        tick.track();
        client.now()
    };
    let mine = move || game::clock(played.read().my_clock, now());
    tick_when_low(mine);
    view! {
        <div class="seats">
            <Seat
                name=t::you()
                caption=move || client.with_view(|view| profile::rating(&view.me)).unwrap_or_default()
                clock=mine
            />
            <Seat
                name=move || played.read().opponent.name.clone()
                caption=move || profile::rating(&played.read().opponent)
                clock=move || game::clock(played.read().their_clock, now())
            />
        </div>
        <Message class="notice" test_id="silence" text=move || game::silence(&played.read(), now()) />
    }
}

#[component]
pub fn RatedOutcome(result: RatedResult) -> impl IntoView {
    let (client, RatedResult { ending, status, review }) = (use_rated_play().client, result);
    use_announcer().say(status.spoken());
    let rating = move || {
        let (player, change) = (client.view.get()?.me, game::rating_change(&client.game()?));
        Some(view! { <p>{t::your_rating()}" "<Rating player />" "{change}</p> })
    };
    let banner = move || {
        let detail = status.detail.clone();
        view! { <Banner ending title=status.title.clone()><p class="soft">{detail}</p>{rating}</Banner> }
    };
    let buttons = move || {
        view! {
            <Button class="plain grow" test_id="new-game" on_press=move || client.send(&Command::Leave)>
                {t::to_lobby()}
            </Button>
            <IfSome value=move || client.game().as_ref().map(game::rematch) let:offer>
                <RematchButton offer on_press=move || client.send(&Command::Rematch) />
            </IfSome>
        }
    };
    view! { <ReviewWithRetries review guards_trick=true banner buttons /> }
}

/// `offer` is its label, and whether a rematch is possible.
#[component]
pub fn RematchButton(
    offer: Memo<(String, bool)>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="go grow" test_id="rematch" enabled=move || offer.read().1 on_press attr:aria-live="polite">
            {move || offer.get().0}
        </Button>
    }
}
