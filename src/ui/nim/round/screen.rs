//! The screen of a game of Nim: the game, and then its result.

use super::{play::NimGame, result::NimOutcome, rules::NimRules};
use crate::app::{
    correspondence::game_as_it_stands,
    display::Ending,
    embed::{Event, same_nim_game},
    nim::{Attempt, NimRound, NimSetup, play},
    saved_rounds::clear_out_games,
};
use crate::engine::dice;
use crate::platform::{clock, random};
use crate::ui::{embed, nim::review::Puzzle, prelude::*};

#[component]
pub fn NimScreen(setup: NimSetup) -> impl IntoView {
    match setup.puzzle {
        true => Either::Left(view! { <PuzzleScreen setup /> }),
        false => Either::Right(view! { <GameScreen setup /> }),
    }
}

#[component]
fn GameScreen(setup: NimSetup) -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    // A friend's link may be older than what this device knows of their game.
    let is_by_link = setup.id.is_some() && !navigator.is_embedded();
    let known =
        is_by_link.then(|| records.with(|store| game_as_it_stands(&setup, store))).flatten();
    let (setup, notice) = match known {
        Some((known, notice)) => {
            navigator.rewrite(Route::Nim(known.clone()));
            (known, Some(notice))
        }
        None => (setup, None),
    };
    if setup.rule.is_some() {
        records.with(|store| clear_out_games(&Route::Nim(setup.clone()), clock::today(), store));
    }
    let round = RoundSignal::<NimRound>::open(&setup);
    navigator.lead_out_to(move || same_nim_game(&round.read()));
    let (title, day) = (play::title(&setup), setup.daily);
    let tools =
        move || view! { <span class="soft">{play::opponent(&setup)}</span><NimRules setup /> };
    let result = move || view! { <WithResults><NimOutcome round /></WithResults> };
    view! {
        <Screen class="game" title tools>
            <LinkNotice text=notice />
            <DailyCaveat phase=round.phase day />
            <UntilOver phase=round.phase result><NimGame round /></UntilOver>
        </Screen>
    }
}

#[component]
fn PuzzleScreen(setup: NimSetup) -> impl IntoView {
    let navigator = use_navigator();
    let attempt = Attempt::new(setup.game(false, &mut dice(random::seed().random)), setup.look);
    let whole_game = StoredValue::new(attempt.as_whole_game(setup.level));
    navigator.lead_out_to(move || {
        Route::Nim(NimSetup { puzzle: true, first: None, ..whole_game.get_value() })
    });
    let report = |attempt: Attempt| {
        embed::tell(Event::latest_nim_move(attempt.seated()));
        embed::tell(Event::end("nim", Ending::won_if(attempt.is_right() == Some(true)), 1));
    };
    let play_it = move || navigator.replace(Route::Nim(whole_game.get_value()));
    let when_solved = move || view! { <OnwardButton text=t::play_this_game() on_press=play_it /> };
    view! {
        <Screen class="game" title=t::puzzle() tools=move || view! { <NimRules setup /> }>
            <Puzzle attempt on_answer=report when_solved />
        </Screen>
    }
}
