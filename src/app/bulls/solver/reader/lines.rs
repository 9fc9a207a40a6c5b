//! A text as a sequence of guesses, each with what its own line says of it, and of other text.

use std::ops::Range;

use super::{
    guesses::{Shape, Spot, spots},
    lexer::{Token, words},
    look::{self, Look, content, has, is_telling, look, unknown_words},
    vocabulary::Word::{self, *},
};

/// A guess with the words of its clue, or words that look like a clue and have no guess.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The entry's byte offset. It is the same in every reading of the text, and so identifies the
    /// entry.
    pub anchor: usize,
    pub source: Range<usize>,
    pub guess: Option<Vec<u8>>,
    pub clue: Vec<Token>,
    /// It is not certain that all these words, and no others, belong to the guess.
    pub is_loose: bool,
}

impl Entry {
    fn of_words(tokens: &[Token]) -> Self {
        let source = span(tokens);
        Self { anchor: source.start, source, clue: tokens.to_vec(), ..Self::default() }
    }

    pub fn append(&mut self, other: &Self) {
        self.source =
            self.source.start.min(other.source.start)..self.source.end.max(other.source.end);
        self.clue.extend_from_slice(&other.clue);
        self.is_loose |= other.is_loose;
    }
}

/// How the words before a guess introduce it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    /// Nothing, a list number or a label.
    Plain,
    /// The words call the number the secret.
    Secret,
    Prose,
}

#[derive(Clone, Debug)]
pub enum Item {
    Guess(Entry, Lead),
    Text(Entry),
    /// Text in a row of clues, where no heading can stand.
    Stray(Entry),
    Blank,
}

fn span(tokens: &[Token]) -> Range<usize> {
    let mut spans = tokens.iter().filter(|token| token.word != Comma).map(|token| &token.span);
    let first = spans.next().cloned().unwrap_or_default();
    first.start..spans.next_back().unwrap_or(&first).end
}

pub fn items(text: &str, lines: &[Vec<Token>], shape: Shape) -> Vec<Item> {
    let mut items = Vec::new();
    for line in lines {
        let spots = spots(text, line);
        if line.is_empty() {
            items.push(Item::Blank);
        } else if spots.is_empty() {
            add_text(text, line, &mut items);
        } else {
            add_guesses(text, line, &spots, shape, &mut items);
        }
    }
    doubt_thousands(text, &mut items);
    items
}

/// Marks guesses as uncertain where `1,234` or `1.234` may be one number. They stay certain if the
/// leading digits count up like list numbers.
fn doubt_thousands(text: &str, items: &mut [Item]) {
    let thousands = items.iter_mut().filter_map(|item| {
        let Item::Guess(entry, _) = item else { return None };
        let [.., numeral @ b'0'..=b'9', b',' | b'.'] = text.as_bytes()[..entry.anchor] else {
            return None;
        };
        (entry.guess.as_ref()?.len() == 3 && entry.source.start + 2 <= entry.anchor)
            .then_some((numeral - b'0', entry))
    });
    let (numerals, entries): (Vec<_>, Vec<_>) = thousands.unzip();
    let counts_on =
        numerals.len() > 1 && numerals.windows(2).all(|two| two[1] == (two[0] + 1) % 10);
    entries.into_iter().for_each(|entry| entry.is_loose |= !counts_on);
}

fn add_text(text: &str, line: &[Token], items: &mut Vec<Item>) {
    let mut entry = Entry::of_words(line);
    entry.clue = match look::victory(line) {
        Some(won) => vec![won.clone()],
        None => {
            let said = look::without_speaker(text, look::without_list_number(text, line));
            look::without_asides(text, said)
        }
    };
    // The length is bounded so that a text of endless fragments is still read in linear time.
    if let Some(Item::Guess(above, _) | Item::Text(above)) = items.last_mut()
        && above.clue.len() < 200
        && !look::is_legend(&above.clue)
        && let Some(is_sure) = look::continues(&above.clue, &entry.clue)
    {
        entry.is_loose = !is_sure;
        above.append(&entry);
    } else {
        items.push(Item::Text(entry));
    }
}

