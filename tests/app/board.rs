//! Nim's board as the views are given it.

use knobel::{
    app::{
        base::choices::{Lang, Look},
        nim::{Access, Board, CountControls, PickChange, SeatedGame, grid},
        text::speak,
    },
    engine::{
        dice,
        nim::{Game, Last, Move, Position, Rules},
    },
};
use proptest::prelude::*;

use crate::{device::*, strategies};

fn board(query: &str) -> Board {
    speak(Lang::En);
    let setup = nim_setup(query);
    Board::new(SeatedGame::for_mover(setup.game(true, &mut dice(0))), setup.look, Access::Open)
}

fn picking(board: Board, heap: usize, count: u32) -> Board {
    let pick = Some((board.position().clone(), Move { heap, count }));
    board.with_pick(pick)
}

proptest! {
    #![proptest_config(strategies::config())]

    #[test]
    fn the_pieces_that_are_controls_are_exactly_the_legal_moves(
        heaps in prop::collection::vec(1..9u32, 1..5),
        max in prop::option::of(1..9u32),
        first in 0..40usize,
    ) {
        let mut game = Game::new(Position::new(heaps.clone(), Rules { max, last: Last::Wins }).unwrap());
        let opening = game.position().moves().nth(first);
        opening.map(|step| game.play(step));
        let legal: Vec<_> = game.position().moves().collect();
        for (access, expected) in [(Access::Open, &legal[..]), (Access::Waiting, &legal), (Access::Still, &[])] {
            let board = Board::new(SeatedGame::for_mover(game.clone()), Look::Stones, access);
            let controls: Vec<_> = (0..heaps.len()).flat_map(|heap| board.pieces(heap)).filter_map(|(_, step)| step).collect();
            prop_assert_eq!(controls, expected);
        }
    }
}

#[test]
fn a_pick_marks_its_pieces_and_the_latest_move_leaves_its_outlines() {
    let board = picking(board("heaps=7&max=3&moves=1-1,1-2"), 0, 2);
    let picture = (0..7).map(|below| match board.piece(0, below) {
        piece if piece.is_marked => '*',
        piece if piece.went_last => ':',
        piece if piece.is_gone => ' ',
        _ => 'o',
    });
    assert_eq!(
        (picture.collect::<String>().as_str(), board.confirm_label().as_str()),
        ("oo**:: ", "Take 2")
    );
}

#[test]
fn an_illegal_pick_is_explained_and_one_from_another_position_lapses() {
    let refused = picking(board("heaps=7&max=3"), 0, 4);
    assert_eq!(
        (refused.picked(), refused.refusal().unwrap().as_str()),
        (None, "You can take at most 3 here.")
    );
    let earlier = Some((refused.position().clone(), Move { heap: 0, count: 1 }));
    assert_eq!(board("heaps=7&max=3&moves=1-1").with_pick(earlier.clone()).pick, None);
    assert_eq!(Board { access: Access::Waiting, ..refused }.with_pick(earlier).pick, None);
}

#[test]
fn counting_speaks_in_the_numbers_said() {
    let board = board("heaps=21&max=3&look=count&moves=1-3,1-3,1-3");
    assert_eq!(board.change_for_key("1", "Digit1"), Some(PickChange::Count(2)));
    assert_eq!(
        (board.chip(Move { heap: 0, count: 2 }).number, board.piece_number(0)),
        (11, Some(21))
    );
    assert_eq!([20, 17, 14].map(|below| board.piece(0, below).is_yours), [false, true, false]);
    assert_eq!(picking(board, 0, 2).confirm_label(), "Say 10, 11");
}

#[test]
fn each_size_of_game_gets_controls_that_a_finger_can_use() {
    let chips = CountControls::Chips((1..=3).map(|count| Move { heap: 0, count }).collect());
    assert_eq!(
        ["heaps=2&max=3", "heaps=3,5,7", "heaps=500,300"]
            .map(|query| board(query).count_controls()),
        [chips, CountControls::None, CountControls::Stepper]
    );
    assert!(!board("heaps=2&max=3").chip(Move { heap: 0, count: 3 }).is_enabled);
    let tiles = picking(board("heaps=500,0,300"), 2, 40);
    assert_eq!(
        [0, 1, 2].map(|heap| tiles.tile_move(heap).map(|step| step.count)),
        [Some(1), None, Some(40)]
    );
    assert_eq!([0, 2].map(|heap| tiles.tile(heap).caption), ["heap 1", "− 40"]);
}

#[test]
fn every_standard_game_is_drawn_and_large_ones_are_not() {
    for heaps in [&[21][..], &[44], &[3, 5, 7], &[8; 5]] {
        for shape in [70, 100, 300] {
            let grid = grid(heaps, shape).unwrap();
            assert!(grid.columns * grid.rows >= *heaps.iter().max().unwrap());
        }
    }
    assert_eq!((grid(&[10_000], 100), grid(&[1; 100], 100)), (None, None));
}
