//! What a list's letters, signs and bare numerals mean. A notation is taken only if the text shows it.

use std::collections::BTreeMap;

use super::{
    grammar::{self, Counted, Joint, Statement},
    layout::Layout,
    lexer::{Token, words},
    lines::Entry,
    look::{content, has, unknown_words},
    meaning::{self, Right as RightCount},
    vocabulary::{
        Kind,
        Word::{self, *},
    },
};
use crate::engine::bulls::{Clue, Length};

/// What two bare numerals count.
type Columns = [Counted; 2];
const USUAL: Columns = [Counted::Bulls, Counted::Cows];
const TOTAL_LAST: Columns = [Counted::Bulls, Counted::Right];
const TOTAL_FIRST: Columns = [Counted::Right, Counted::Bulls];
const COWS_FIRST: Columns = [Counted::Cows, Counted::Bulls];

#[derive(Clone, Debug)]
pub struct Notation {
    /// What the letters and pegs stand for, where a clue does not show it by itself.
    letters: BTreeMap<char, Kind>,
    /// Whether bulls are written as `+1` and cows as `-1`.
    is_signed: bool,
    /// Whether "cow" means a digit in its place, as some courses have it.
    swaps_terms: bool,
    columns: Columns,
    right: RightCount,
}

impl Notation {
    /// Every notation that the text leaves open.
    pub fn candidates(layout: &Layout) -> Vec<Self> {
        let is_signed = layout.entries.iter().any(|entry| {
            matches!(content(&entry.clue)[..], [Plus, Numeral(_)] | [Plus, Numeral(_), Numeral(_)])
        });
        let mut candidates = Vec::new();
        for letters in letter_candidates(layout) {
            let base = Self {
                letters,
                is_signed,
                swaps_terms: false,
                columns: USUAL,
                right: RightCount::Total,
            };
            let rights = base.right_candidates(layout);
            for columns in base.column_candidates(layout) {
                candidates.extend(rights.iter().map(|&right| Self {
                    columns,
                    right,
                    ..base.clone()
                }));
            }
        }
        if candidates.first().is_some_and(|usual| may_swap_terms(layout, usual)) {
            let swapped =
                candidates.clone().into_iter().map(|usual| Self { swaps_terms: true, ..usual });
            candidates.extend(swapped);
        }
        candidates
    }

    /// The clues that the words may mean, or `None` if one of them is not understood.
    pub fn clues(&self, clue: &[Token], length: Length) -> Option<Vec<Clue>> {
        let statements = self.statements(clue, length)?;
        let clues = |right| meaning::clues(&statements, length, right);
        // A line that only one way of counting suits is read in that way.
        let other =
            if self.right == RightCount::Total { RightCount::Apart } else { RightCount::Total };
        clues(self.right).filter(|clues| !clues.is_empty()).or_else(|| clues(other))
    }

    fn statements(&self, clue: &[Token], length: Length) -> Option<Vec<Statement>> {
        let words = self.terms(clue)?;
        match bare_numerals(&words, length) {
            Some(numerals) => Some(counts(numerals, self.columns)),
            None => grammar::statements(&words, length.digits() as u8),
        }
    }

    /// The words, with each letter and sign turned into the term that it stands for.
    fn terms(&self, tokens: &[Token]) -> Option<Vec<Word>> {
        let is_numerals = content(tokens).iter().all(|word| matches!(word, Plus | Numeral(_)));
        let signs = |at: usize| {
            let is_glued = |next: &Token| next.span.start == tokens[at].span.end;
            let numeral = tokens.get(at + 1).filter(|next| matches!(next.word, Numeral(_)));
            self.is_signed && is_numerals && numeral.is_some_and(is_glued)
        };
        let shown = implied(words(tokens));
        let term = |(at, word)| match word {
            Letter(letter, None) => {
                let kind = shown.get(&letter).copied().flatten();
                kind.or(self.letters.get(&letter).copied()).map(Term)
            }
            Letter(letter, usual) => self.letters.get(&letter).copied().or(usual).map(Term),
            Peg(sign, usual) => Some(Peg(sign, self.letters.get(&sign).copied().unwrap_or(usual))),
            Term(Kind::Bull) if self.swaps_terms => Some(Term(Kind::Cow)),
            Term(Kind::Cow) if self.swaps_terms => Some(Term(Kind::Bull)),
            Plus if signs(at) => Some(Term(Kind::Bull)),
            Dash if signs(at) => Some(Term(Kind::Cow)),
            _ => Some(word),
        };
        words(tokens).enumerate().map(term).collect()
    }

