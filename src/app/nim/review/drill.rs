//! A mistake as a puzzle for the training, changed so that its answer cannot be remembered.

use rand::{RngExt, seq::SliceRandom};

use super::attempt::Attempt;
use crate::{
    app::{
        base::{
            choices::{Look, Opponent, Side},
            query::Query,
        },
        drills::{Drill, Slip},
        nim::{
            path::stage::Stage,
            round::{seated::SeatedGame, setup::NimSetup},
        },
        store::Store,
    },
    engine::{
        Dice, dice,
        takeaway::{Game, Position},
    },
    online::Millis,
};

/// So many changes are tried for one after which no old answer wins.
const TRIES: usize = 40;
/// A heap grows by at most so many stones.
const MOST_ADDED: u32 = 6;

/// Queues the player's last mistake after the first `given` moves. It is the nearest to the end, and
/// so the easiest to see through.
pub fn note_mistake(seated: &SeatedGame, given: usize, look: Look, now: Millis, store: &mut Store) {
    let mut plies = seated.game.mistakes().into_iter().map(|mistake| mistake.ply);
    let latest = plies.rfind(|&ply| ply >= given && seated.side_at(ply) == Side::You);
    if let Some(setup) = latest.and_then(|ply| puzzle_at(&seated.game, ply, look)) {
        Drill::add(Slip::Nim { link: setup.query() }, now, store);
    }
}

/// The puzzle begins a move earlier where that move limits the next one. Each run of a row becomes a
/// row of its own.
fn puzzle_at(game: &Game, ply: usize, look: Look) -> Option<NimSetup> {
    let asked = game.rewound(ply);
    let beginning_at = |from: usize| {
        let heaps = game.rewound(from).position().parts();
        let start = Position::new(heaps, game.start().rule().clone()).ok()?;
        let short = Game::replay(start, &game.moves()[from..ply]).ok()?;
        let [own, wanted] = [&short, &asked].map(Game::position);
        (own.allowed() == wanted.allowed() && own.parts() == wanted.parts()).then_some(short)
    };
    let short = (0..=ply).rev().find_map(beginning_at)?;
    Some(NimSetup { puzzle: true, ..NimSetup::of_game(&short, Opponent::Bot, look) })
}

/// The same puzzle with its heaps in another order. Where no order hides the answer, as with one
/// heap, a heap has another size.
pub fn again(link: &str, dice: &mut Dice, store: &mut Store) -> Option<Attempt> {
    let setup = read(link)?;
    let game = changed(&setup, dice, |heaps, dice| heaps.shuffle(dice))
        .or_else(|| changed(&setup, dice, grow_one))
        .unwrap_or_else(|| setup.game(true, dice));
    Some(attempt(game, setup.look, store))
}

/// Another puzzle under the same rule.
pub fn another(link: &str, dice: &mut Dice, store: &mut Store) -> Option<Attempt> {
    let setup = read(link)?;
    let game = changed(&setup, dice, |heaps, dice| (0..2).for_each(|_| grow_one(heaps, dice)))?;
    Some(attempt(game, setup.look, store))
}

fn read(link: &str) -> Option<NimSetup> {
    NimSetup::read(&Query::parse(link)).ok().filter(|setup| setup.puzzle && setup.heaps.is_some())
}

fn grow_one(heaps: &mut [u32], dice: &mut Dice) {
    let heap = &mut heaps[dice.random_range(0..heaps.len() as u32) as usize];
    *heap = heap.saturating_add(dice.random_range(1..=MOST_ADDED));
}

fn changed(setup: &NimSetup, roll: &mut Dice, change: fn(&mut [u32], &mut Dice)) -> Option<Game> {
    let old_answers = setup.game(true, &mut dice(0)).position().winning_moves();
    (0..TRIES).find_map(|_| {
        let mut other = setup.clone();
        change(other.heaps.as_mut()?, roll);
        let game = other.check().is_ok().then(|| other.game(true, roll))?;
        let answers = game.position().winning_moves();
        answers.iter().all(|answer| !old_answers.contains(answer)).then_some(game)
    })
}

/// The theory stays back until the player has found the rule's trick.
fn attempt(game: Game, look: Look, store: &mut Store) -> Attempt {
    let is_unfound = Stage::behind(game.start(), look).is_some_and(|stage| !stage.is_passed(store));
    let mut attempt = Attempt::new(game, look);
    attempt.keeps_secret = is_unfound;
    attempt
}
