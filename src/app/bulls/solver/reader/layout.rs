//! Which sentence belongs to which guess, and which text is only a heading.

use std::{collections::BTreeSet, ops::Range};

use super::{
    grammar::numerals,
    lexer::Token,
    lines::{Entry, Item, Lead},
    look::{
        Look, content, has, has_terms, is_condition, is_legend, is_telling, look, unknown_words,
    },
    vocabulary::Word::{self, *},
};
use crate::engine::bulls::Code;

/// One way to split a text into entries.
#[derive(Debug, Default)]
pub struct Layout {
    pub entries: Vec<Entry>,
    /// The lines that are no clues, which may explain the notation.
    pub notes: Vec<Vec<Token>>,
    /// How many of the `notes` stand above the first clue.
    pub headings: usize,
}

/// Where a guess that stands alone has its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// One layout, or two if the text does not show on which side its sentences stand.
pub fn layouts(items: &[Item]) -> Vec<Layout> {
    sides(items).iter().map(|&side| layout(&paired(items, side))).collect()
}

fn lacks_clue(entry: &Entry) -> bool {
    !has(&entry.clue, is_telling)
}

/// The nearest text on that side of a guess that could be its clue.
fn neighbour(items: &[Item], at: usize, side: Side) -> Option<(usize, &Entry)> {
    let step = if side == Side::Above { -1 } else { 1 };
    let mut places = std::iter::successors(Some(at), |at| at.checked_add_signed(step)).skip(1);
    places.find_map(|at| match items.get(at) {
        Some(Item::Blank) => None,
        Some(Item::Text(text)) if look(&text.clue) == Look::Prose => None,
        Some(Item::Text(text)) if side == Side::Below || could_lead(text) => Some(Some((at, text))),
        _ => Some(None),
    })?
}

/// Whether a text can be taken for a clue when no guess has come before it.
fn could_lead(text: &Entry) -> bool {
    let words = content(&text.clue);
    // In Chinese, "1A2B" is also the name of the game.
    let is_name =
        |four: &[Word]| matches!(four, [Numeral(1), Letter('a', _), Numeral(2), Letter('b', _)]);
    let is_title = words.len() > 4 && words.windows(4).any(is_name);
    // As in "only one code is right".
    let counts_codes =
        text.clue.windows(2).any(|two| two[0].word == Count(1) && two[1].word == Secret);
    !is_legend(&text.clue)
        && !is_title
        && !counts_codes
        && !matches!(words[..], [Won | Right | Numeral(_)])
}

fn sides(items: &[Item]) -> &'static [Side] {
    let mut seen = BTreeSet::new();
    let alone = items.iter().enumerate().filter_map(|(at, item)| {
        let Item::Guess(entry, lead) = item else { return None };
        let is_new = seen.insert(&entry.guess);
        let is_mentioned = *lead == Lead::Secret || !is_new || !content(&entry.clue).is_empty();
        let has_clue_below = || neighbour(items, at, Side::Below).is_some();
        (lacks_clue(entry) && (!is_mentioned || has_clue_below())).then_some(at)
    });
    let alone: Vec<_> = alone.collect();
    let (Some(&first), Some(&last)) = (alone.first(), alone.last()) else { return &[Side::Below] };
    let [above_first, below_first] =
        [Side::Above, Side::Below].map(|side| neighbour(items, first, side));
    let is_spaced = |neighbour: Option<(usize, &Entry)>| {
        let (at, _) = neighbour?;
        Some(items[at.min(first)..at.max(first)].iter().any(|item| matches!(item, Item::Blank)))
    };
    let is_log = below_first.is_some_and(|(_, text)| has_terms(&text.clue));
    // A game's log gives its clues in terms, so a full sentence above it is the game's rule and not
    // a clue.
    let is_rule =
        |text: &Entry| is_log && has(&text.clue, |word| word.is_verdict() || word.is_place());
    let is_led =
        above_first.is_some_and(|(_, text)| look(&text.clue) == Look::Clue && !is_rule(text));
    match (above_first.is_some(), neighbour(items, last, Side::Below).is_some()) {
        (false, true) => &[Side::Below],
        (true, false) if is_led => &[Side::Above],
        _ if is_log && !is_led => &[Side::Below],
        _ => match (is_spaced(above_first), is_spaced(below_first)) {
            (Some(true), Some(false)) => &[Side::Below],
            (Some(false), Some(true)) => &[Side::Above],
            _ => &[Side::Below, Side::Above],
        },
    }
}

