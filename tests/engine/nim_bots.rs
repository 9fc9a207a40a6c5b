use knobel::engine::{Dice, dice, nim::*};
use rand::RngExt;

use crate::nim::{position, small_positions};

#[test]
fn hard_never_misses_a_win_and_resists_best_when_lost() {
    let mut dice = dice(2);
    for position in small_positions() {
        let step = Level::Hard.choose(&position, &mut dice).unwrap();
        let replies = |step| position.after(step).unwrap().winning_moves().len();
        if position.is_won() {
            assert!(!position.after(step).unwrap().is_won(), "{position:?}");
        } else {
            let fewest = position.moves().filter(|step| step.count == 1).map(replies).min();
            assert_eq!((step.count, Some(replies(step))), (1, fewest), "{position:?}");
        }
    }
}

#[test]
fn hard_takes_one_at_twenty() {
    let step = Level::Hard.choose(&position(&[20], Some(3), Last::Wins), &mut dice(3));
    assert_eq!(step, Some(Move { heap: 0, count: 1 }));
}

#[test]
fn weaker_bots_move_legally_and_take_a_win_in_one() {
    let mut dice = dice(4);
    for position in small_positions().step_by(7) {
        let ends = |step| position.after(step).unwrap().is_over();
        for level in [Level::Easy, Level::Medium] {
            let step = level.choose(&position, &mut dice).unwrap();
            assert!(position.after(step).is_ok());
            if position.rules().last == Last::Wins {
                assert_eq!(ends(step), position.moves().any(ends), "{position:?}");
            }
        }
    }
}

/// Takes a win in one move and avoids offering one; otherwise plays at random.
fn beginner(position: &Position, dice: &mut Dice) -> Move {
    let ends = |position: &Position| {
        position.moves().find(|&step| position.after(step).unwrap().is_over())
    };
    let mut moves: Vec<_> = position.moves().collect();
    let safe = |step: &Move| ends(&position.after(*step).unwrap()).is_none();
    if moves.iter().any(safe) {
        moves.retain(safe);
    }
    ends(position).unwrap_or_else(|| moves[dice.random_range(0..moves.len())])
}

/// The percentage of 1,000 games that `player` wins against `level`, opening as in the app.
fn wins(mode: Mode, level: Level, player: fn(&Position, &mut Dice) -> Move) -> usize {
    let mut dice = dice(5);
    let won = (0..1000).filter(|_| {
        let mut game = Game::new(mode.draw(Last::Wins, true, &mut dice).unwrap());
        while game.winner().is_none() {
            let step = match game.turn() {
                Seat::First => player(game.position(), &mut dice),
                Seat::Second => level.choose(game.position(), &mut dice).unwrap(),
            };
            game.play(step).unwrap();
        }
        game.winner() == Some(Seat::First)
    });
    won.count() / 10
}

#[test]
fn levels_differ_clearly_and_a_beginner_beats_easy_often() {
    let medium_player = |at: &Position, dice: &mut Dice| Level::Medium.choose(at, dice).unwrap();
    for mode in [Mode::TwentyOne, Mode::Limit, Mode::Heaps] {
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        let by_beginner = levels.map(|level| wins(mode, level, beginner));
        let by_medium = levels.map(|level| wins(mode, level, medium_player));
        println!("{mode:?}: a beginner wins {by_beginner:?} %, Medium wins {by_medium:?} %");
        assert!(by_beginner[0] >= 45);
        assert!(by_beginner[0] >= by_beginner[1] + 20);
        assert!(by_medium[0] >= by_medium[1] + 20 && by_medium[1] >= by_medium[2] + 20);
    }
}
