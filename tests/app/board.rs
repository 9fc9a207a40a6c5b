//! Nim's board as the views are given it.

use knobel::{
    app::{
        base::{
            choices::{Lang, Side, WythoffView},
            typed::joined,
        },
        nim::{Access, Board, CountControls, PickChange, SeatedGame, grid},
        text::speak,
    },
    engine::{
        dice,
        takeaway::{Move, Source},
    },
};
use proptest::{prelude::*, sample::select};

use crate::{device::*, strategies};

fn board(query: &str) -> Board {
    speak(Lang::En);
    let setup = nim_setup(query);
    Board::new(SeatedGame::for_mover(setup.game(true, &mut dice(0))), setup.look, Access::Open)
}

/// Each chip's number and move, if it is legal.
fn chips(board: &Board) -> Vec<(u32, Option<Move>)> {
    let CountControls::Chips(groups) = board.count_controls() else { return Vec::new() };
    let chips = groups.into_iter().flat_map(|(_, chips)| chips);
    chips.map(|chip| (chip.number, board.allows(chip.step).then_some(chip.step))).collect()
}

/// The moves that the pieces stand for, from the top of each heap down.
fn moves_on_pieces(board: &Board) -> Vec<Move> {
    let heaps = board.start().heaps().iter().enumerate();
    let pieces = heaps.flat_map(|(heap, &size)| (0..size).rev().map(move |place| (heap, place)));
    pieces.filter_map(|(heap, place)| board.piece(heap, place).step).collect()
}

fn touching(board: Board, pieces: &[(usize, u32)], is_swept: bool) -> Board {
    pieces.iter().fold(board, |board, &(heap, place)| {
        let hand = board.touched(heap, place, is_swept).unwrap_or(board.hand.clone());
        Board { hand, ..board }
    })
}

/// From the bottom up.
fn picture(board: &Board, heap: usize) -> String {
    let piece = |place| match board.piece(heap, place) {
        piece if piece.is_marked => '*',
        piece if piece.went_last => ':',
        piece if piece.is_gone => ' ',
        _ => 'o',
    };
    (0..board.start().heaps()[heap]).map(piece).collect()
}

fn after(mut board: Board, step: Move) -> Board {
    board.seated.game.play(step).unwrap();
    Board { hand: board.hand.holding(None), ..board }
}