/// The items, with the text on that side given to each guess that has no clue.
fn paired(items: &[Item], side: Side) -> Vec<Item> {
    let mut items = items.to_vec();
    for at in 0..items.len() {
        if matches!(&items[at], Item::Guess(entry, _) if lacks_clue(entry))
            && let Some((from, _)) = neighbour(&items, at, side)
        {
            let is_telling_text =
                |item: &Item| matches!(item, Item::Text(text) if has(&text.clue, Word::is_place));
            let skips_words = items[from.min(at) + 1..from.max(at)].iter().any(is_telling_text);
            if let Item::Text(text) = std::mem::replace(&mut items[from], Item::Blank)
                && let Item::Guess(entry, _) = &mut items[at]
            {
                entry.append(&text);
                entry.is_loose |= skips_words;
            }
        }
    }

    items
}

fn layout(items: &[Item]) -> Layout {
    let (list, mut layout) = (List::of(items), Layout::default());
    for (at, item) in items.iter().enumerate() {
        match item {
            Item::Guess(entry, lead) if list.only_mentions(at, entry, *lead) => {}
            Item::Text(text) if !list.has_lost(at, text) => {
                layout.headings += usize::from(at < list.span.start);
                layout.notes.push(text.clue.clone());
            }
            Item::Guess(entry, _) | Item::Text(entry) | Item::Stray(entry) => {
                // After two guesses in a row, "1 bull, 1 cow" may be one clue for each.
                let is_shared =
                    at.checked_sub(1).is_some_and(|before| {
                        matches!(&items[before], Item::Guess(other, Lead::Plain)
                        if lacks_clue(other) && !list.only_mentions(before, other, Lead::Plain))
                    }) && entry.clue.iter().filter(|token| token.word.is_term()).count() > 1;
                layout
                    .entries
                    .push(Entry { is_loose: entry.is_loose || is_shared, ..entry.clone() });
            }
            Item::Blank => {}
        }
    }
    layout
}

/// The guesses that clearly have a clue. The text's other lines are judged by comparison with them.
#[derive(Default)]
struct List<'a> {
    /// From the first such item to the last.
    span: Range<usize>,
    guesses: BTreeSet<&'a [u8]>,
    lengths: BTreeSet<usize>,
    leads: BTreeSet<Lead>,
}

impl<'a> List<'a> {
    fn of(items: &'a [Item]) -> Self {
        let mut list = Self::default();
        for (at, item) in items.iter().enumerate() {
            if let Item::Guess(Entry { guess: Some(guess), clue, .. }, lead) = item
                && (look(clue) == Look::Clue || has_terms(clue))
            {
                list.span = if list.span.is_empty() { at } else { list.span.start }..at + 1;
                list.guesses.insert(guess);
                list.lengths.insert(guess.len());
                list.leads.insert(*lead);
            }
        }
        list
    }

    /// Whether a number is the secret, an echo of a guess, or a part of the story around the list.
    fn only_mentions(&self, at: usize, entry: &Entry, lead: Lead) -> bool {
        let digits = entry.guess.as_deref().unwrap_or_default();
        let is_echo = self.guesses.contains(digits);
        let is_outside = !self.span.contains(&at);
        let is_unlike_list = !self.leads.contains(&lead);
        let judges = has(&entry.clue, |word| word.is_verdict() || word.is_place());
        // One or two unknown words after a guess may well be its clue.
        let says_nothing = lacks_clue(entry) && !(1..=2).contains(&unknown_words(&entry.clue));
        match (look(&entry.clue), lead) {
            (Look::Clue, _) => false,
            _ if has_terms(&entry.clue) => false,
            _ if is_echo && (lacks_clue(entry) || is_outside && lead != Lead::Plain) => true,
            (Look::Remark, _) | (_, Lead::Plain) => false,
            (_, Lead::Secret) => says_nothing || is_unlike_list && !judges,
            (_, Lead::Prose) => {
                let is_no_code = Code::new(digits).is_err() && lacks_clue(entry);
                is_outside
                    && (!self.lengths.contains(&digits.len())
                        || is_unlike_list && (says_nothing || is_no_code))
            }
        }
    }

    /// Whether a text looks like a clue whose guess is missing, or like a condition on the secret.
    fn has_lost(&self, at: usize, text: &Entry) -> bool {
        let is_heading = at <= self.span.start;
        match (look(&text.clue), &content(&text.clue)[..]) {
            _ if is_condition(&text.clue) && !self.span.is_empty() => {
                !is_heading || !has(&text.clue, |word| word == Prompt)
            }
            (Look::Prose, _) | (_, [Won | Right | Numeral(_) | Count(0) | Lacking]) => false,
            (Look::Remark, _) => {
                let speaks_to_reader = has(&text.clue, |word| matches!(word, Prompt | Ask));
                !is_heading && at <= self.span.end && !speaks_to_reader
            }
            (Look::Clue, words) => !is_heading || could_lead(text) && numerals(words).is_none(),
        }
    }
}
