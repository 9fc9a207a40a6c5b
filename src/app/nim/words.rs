//! Which text goes with which rule, player or move.

use super::{
    round::seated::SeatedGame,
    row_words,
    rule_words::{self, RuleWords},
};
use crate::{
    app::{
        base::{
            choices::{Look, NimTab, Opponent, Side},
            typed::joined,
        },
        levels::level_name,
        text as t,
    },
    engine::{
        nim::{Last, Level, Mode},
        takeaway::{AnyRule, Move, Position, Source, Terms},
    },
};

/// A list of winning moves names at most this many. A board of sticks may have hundreds.
pub const MOST_LISTED_WINS: usize = 12;

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::TwentyOne => t::mode_21(),
        Mode::Limit => t::mode_limit(),
        Mode::Heaps => t::mode_heaps(),
    }
}

pub fn tab(tab: NimTab) -> String {
    tab.mode().map_or_else(t::custom, mode)
}

pub fn mode_title(of: Mode) -> String {
    if of == Mode::TwentyOne { t::mode_21_title() } else { mode(of) }
}

/// The rule's title, or the counts that it allows if it lists any.
pub fn rule_title(rule: &AnyRule) -> String {
    match rule.terms().counts {
        none if none.is_empty() => rule_words::title(rule.kind()),
        counts => t::rule_take(alternatives(counts)),
    }
}

/// As in "1, 3 or 4".
pub fn alternatives(mut numbers: Vec<u32>) -> String {
    let last = numbers.pop().map(|last| last.to_string()).unwrap_or_default();
    match numbers.iter().map(u32::to_string).reduce(t::comma) {
        Some(others) => t::either(others, last),
        None => last,
    }
}

pub fn last(last: Last) -> String {
    if last == Last::Wins { t::last_wins() } else { t::last_loses() }
}

pub fn look(look: Look) -> String {
    match look {
        Look::Stones => t::stones(),
        Look::Matches => t::matches(),
        Look::Coins => t::coins(),
        Look::Count => t::counting(),
    }
}

pub fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Bot => t::against_bot(),
        Opponent::Friend => t::two_players(),
        Opponent::ByLink => t::by_post(),
        Opponent::Online => t::online(),
    }
}

/// The options that the start screen keeps folded away.
pub fn options(game: String, against: Opponent, strength: Level) -> String {
    let against = if against == Opponent::Bot { level_name(strength) } else { opponent(against) };
    format!("{game} · {against}")
}

/// A player's name, for a label.
pub fn player(side: Side, opponent: Opponent) -> String {
    match (opponent, side) {
        (Opponent::Friend, _) => t::player(side as u32 + 1),
        (_, Side::You) => t::you(),
        (Opponent::Bot, Side::Opponent) => t::bot(),
        (Opponent::ByLink, Side::Opponent) => t::friend(),
        (Opponent::Online, Side::Opponent) => t::opponent(),
    }
}

/// A player's name, for the start of a sentence. `None` for the reader, whose verbs differ.
pub fn subject(side: Side, opponent: Opponent) -> Option<String> {
    match (opponent, side) {
        (Opponent::Friend, _) => Some(player(side, opponent)),
        (_, Side::You) => None,
        (Opponent::Bot, Side::Opponent) => Some(t::the_bot()),
        (Opponent::ByLink, Side::Opponent) => Some(t::your_friend()),
        (Opponent::Online, Side::Opponent) => Some(t::your_opponent()),
    }
}

pub fn goal(look: Look, last: Last) -> String {
    let piece = match look {
        Look::Stones => t::last_stone(),
        Look::Matches => t::last_match(),
        Look::Coins => t::last_coin(),
        Look::Count => t::last_number(),
    };
    decides(piece, last)
}

fn decides(what: String, last: Last) -> String {
    if last == Last::Wins { t::piece_wins(what) } else { t::piece_loses(what) }
}

/// The rule in force, in one line.
pub fn rule(start: &Position, look: Look) -> String {
    let Terms { counts, max, last } = start.rule().terms();
    let wording = RuleWords::of(start.rule().kind());
    if let Some(piece) = wording.piece {
        let end = if start.allowed().contains(1) { piece.last_one() } else { t::last_move() };
        return format!("{} · {}", (wording.amount)(), decides(end, last));
    }
    let end = match look {
        // If the smallest move is more than 1, stones may be left over, so the last move decides.
        _ if counts.first().is_some_and(|&least| least > 1) => decides(t::last_move(), last),
        Look::Count if last == Last::Wins => t::saying_wins(start.heaps()[0]),
        Look::Count => t::saying_loses(start.heaps()[0]),
        _ => goal(look, last),
    };
    let amount = match max {
        Some(1) => "1".to_owned(),
        Some(max) => t::one_to(max),
        None if counts.is_empty() => (wording.amount)(),
        None => alternatives(counts),
    };
    let allowed = match look {
        Look::Count => t::rule_count(amount),
        _ if start.heaps().len() == 1 || start.rule().takes_from_both() => t::rule_take(amount),
        _ => t::rule_take_from_one(amount),
    };
    format!("{allowed} · {end}")
}

