//! Blitz: its clocks, its bot, and its records.

use knobel::{
    app::{
        base::{choices::Side, seed::Seed},
        display::Ending,
        nim::{BlitzResult, BlitzRound, NimStats},
        round::Round,
        saved_rounds,
        store::Store,
    },
    engine::nim::Level,
};

use crate::{bulls_screens::english_tab, device::*};

fn open(tab: &mut Store) -> BlitzRound {
    saved_rounds::open(&(), None, seed(), tab)
}

/// The player takes a second, and the bot its own moment.
fn advance(round: &mut BlitzRound, level: Level, tab: &mut Store) {
    let own = || {
        (round.seated().game.position().choice(level, &mut round.seated().dice(1)).unwrap(), 1000)
    };
    let (step, millis) = round.bot_move().unwrap_or_else(own);
    round.act(seed().now, tab, |round| {
        round.spend(millis.into());
        round.play(step).unwrap();
    });
}

fn begun(tab: &mut Store) -> BlitzRound {
    loop {
        let mut round = open(tab);
        while !round.is_over() && (!round.is_begun() || round.bot_move().is_some()) {
            advance(&mut round, Level::Easy, tab);
        }
        if !round.is_over() {
            return round;
        }
    }
}

#[test]
fn the_bots_strength_settles_where_the_player_is() {
    let [weak, strong] = [Level::Easy, Level::Hard].map(|level| {
        let tab = &mut english_tab();
        let strengths = (0..100u64).map(|game| {
            // Seeds of its own, since other tests draw on the shared ones meanwhile.
            let seed = Seed { random: game << 32 | game, ..seed() };
            let mut round: BlitzRound = saved_rounds::open(&(), None, seed, tab);
            while !round.is_over() {
                advance(&mut round, level, tab);
            }
            BlitzRound::strength_after(tab.results())
        });
        strengths.sum::<u32>() / 100
    });
    assert!(weak <= 3 && strong >= 7, "{weak} {strong}");
}

#[test]
fn the_bot_takes_a_moment_and_never_runs_out_of_time() {
    let tab = &mut english_tab();
    for _ in 0..50 {
        let mut round = open(tab);
        if let Some((_, moment)) = round.bot_move() {
            assert!((900..3000).contains(&moment));
            // As after a phone has slept.
            round.spend(3_600_000);
            assert_eq!(round.clock(Side::Opponent, 0).text, "0:45");
        }
        while !round.is_over() {
            advance(&mut round, Level::Medium, tab);
        }
        assert!(round.clock(Side::Opponent, 0).left > 0);
    }
}

#[test]
fn a_reload_gives_no_time_back_and_running_out_is_a_loss_of_its_own_table() {
    let tab = &mut english_tab();
    let mut round = begun(tab);
    let left = round.clock(Side::You, 0).left;
    round.act(0, tab, |round| round.spend(left - 1));
    let mut round = open(tab);
    assert_eq!((round.clock(Side::You, 0).left, round.ending()), (1, None));
    round.act(seed().now, tab, |round| round.spend(1));
    let result = BlitzResult::of(&round, tab.results()).unwrap();
    assert_eq!((result.ending, result.title.as_str()), (Ending::Lost, "The bot won."));
    assert!(result.standing.starts_with("Your time ran out."), "{}", result.standing);
    let titles: Vec<_> =
        NimStats::tables(tab.results()).into_iter().map(|(title, _)| title).collect();
    assert_eq!(titles, ["Blitz"]);
}

#[test]
fn a_clock_that_runs_out_before_the_first_move_costs_nothing() {
    let tab = &mut english_tab();
    let mut round = open(tab);
    if round.bot_move().is_some() {
        advance(&mut round, Level::Easy, tab);
    }
    round.act(seed().now, tab, |round| round.spend(60_000));
    assert_eq!((round.is_over(), tab.results()), (true, &[][..]));
}

#[test]
fn a_game_waits_for_its_start_until_a_clock_has_run() {
    let tab = &mut english_tab();
    let mut round = open(tab);
    assert!(round.awaits_start() && open(tab).awaits_start());
    round.act(0, tab, |round| round.spend(100));
    assert!(!open(tab).awaits_start());
}

#[test]
fn a_loss_while_ahead_says_so_and_names_the_move() {
    let tab = &mut english_tab();
    for (resigns, words) in [
        (false, "You were winning when your time ran out."),
        (true, "You were winning when you resigned."),
    ] {
        let is_ahead = |round: &BlitzRound| round.seated().game.position().is_won();
        let mut round = (0..100).map(|_| begun(&mut english_tab())).find(is_ahead).unwrap();
        round.save(seed().now, tab);
        round.act(seed().now, tab, |round| match resigns {
            true => round.resigned = true,
            false => round.spend(60_000),
        });
        let review = BlitzResult::of(&round, tab.results()).unwrap().review;
        let card = review.cards().into_iter().find(|card| card.is_featured).unwrap();
        let why = review.explanation(card.ply).unwrap();
        assert_eq!((why.what_happened.as_str(), review.flawless()), (words, None));
        assert_eq!(why.wins.len(), round.seated().game.position().winning_moves().len());
    }
}