fn add_guesses(text: &str, line: &[Token], spots: &[Spot], shape: Shape, items: &mut Vec<Item>) {
    let guesses: Vec<_> = spots.iter().map(|spot| shape.guess_in(spot, line)).collect();
    let mut head = &line[..guesses[0].start];
    let last_tail = &line[guesses[guesses.len() - 1].end..];
    let has_won = look::victory(head).inspect(|won| {
        items.push(Item::Text(Entry::of_words(std::slice::from_ref(won))));
    });
    let clues_lead = has_won.is_none()
        && content(last_tail).is_empty()
        && is_clue_before(said_before(text, head));

    for (index, guess) in guesses.iter().enumerate() {
        let next = guesses.get(index + 1);
        let gap = &line[guess.end..next.map_or(line.len(), |next| next.start)];
        let (tail, next_head) = match next {
            Some(_) if clues_lead => (&gap[..0], gap),
            Some(_) => gap.split_at(start_of_label(gap, head)),
            None => (gap, &gap[..0]),
        };
        let (tail, stray) = tail.split_at(end_of_link_form(text, tail).unwrap_or(tail.len()));
        // A guess may be put as a question.
        let told =
            if tail.first().is_some_and(|first| first.word == Ask) { &tail[1..] } else { tail };
        let (before, after) = (said_before(text, head), &look::without_asides(text, told)[..]);
        // As in "One digit of 583 is right".
        let surrounds = has(before, Word::is_amount)
            && has(after, |word| word.is_verdict() || word.is_place())
            && !has(after, Word::is_amount);
        let takes_head = has_won.is_none() && (clues_lead || surrounds || is_clue_before(before));
        let digits = text[span(&line[guess.clone()])].bytes().filter(u8::is_ascii_digit);
        let entry = Entry {
            anchor: line[spots[index].start].span.start,
            source: span(&line[guess.start - head.len()..guess.end + tail.len()]),
            guess: Some(digits.map(|digit| digit - b'0').collect()),
            clue: [if takes_head { before } else { &[] }, after].concat(),
            is_loose: matches!(content(head).last(), Some(Not | Doubt)),
        };
        let lead = match items.last() {
            _ if has_won.is_some() => Lead::Secret,
            // The numbers of "it is 324 or 328" are all brought in by the same words.
            Some(Item::Guess(before, lead)) if index > 0 && is_joining(&before.clue, head) => *lead,
            _ => lead(head),
        };
        items.push(Item::Guess(entry, lead));
        if !content(stray).is_empty() {
            items.push(Item::Stray(Entry::of_words(stray)));
        }
        head = next_head;
    }
}

/// The last sentence before a guess, without its list number.
fn said_before<'a>(text: &str, head: &'a [Token]) -> &'a [Token] {
    let head = look::without_list_number(text, head);
    let end = head.iter().rposition(|token| !token.word.is_idle()).unwrap_or(0);
    // The "in" of "one digit in 583" leads to the guess, and to no place.
    let head = if head.get(end).is_some_and(|last| last.word == At) { &head[..end] } else { head };
    let stop = head[..end].iter().rposition(|token| matches!(token.word, Stop | Ask));
    match stop.filter(|&stop| look(&head[..stop]) != Look::Clue) {
        Some(stop) => look::without_list_number(text, &head[stop + 1..]),
        None => head,
    }
}

/// Numerals alone before a guess are a list number or a time.
fn is_clue_before(tokens: &[Token]) -> bool {
    look(tokens) == Look::Clue
        && content(tokens) != [Right]
        && has(tokens, |word| is_telling(word) && !matches!(word, Numeral(_) | Number))
}

/// Whether these words between two numbers only list them.
fn is_joining(tail: &[Token], head: &[Token]) -> bool {
    let gap = [tail, head].concat();
    matches!(content(&gap)[..], [] | [And | Doubt]) && !has(&gap, |word| word == Label)
}

fn lead(head: &[Token]) -> Lead {
    if has(head, |word| word == Secret) && !has(head, |word| word == Label) {
        Lead::Secret
    } else if unknown_words(head) > 0 && !has(head, |word| word == Label) {
        Lead::Prose
    } else {
        Lead::Plain
    }
}

/// Where, between two guesses on one line, the first one's clue ends and the second's label starts.
fn start_of_label(gap: &[Token], head: &[Token]) -> usize {
    let value = |word| match word {
        Numeral(value) | Count(value) => Some(value),
        _ => None,
    };
    let next_number = words(head).rev().find_map(value).map(|number| number + 1);
    let Some(last) = gap.iter().rposition(|token| !token.word.is_idle()) else { return 0 };
    let is_labelled = last > 0 && gap[last - 1].word == Label;
    let is_list_number = value(gap[last].word)
        .is_some_and(|number| is_labelled || Some(number) == next_number && last + 1 < gap.len());
    let end = last + usize::from(!is_list_number);
    let clue_end =
        gap[..end].iter().rposition(|token| !token.word.is_idle()).map_or(0, |at| at + 1);
    // A clause that only brings in the next guess, such as ", and then Tom tried".
    let clause = gap[..clue_end].iter().rposition(|token| matches!(token.word, Comma | Stop));
    let brings_in = |&at: &usize| {
        !has(&gap[at..clue_end], is_telling)
            && (unknown_words(&gap[at..]) == 0 || has(&gap[at..], |word| word == Label))
    };
    let label = gap[clue_end..if is_list_number { end } else { gap.len() }]
        .iter()
        .position(|token| matches!(token.word, Comma | Label | Secret));
    clause.filter(brings_in).unwrap_or(label.map_or(end, |at| clue_end + at))
}

/// The end of a clue as links write it, `:1-0`, if a comma follows.
fn end_of_link_form(text: &str, tail: &[Token]) -> Option<usize> {
    let form: Vec<_> = words(tail).take(5).collect();
    (matches!(form[..], [Mark, Numeral(_), Dash, Numeral(_), Comma])
        && &text[tail[0].span.clone()] == ":")
        .then_some(4)
}