    fn right_candidates(&self, layout: &Layout) -> Vec<RightCount> {
        let (mut needs_total, mut needs_apart, mut reads_as_total) = (false, false, true);
        for (entry, length) in with_lengths(layout) {
            let Some(statements) = self.statements(&entry.clue, length) else { continue };
            let Some((_, named, is_first)) = meaning::open_pair(&statements) else { continue };
            let [total, apart] = [RightCount::Total, RightCount::Apart]
                .map(|right| meaning::clues(&statements, length, right).unwrap_or_default());
            needs_total |= apart.is_empty() && !total.is_empty();
            needs_apart |= total.is_empty() && !apart.is_empty();
            // "Two are right, one is in its place" is how a total is told.
            let is_open = !total.is_empty() && !apart.is_empty() && total != apart;
            reads_as_total &= !is_open || is_first && named.counted == Counted::Bulls;
        }
        match (needs_total, needs_apart) {
            (false, true) => vec![RightCount::Apart],
            (_, false) if needs_total || reads_as_total => vec![RightCount::Total],
            _ => vec![RightCount::Total, RightCount::Apart],
        }
    }

    fn column_candidates(&self, layout: &Layout) -> Vec<Columns> {
        let row = |(entry, length): (&Entry, Length)| {
            let numerals = bare_numerals(&self.terms(&entry.clue)?, length)?;
            let is_dashed = |three: &[Token]| {
                matches!(words(three).collect::<Vec<_>>()[..], [Numeral(_), Dash, Numeral(_)])
            };
            Some((numerals, length, entry.clue.windows(3).any(is_dashed)))
        };
        let rows: Vec<_> = with_lengths(layout).filter_map(row).collect();
        let clue = |&(numerals, length, _): &([u8; 2], Length, bool), columns| {
            meaning::clues(&counts(numerals, columns), length, RightCount::Total)?.pop()
        };
        let fits = |columns: &Columns| rows.iter().all(|row| clue(row, *columns).is_some());
        let wins = |columns: &Columns| {
            let is_win = |row| {
                clue(row, *columns).is_some_and(|clue| usize::from(clue.bulls) == row.1.digits())
            };
            rows.last().is_some_and(is_win)
        };
        let headings = &layout.notes[..layout.headings];
        let named = headings.iter().rev().find_map(|heading| self.columns_named(heading));
        // A table that is copied cell by cell has each word of its head on a line of its own.
        let named = named.or_else(|| self.columns_named(&headings.last_chunk::<2>()?.concat()));
        if let Some((columns, true)) = named {
            return vec![columns];
        }
        // A heading may explain the numerals in words that are not understood.
        let explains = |heading: &Vec<Token>| has(heading, |word| word.is_place());
        let is_dashed = rows.iter().all(|row| row.2);
        let has_foreign_head = headings.last().is_some_and(|head| unknown_words(head) > 1);
        let misfits = rows.iter().filter(|row| clue(row, USUAL).is_none()).count();
        let is_unclear = named.is_some_and(|(columns, _)| columns != USUAL)
            || named.is_none() && (headings.iter().any(explains) || has_foreign_head && !is_dashed);
        // Links and the app write bulls, a dash and cows. In that form, a single row that does not
        // fit is taken for a typing error.
        let is_won_by_total = rows.len() > 1 && [TOTAL_LAST, TOTAL_FIRST].iter().any(wins);
        let is_own_form = is_dashed && (misfits == 0 || misfits == 1 && !is_won_by_total);
        let is_rival = |columns: &Columns| match *columns {
            USUAL => true,
            _ if is_unclear => true,
            COWS_FIRST => !is_own_form && wins(columns) && rows.len() > 1,
            TOTAL_FIRST => !is_own_form && rows.len() > 1,
            _ => !is_own_form,
        };
        let all = [USUAL, TOTAL_LAST, TOTAL_FIRST, COWS_FIRST];
        let mut candidates: Vec<_> = all.into_iter().filter(is_rival).filter(fits).collect();
        // One slip of the pen can rule the usual columns out, so only a won game proves others.
        if !candidates.contains(&USUAL) && !candidates.iter().any(wins) {
            candidates.insert(0, USUAL);
        }
        candidates
    }

