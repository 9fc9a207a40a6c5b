//! Why a position is won or lost, in the terms that suit its game.

use super::{columns, words};
use crate::{
    app::{choices::Look, typed::joined},
    engine::nim::{Last, Mistake, Position},
    ui::{
        kit::{Node, div, el, p, span},
        text as t,
    },
};

pub fn about_mistake(start: &Position, mistake: &Mistake, look: Look) -> Node {
    let Mistake { before, after, .. } = mistake;
    let wins = before.winning_moves().into_iter().filter_map(|step| {
        let left = before.after(step).ok()?;
        let leaves = (look != Look::Count).then(|| span("soft", t::leaving(words::heaps(&left))));
        Some(
            el("li", "")
                .child(el("b", "good").child(words::command(start, before, step, look)))
                .child(" ")
                .child(leaves),
        )
    });
    let wins = div("titled")
        .child(span("soft", t::would_have_won()))
        .child(el("ul", "wins").children(wins));
    let why = match sole_heap(before) {
        Some(_) => div("stack").child(p("", idea(start, before, look))),
        // Here the columns mislead: the winning move leaves one odd too.
        None if leads_to_misere_ending(before) && !after.is_misere_ending() => div("stack")
            .child(p("", [idea(start, before, look), t::left_more_than_ones()].join(" "))),
        None => div("stack")
            .child(p("", fault(after)))
            .child(columns::table(after))
            .child(p("", idea(start, before, look))),
    };
    div("contents").child(wins).child(why)
}

pub fn about_start(start: &Position, look: Look) -> Node {
    let verdict = if start.is_won() { t::start_was_won() } else { t::start_was_lost() };
    let table = sole_heap(start).is_none().then(|| columns::table(start));
    div("stack").child(p("", [verdict, idea(start, start, look)].join(" "))).child(table)
}

/// The size of the only heap that is not empty.
pub fn sole_heap(position: &Position) -> Option<u32> {
    let mut heaps = position.heaps().iter().filter(|&&heap| heap > 0);
    heaps.next().copied().filter(|_| heaps.next().is_none())
}

/// What to aim for in this position, without naming the move.
pub fn aim(start: &Position, position: &Position, look: Look) -> String {
    let is_misere = position.rules().last == Last::Loses;
    let period =
        position.period().filter(|&period| sole_heap(position).is_none_or(|heap| heap >= period));
    match (sole_heap(position), period) {
        (Some(_), Some(period)) if look == Look::Count => {
            let goal = start.heaps()[0] - u32::from(is_misere);
            t::aim_count(safe_numbers(goal, period), period)
        }
        (Some(_), Some(period)) if is_misere => t::aim_multiple_plus_one(period),
        (Some(_), Some(period)) => t::aim_multiple(period),
        (Some(_), None) if is_misere => t::aim_all_but_one(),
        (Some(_), None) => t::aim_all(),
        (None, _) if leads_to_misere_ending(position) => {
            match position.remainders() == position.heaps() {
                true => t::aim_odd_ones(),
                false => t::aim_odd_remainders(),
            }
        }
        (None, _) if is_misere => [t::aim_even_columns(), t::until_misere_ending()].join(" "),
        (None, _) => t::aim_even_columns(),
    }
}

/// The aim, and for one heap the division that gives the move.
fn idea(start: &Position, position: &Position, look: Look) -> String {
    let division = sole_heap(position)
        .zip(position.period())
        .filter(|&(heap, period)| heap >= period && look != Look::Count);
    let sum = division.map(|(heap, period)| t::division(heap, period, heap % period));
    joined(sum.into_iter().chain([aim(start, position, look)]), " ")
}

fn leads_to_misere_ending(position: &Position) -> bool {
    let mut ends =
        position.winning_moves().into_iter().filter_map(|step| position.after(step).ok());
    position.is_misere_ending() || ends.any(|end| end.is_misere_ending())
}

/// What was wrong with the position that a mistake left.
fn fault(after: &Position) -> String {
    if after.is_misere_ending() {
        let ones: u32 = after.remainders().iter().sum();
        if after.remainders() == after.heaps() {
            t::left_even_ones(ones)
        } else {
            t::left_even_remainders(ones)
        }
    } else {
        t::left_odd_columns(after.columns().iter().filter(|column| column.is_odd()).count())
    }
}

/// The numbers to stop on, up to `goal`.
fn safe_numbers(goal: u32, period: u32) -> String {
    let numbers: Vec<_> =
        (goal % period..=goal).step_by(period as usize).filter(|&number| number > 0).collect();
    match numbers.as_slice() {
        [first, second, third, _, _, _, _, ..] => format!("{first}, {second}, {third} … {goal}"),
        few => joined(few, ", "),
    }
}