proptest! {
    #![proptest_config(strategies::config())]

    #[test]
    fn each_legal_move_has_exactly_one_piece_or_chip(
        heaps in prop::collection::vec(2..20u32, 1..5),
        rule in select(&["", "max=1", "max=3", "max=8", "mode=set&take=2,3,7"]),
        first in 0..40usize,
    ) {
        let mut board = board(&format!("{rule}&heaps={}", joined(heaps, ",")));
        prop_assume!(!board.has_stepper());
        let opening = board.position().moves().nth(first);
        opening.map(|step| board.seated.game.play(step));
        let legal: Vec<_> = board.position().moves().collect();
        for (access, expected) in [(Access::Open, &legal[..]), (Access::Waiting, &legal), (Access::Still, &[])] {
            let board = Board { access, ..board.clone() };
            let on_chips = chips(&board).into_iter().filter_map(|(_, step)| step);
            prop_assert_eq!(on_chips.chain(moves_on_pieces(&board)).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_stones_touched_are_the_ones_that_go_and_their_gaps_stay() {
    let held = touching(board("heaps=7&max=3"), &[(0, 0), (0, 5), (0, 3), (0, 5)], false);
    assert_eq!((picture(&held, 0).as_str(), held.picked()), ("*oo*ooo", Some(Move::new(0, 2))));
    let played = after(held, Move::new(0, 2));
    assert_eq!((picture(&played, 0).as_str(), played.latest_taker()), (":oo:ooo", Some(Side::You)));
    let answered = after(played, Move::new(0, 3));
    assert_eq!(picture(&answered, 0), " oo :::");
    assert_eq!(answered.touched(0, 3, false), None);
}

#[test]
fn a_stone_within_reach_is_lifted_with_all_that_lie_on_it() {
    let pictures = |board: &Board| [0, 1].map(|heap| picture(board, heap));
    let lifted = touching(board("heaps=4,4"), &[(0, 0), (0, 1), (0, 1)], false);
    assert_eq!(pictures(&lifted), ["o***", "oooo"]);
    let swept = touching(lifted, &[(0, 2), (1, 2)], true);
    assert_eq!(pictures(&swept), ["oo**", "oooo"]);
    assert_eq!(pictures(&touching(swept, &[(1, 3)], false)), ["oooo", "ooo*"]);
}

#[test]
fn among_stones_out_of_reach_a_sweep_only_adds_and_a_tap_on_another_heap_starts_anew() {
    let swept = touching(board("heaps=6,6&max=3"), &[(0, 1), (0, 2), (0, 1), (1, 2)], true);
    assert_eq!([0, 1].map(|heap| picture(&swept, heap)), ["o**ooo", "oooooo"]);
    assert_eq!(moves_on_pieces(&swept), []);
    let moved_over = touching(swept, &[(1, 0)], false);
    assert_eq!([0, 1].map(|heap| picture(&moved_over, heap)), ["oooooo", "*ooooo"]);
}

#[test]
fn a_sweep_stops_at_the_limit_and_taps_one_stone_beyond_it() {
    let all = [0, 1, 2, 3, 4].map(|place| (0, place));
    let [swept, tapped] =
        [true, false].map(|is_swept| touching(board("heaps=9&max=2"), &all, is_swept));
    assert_eq!((picture(&swept, 0).as_str(), swept.refusal()), ("**ooooooo", None));
    assert_eq!((picture(&tapped, 0).as_str(), tapped.refusal().is_some()), ("***oooooo", true));
}

#[test]
fn the_stones_within_reach_are_marked_where_the_rule_has_a_limit() {
    let doubling = board("mode=fibonacci&heaps=20&moves=1-2");
    assert_eq!(moves_on_pieces(&doubling), [1, 2, 3, 4].map(|count| Move::new(0, count)));
    assert_eq!([doubling, board("heaps=3,5,7")].map(|board| board.marks_reach()), [true, false]);
}

#[test]
fn wythoffs_game_is_the_queens_while_a_finger_can_hit_her_squares() {
    let size = |board: &Board| board.queen_grid().map(|grid| [grid.columns, grid.rows]);
    let wythoff = |rest: &str| board(&format!("mode=wythoff&heaps={rest}"));
    let sizes =
        ["11,15", "16,11", "12,12", "5,17", "5,8&look=coins"].map(|rest| size(&wythoff(rest)));
    assert_eq!(sizes, [Some([12, 16]), Some([12, 17]), None, None, None]);

    let queen = wythoff("8,5&last=loses");
    let (grid, from_first_heap) = (queen.queen_grid().unwrap(), Move::new(0, 3));
    assert_eq!((grid.goal(queen.position(), from_first_heap), chips(&queen)), ([5, 5], Vec::new()));
    assert!(queen.rule().ends_with("reaching the star loses"));
    assert_eq!(queen.safe_squares().len(), 0);
    let mut safe = Board { shows_theory: true, ..wythoff("3,5") }.safe_squares();
    safe.sort_unstable();
    assert_eq!(safe, [[0, 0], [1, 2], [2, 1], [3, 5]]);
    let stones = Board { wythoff_view: WythoffView::Stones, ..queen };
    assert_eq!((size(&stones), chips(&stones).len()), (None, 8 + 5 + 5));
}

#[test]
fn a_count_that_the_rule_forbids_says_why_until_it_is_mended() {
    let two = touching(board("mode=set&take=1,3,4&heaps=9"), &[(0, 0), (0, 1)], false);
    assert_eq!(two.refusal().unwrap(), "That is 2, and the rule allows only 1, 3 or 4.");
    assert_eq!(touching(two, &[(0, 8)], false).picked(), Some(Move::new(0, 3)));

    let uneven = touching(board("mode=wythoff&heaps=4,6"), &[(0, 0), (0, 1), (1, 0)], false);
    assert!(uneven.refusal().unwrap().starts_with("Take equally many"));
    assert_eq!(touching(uneven, &[(1, 4)], false).confirm_label(), "Take 2 from each heap");
}

#[test]
fn the_arrows_step_over_the_gaps_in_a_rule_and_on_to_both_heaps() {
    let changed =
        |query, pick, change: PickChange| change.apply(Some(pick), board(query).position());
    let gaps = "mode=set&take=1,4&heaps=9";
    assert_eq!(changed(gaps, Move::new(0, 1), PickChange::More), Some(Move::new(0, 4)));
    assert_eq!(changed(gaps, Move::new(0, 4), PickChange::Fewer), Some(Move::new(0, 1)));
    assert_eq!(
        changed("mode=wythoff&heaps=2,6", Move::new(1, 5), PickChange::NextHeap),
        Some(Move { from: Source::Both, count: 2 })
    );
}

#[test]
fn a_pick_marks_its_pieces_and_the_latest_move_leaves_its_outlines() {
    let board = picking(board("heaps=7&max=3&moves=1-1,1-2"), 0, 2);
    assert_eq!(
        (picture(&board, 0).as_str(), board.confirm_label().as_str()),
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
    let earlier = Some((refused.position().clone(), refused.hand.clone()));
    assert_eq!(board("heaps=7&max=3&moves=1-1").with_hand(earlier.clone()).hand.pick, None);
    assert_eq!(
        Board { access: Access::Waiting, ..board("heaps=7&max=3") }.with_hand(earlier).hand.pick,
        None
    );
}

#[test]
fn counting_speaks_in_the_numbers_said() {
    let board = board("heaps=21&max=3&look=count&moves=1-3,1-3,1-3");
    assert_eq!(board.change_for_key("1", "Digit1"), Some(PickChange::Count(2)));
    assert_eq!(
        ([10, 0].map(|place| board.piece(0, place).number), board.piece(0, 10).step),
        ([Some(11), Some(21)], Some(Move::new(0, 2)))
    );
    assert_eq!([20, 17, 14].map(|below| board.piece(0, below).is_yours), [false, true, false]);
    assert_eq!(picking(board, 0, 2).confirm_label(), "Say 10, 11");
}

#[test]
fn each_size_of_game_gets_controls_that_a_finger_can_use() {
    assert_eq!(
        chips(&board(&format!("heaps=80&max=3&moves={}", joined(["1-3"; 26], ",")))),
        [(1, Some(Move::new(0, 1))), (2, Some(Move::new(0, 2))), (3, None)]
    );
    assert_eq!(board("heaps=21&max=3").count_controls(), CountControls::None);
    assert_eq!(board("heaps=500,300").count_controls(), CountControls::Stepper);
    let tiles = picking(board("heaps=500,0,300"), 2, 40).tiles();
    assert_eq!(
        [0, 1, 2].map(|heap| tiles[heap].least.map(|step| step.count)),
        [Some(1), None, Some(1)]
    );
    assert_eq!([0, 2].map(|heap| tiles[heap].caption()), ["heap 1", "− 40"]);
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
