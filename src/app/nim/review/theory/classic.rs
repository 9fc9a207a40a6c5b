//! Classic Nim's theory: remainders for one heap, and the columns for several.

use super::part::ExplanationPart;
use crate::{
    app::{
        base::{choices::Look, typed::joined},
        display::{Cell, Table, Tone, sentences, two_sentences},
        text as t,
    },
    engine::nim::{Column, Last, Position},
};

pub fn about_mistake(
    start: &Position,
    [before, after]: [&Position; 2],
    look: Look,
) -> Vec<ExplanationPart> {
    let idea = idea(start, before, look);
    match sole_heap(before) {
        Some(_) => vec![ExplanationPart::Words(idea)],
        // The columns would mislead here, since the winning move also leaves an odd column.
        None if leads_to_misere_ending(before) && !after.is_misere_ending() => {
            vec![ExplanationPart::Words(two_sentences(idea, t::left_more_than_ones()))]
        }
        None => {
            vec![ExplanationPart::Words(fault(after)), columns(after), ExplanationPart::Words(idea)]
        }
    }
}

pub fn about_position(
    start: &Position,
    position: &Position,
    verdict: Option<String>,
    look: Look,
) -> Vec<ExplanationPart> {
    let words = ExplanationPart::Words(sentences([verdict, Some(idea(start, position, look))]));
    [words].into_iter().chain(sole_heap(position).is_none().then(|| columns(position))).collect()
}

/// The calculation that a player would do in this position.
pub fn working(position: &Position) -> ExplanationPart {
    match (position.heaps(), position.period()) {
        (&[heap], Some(period)) => ExplanationPart::Words(t::division(heap, period, heap % period)),
        _ => columns(position),
    }
}

/// A limit matters only once a heap exceeds it.
fn binding_period(position: &Position) -> Option<u32> {
    position.period().filter(|_| position.remainders() != position.heaps())
}

/// The note that only remainders count. It goes with text about several heaps that is shown without
/// the table, which has the same note.
pub fn limit_note(position: &Position) -> Option<String> {
    binding_period(position).filter(|_| sole_heap(position).is_none()).map(t::only_remainders)
}

pub fn columns(position: &Position) -> ExplanationPart {
    let period = binding_period(position);
    ExplanationPart::Columns(
        period.map(t::only_remainders),
        column_table(position, position.heaps(), period.is_some()),
    )
}

/// `heaps` label the rows. With `shows_both`, each label also shows the number that the heap counts
/// as.
pub fn column_table(position: &Position, heaps: &[u32], shows_both: bool) -> Table {
    let columns = position.columns();
    let heap_row = |(heap, remainder): (&u32, u32)| {
        let dot = |column: &Column| match remainder & column.value {
            0 => Cell::plain(""),
            value => Cell::Dot(value.to_string()),
        };
        let title = if shows_both { format!("{heap} → {remainder}") } else { heap.to_string() };
        (title, columns.iter().map(dot).collect())
    };
    let parity = |column: &Column| {
        // In misère's ending it is the odd count that wins for whoever leaves it.
        let tone = Tone::good_if(column.is_odd() == position.is_misere_ending());
        Cell::Text(if column.is_odd() { t::odd() } else { t::even() }, tone)
    };
    let heaps = heaps.iter().zip(position.remainders()).filter(|&(&heap, _)| heap > 0);
    let counts = (t::column_count(), columns.iter().map(parity).collect());
    Table {
        head: [t::heap()].into_iter().chain(columns.iter().map(column_name)).collect(),
        rows: heaps.map(heap_row).chain([counts]).collect(),
    }
}

fn column_name(column: &Column) -> String {
    match column.value {
        1 => t::ones(),
        2 => t::twos(),
        4 => t::fours(),
        8 => t::eights(),
        value => t::larger_column(value),
    }
}

/// The size of the only heap that is not empty.
fn sole_heap(position: &Position) -> Option<u32> {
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
            let counted = start.heaps()[0] - position.heaps()[0];
            t::aim_count(safe_numbers(counted, goal, period), period)
        }
        (Some(_), Some(period)) if is_misere => t::aim_multiple_plus_one(period),
        (Some(_), Some(period)) => t::aim_multiple(period),
        (Some(_), None) if look == Look::Count => {
            t::aim_count_to(start.heaps()[0] - u32::from(is_misere))
        }
        (Some(_), None) if is_misere => t::aim_all_but_one(),
        (Some(_), None) => t::aim_all(),
        (None, _) if leads_to_misere_ending(position) => {
            match position.remainders() == position.heaps() {
                true => t::aim_odd_ones(),
                false => t::aim_odd_remainders(),
            }
        }
        (None, _) if is_misere => two_sentences(t::aim_even_columns(), t::until_misere_ending()),
        (None, _) => t::aim_even_columns(),
    }
}

/// The aim, and for one heap the division that gives the move.
fn idea(start: &Position, position: &Position, look: Look) -> String {
    let division = sole_heap(position)
        .zip(position.period())
        .filter(|&(heap, period)| heap >= period && look != Look::Count);
    let sum = division.map(|(heap, period)| t::division(heap, period, heap % period));
    sentences([sum, Some(aim(start, position, look))])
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

/// The numbers to stop on, up to `goal`. A long list begins where the count stands, so that it
/// includes the next number to aim for.
fn safe_numbers(counted: u32, goal: u32, period: u32) -> String {
    const MOST_LISTED: usize = 6;
    let numbers: Vec<_> =
        (goal % period..=goal).step_by(period as usize).filter(|&number| number > 0).collect();
    let passed = numbers.partition_point(|&number| number < counted);
    match &numbers[passed.min(numbers.len().saturating_sub(MOST_LISTED))..] {
        many @ [first, second, third, ..] if many.len() > MOST_LISTED => {
            format!("{first}, {second}, {third} … {goal}")
        }
        few => joined(few, ", "),
    }
}