    /// The columns that a line names, and whether it is a table's head and not just a title.
    fn columns_named(&self, heading: &[Token]) -> Option<(Columns, bool)> {
        if has(heading, |word| matches!(word, Numeral(_) | Count(_))) {
            return None;
        }
        let words = self.terms(heading)?;
        let kinds = words.iter().filter_map(|word| match *word {
            Term(kind) | Peg(_, kind) => Some(Counted::from(kind)),
            _ => None,
        });
        if let Ok(columns) = Columns::try_from(kinds.collect::<Vec<_>>()) {
            return (columns[0] != columns[1]).then_some((columns, !words.contains(&And)));
        }
        let is_border = |before: &Token, next: &Token| {
            next.word.is_punctuation() || next.span.start > before.span.end + 1
        };
        let cells = heading.chunk_by(|before, next| !is_border(before, next));
        let counted = cells.filter_map(|cell| {
            let cell: Vec<_> = [Count(1)].into_iter().chain(content(cell)).collect();
            match grammar::statements(&cell, 0)?[..] {
                [only] => Some(only.counted),
                _ => None,
            }
        });
        match Columns::try_from(counted.collect::<Vec<_>>()).ok()? {
            [Counted::Right, Counted::Cows] => Some((USUAL, false)),
            columns => {
                [USUAL, TOTAL_FIRST, COWS_FIRST].contains(&columns).then_some((columns, true))
            }
        }
    }
}

fn with_lengths(layout: &Layout) -> impl Iterator<Item = (&Entry, Length)> {
    layout
        .entries
        .iter()
        .filter_map(|entry| Some((entry, Length::new(entry.guess.as_ref()?.len())?)))
}

/// A third numeral is understood if it counts the digits that are left.
fn bare_numerals(words: &[Word], length: Length) -> Option<[u8; 2]> {
    match words.iter().filter(|word| !word.is_idle()).collect::<Vec<_>>()[..] {
        [&Numeral(first), &Numeral(second), &Numeral(rest)] => {
            (usize::from(first + second + rest) == length.digits()).then_some([first, second])
        }
        _ => grammar::numerals(words),
    }
}

fn counts(numerals: [u8; 2], columns: Columns) -> Vec<Statement> {
    // The columns have settled that a total includes the bulls.
    let mut statements = [0, 1]
        .map(|at| Statement { count: numerals[at], counted: columns[at], joint: Joint::Part })
        .to_vec();
    statements.sort_by_key(|statement| statement.counted != Counted::Right);
    statements
}

/// What the words imply about letters. `None` stands for a letter on which they disagree.
fn implied(words: impl Iterator<Item = Word>) -> BTreeMap<char, Option<Kind>> {
    let mut implied = BTreeMap::new();
    for word in words {
        if let Implies(letter, kind) = word {
            let known = implied.entry(letter).or_insert(Some(kind));
            *known = known.filter(|&known| known == kind);
        }
    }
    implied
}

