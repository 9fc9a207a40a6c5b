//! A finished game, move by move: who was winning, and where it tipped.

use leptos::prelude::*;

use super::{felt::Felt, reasons::Reasons};
use crate::{
    app::{
        base::choices::Side,
        nim::{Explanation, MistakeCard, Review},
        text as t,
    },
    ui::{
        components::{Button, Card, Picture, StatusLine, Swap},
        keys::on_game_key,
    },
};

/// The board starts at the move that decided the game.
#[component]
pub fn GameReview(review: StoredValue<Review>) -> impl IntoView {
    // How many moves have been made on the board.
    let ply = RwSignal::new(review.read_value().decisive_ply());
    let cards = review.read_value().cards();
    let verdicts = match review.read_value().flawless() {
        Some(reasons) => {
            view! { <Card title=t::never_tipped()><Reasons reasons /></Card> }.into_any()
        }
        None => {
            let cards = cards.into_iter().map(|card| view! { <Mistake review card ply /> });
            view! { <div class="stack verdicts">{cards.collect_view()}</div> }.into_any()
        }
    };
    view! {
        <Replay review ply />
        {verdicts}
    }
}

#[component]
fn Replay(review: StoredValue<Review>, ply: RwSignal<usize>) -> impl IntoView {
    let whole = review.get_value();
    let moves = whole.moves();
    let back = move || ply.set(ply.get().saturating_sub(1));
    let forward = move || ply.set(moves.min(ply.get() + 1));
    on_game_key(move |key, _| {
        match key {
            "ArrowLeft" => back(),
            "ArrowRight" => forward(),
            _ => return false,
        }
        true
    });
    let board = Memo::new(move |_| review.read_value().board(ply.get()));
    view! {
        <section
            class="card replay"
            aria-label=t::replay()
            data-testid="nim-board"
            data-heaps=whole.seated().written_heaps()
            data-turn="over"
        >
            <Felt board is_small=true attr:tabindex=board.read_untracked().scrolls_without_controls().then_some("0") />
            <div class="row stepper">
                <Button
                    class="plain icon previous"
                    enabled=Signal::derive(move || ply.get() != 0)
                    on_press=back
                    attr:aria-label=t::previous_move()
                />
                <StatusLine status=move || review.read_value().caption(ply.get()) attr:aria-live="polite" />
                <Button
                    class="plain icon next"
                    enabled=Signal::derive(move || ply.get() != moves)
                    on_press=forward
                    attr:aria-label=t::next_move()
                />
            </div>
            <div class="titled">
                <span class="soft">{t::who_was_winning()}</span>
                <div class="graph" role="img" aria-label=whole.graph_summary()>
                    <span>{whole.player(Side::You)}</span>
                    <span>{whole.player(Side::Opponent)}</span>
                    <Picture drawing=whole.graph()>
                        <path class="cursor" d=move || Review::cursor(ply.get()) />
                    </Picture>
                </div>
            </div>
        </section>
    }
}

#[component]
fn Mistake(review: StoredValue<Review>, card: MistakeCard, ply: RwSignal<usize>) -> impl IntoView {
    let is_on_board = Memo::new(move |_| ply.get() == card.ply);
    let explanation = move || {
        let explanation = (card.is_always_explained || is_on_board.get())
            .then(|| review.read_value().explanation(card.ply))??;
        Some(view! { <Why explanation /> })
    };
    view! {
        <section
            class=if card.is_decisive { "card mistake decisive" } else { "card mistake" }
            data-testid="mistake"
            data-ply=(card.ply + 1).to_string()
        >
            <div class="row">
                <h3 class="grow">{card.title}</h3>
                <Button class="quiet" pressed=is_on_board on_press=move || ply.set(card.ply)>
                    {t::move_number(card.ply + 1)}
                </Button>
            </div>
            <Swap view=explanation />
        </section>
    }
}

#[component]
fn Why(explanation: Explanation) -> impl IntoView {
    let win = |(command, leaving): (String, Option<String>)| {
        view! { <li><b class="good">{command}</b> " " <span class="soft">{leaving}</span></li> }
    };
    view! {
        <div class="stack">
            <p>{explanation.what_happened}</p>
            <div class="titled">
                <span class="soft">{t::would_have_won()}</span>
                <ul class="wins">{explanation.wins.into_iter().map(win).collect_view()}</ul>
            </div>
            <Reasons reasons=explanation.reasons />
        </div>
    }
}