/// As in "3 · 5 · 7". A row that has split is written as its runs: "3 · 1+2".
pub fn heaps(position: &Position) -> String {
    match position.rows() {
        [] => joined(position.heaps(), "\u{a0}· "),
        rows => joined(rows.iter().copied().map(row_words::runs), "\u{a0}· "),
    }
}

/// A heap with its size. `counted` is how far the count has got, in counting.
pub fn heap_name(heap: usize, stones: u32, counted: Option<u32>, is_alone: bool) -> String {
    match counted {
        Some(counted) => t::count_stands_at(counted),
        None if is_alone => t::left(stones),
        None => t::heap_holds(heap + 1, stones),
    }
}

/// How far the count has got.
pub fn counted(start: &Position, position: &Position) -> u32 {
    start.heaps()[0] - position.heaps()[0]
}

/// What a move takes or says, as in "2 from heap 3", "5, 6" or "sticks 2–3 in row 4".
pub fn amount(start: &Position, before: &Position, step: Move, look: Look) -> String {
    if let Some((piece, (row, places))) =
        rule_words::row_piece(start.rule().kind()).zip(step.places())
    {
        if start.rows().len() == 1 {
            piece.at(places)
        } else {
            t::in_row(piece.at(places), row + 1)
        }
    } else if look == Look::Count {
        let (first, last) = (counted(start, before) + 1, counted(start, before) + step.count);
        if step.count > 3 { t::from_to(first, last) } else { joined(first..=last, ", ") }
    } else if start.heaps().len() == 1 {
        step.count.to_string()
    } else if let Source::Heap(heap) = step.from {
        t::from_heap(step.count, heap + 1)
    } else {
        t::from_both(step.count)
    }
}

/// A move as an instruction: "Take 2 from heap 3".
pub fn command(start: &Position, before: &Position, step: Move, look: Look) -> String {
    let amount = amount(start, before, step, look);
    match rule_words::row_piece(start.rule().kind()) {
        Some(piece) => piece.command(amount),
        None if look == Look::Count => t::say(amount),
        None => t::take(amount),
    }
}

pub fn winning_moves(start: &Position, position: &Position, look: Look) -> String {
    let wins = position.winning_moves();
    let listed =
        wins.iter().take(MOST_LISTED_WINS).map(|&step| amount(start, position, step, look));
    let list = listed.reduce(t::either).into_iter().chain(unlisted_wins(wins.len()));
    t::winning_moves_are(list.reduce(t::comma).unwrap_or_default())
}

/// What ends a list of winning moves, if there are more in all than it names.
pub fn unlisted_wins(all: usize) -> Option<String> {
    (all > MOST_LISTED_WINS).then(|| t::and_more_moves(all - MOST_LISTED_WINS))
}

/// A move as a report: "The bot took 2 from heap 3."
pub fn report(
    subject: Option<String>,
    start: &Position,
    before: &Position,
    step: Move,
    look: Look,
) -> String {
    let amount = amount(start, before, step, look);
    if let Some(piece) = rule_words::row_piece(start.rule().kind()) {
        return piece.report(subject, amount);
    }
    match (subject, look) {
        (None, Look::Count) => t::you_said(amount),
        (None, _) => t::you_took(amount),
        (Some(name), Look::Count) => t::they_said(name, amount),
        (Some(name), _) => t::they_took(name, amount),
    }
}

pub fn latest_move(seated: &SeatedGame, opponent: Opponent, look: Look) -> Option<String> {
    latest_move_by(seated, |side| subject(side, opponent), look)
}

pub fn latest_move_by(
    seated: &SeatedGame,
    subject: impl Fn(Side) -> Option<String>,
    look: Look,
) -> Option<String> {
    let ply = seated.game.moves().len().checked_sub(1)?;
    let (game, mover) = (&seated.game, subject(seated.side_at(ply)));
    Some(report(mover, game.start(), game.rewound(ply).position(), game.moves()[ply], look))
}

pub fn turn(side: Side, opponent: Opponent) -> String {
    subject(side, opponent).map_or_else(t::your_move, t::their_move)
}

pub fn winner(side: Side, opponent: Opponent) -> String {
    subject(side, opponent).map_or_else(t::you_won, t::they_won)
}