fn letter_candidates(layout: &Layout) -> Vec<BTreeMap<char, Kind>> {
    let in_clues = || layout.entries.iter().flat_map(|entry| words(&entry.clue));
    // In prose, a single letter is more often a word or an initial than a term.
    let in_notes = layout.notes.iter().flat_map(|note| {
        let is_term = |pair: &&[Token]| matches!(pair[0].word, Term(_));
        note.windows(2).filter(is_term).map(|pair| pair[1].word)
    });
    let mut known = implied(in_notes);
    known.extend(implied(in_clues()));
    let mut usual: BTreeMap<_, _> =
        known.iter().filter_map(|(&letter, &kind)| Some((letter, kind?))).collect();
    let (mut open, legend) = (Vec::new(), legend(&layout.notes));
    for word in in_clues() {
        match word {
            Letter(letter, Some(kind)) | Peg(letter, kind) => {
                _ = usual.entry(letter).or_insert(kind)
            }
            Letter(letter, None) if !usual.contains_key(&letter) && !open.contains(&letter) => {
                open.push(letter);
            }
            _ => {}
        }
    }
    let mut candidates = vec![usual.clone()];
    if legend.iter().any(|(sign, kind)| usual.get(sign).is_some_and(|usual| usual != kind)) {
        candidates.push(usual.clone().into_iter().chain(legend).collect());
    }
    // In German, T (Treffer) comes before F (Fast). With F first, the letters may be the Spanish
    // famas and toques.
    let first = in_clues().find(|word| matches!(word, Letter('f' | 't', _)));
    if matches!(first, Some(Letter('f', _))) && usual.get(&'t') == Some(&Kind::Bull) {
        let spanish = [('f', Kind::Bull), ('t', Kind::Cow)];
        candidates.push(usual.into_iter().chain(spanish).collect());
    }
    for letter in open {
        let both = |letters: &BTreeMap<_, _>| {
            [Kind::Bull, Kind::Cow]
                .map(|kind| letters.clone().into_iter().chain([(letter, kind)]).collect())
        };
        candidates = candidates.iter().flat_map(both).collect();
    }
    candidates
}

/// What lines such as "○ = right place" seem to say. A legend never decides the notation. It only
/// makes the app ask the player.
fn legend(notes: &[Vec<Token>]) -> BTreeMap<char, Kind> {
    let is_sign = |token: &Token| matches!(token.word, Letter(..) | Peg(..));
    let parts = notes.iter().flat_map(|note| note.chunk_by(|_, next| !is_sign(next)));
    let explained = parts.filter_map(|part| {
        let (Letter(sign, _) | Peg(sign, _)) = part[0].word else { return None };
        let term =
            words(part).find_map(|word| if let Term(kind) = word { Some(kind) } else { None });
        Some((sign, term.or(kind_described(part))?))
    });
    explained.collect()
}

fn kind_described(tokens: &[Token]) -> Option<Kind> {
    let denies = has(tokens, |word| matches!(word, Wrong | Rest | Another) || word.is_negation());
    has(tokens, Word::is_place).then_some(if denies { Kind::Cow } else { Kind::Bull })
}

/// Whether the text gives "cow" the meaning of a bull, or ends in a win by cows.
fn may_swap_terms(layout: &Layout, usual: &Notation) -> bool {
    let mut sentences = layout.notes.iter().flat_map(|note| note.split(|token| token.word == Stop));
    let redefines = |sentence: &[Token]| {
        has(sentence, |word| word == Term(Kind::Cow))
            && !has(sentence, |word| word == Term(Kind::Bull))
            && kind_described(sentence) == Some(Kind::Bull)
    };
    let is_won = layout.notes[layout.headings..].iter().any(|note| has(note, |word| word == Won));
    let ends_in_cows = with_lengths(layout).last().is_some_and(|(entry, length)| {
        usual.clues(&entry.clue, length)
            == Some(vec![Clue { bulls: 0, cows: length.digits() as u8 }])
    });
    sentences.any(redefines) || is_won && ends_in_cows
}
