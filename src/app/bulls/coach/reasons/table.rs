//! Cases as they are shown: a question, and a row of tiles for each answer.

use super::facts::{self, all_digits, all_of, any_digit};
use crate::{
    app::{
        base::typed::joined,
        bulls::words::{code, symbol},
        text as t,
    },
    engine::bulls::{
        Code, Turn,
        reasoning::{
            Cases, Digits, Disproof, Elimination, Kind, Objection, Pattern, Places, Question,
        },
    },
};

const MOST_ON_A_STEPS_TILE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseTable {
    pub question: String,
    /// The headings, where each row has the same two cases.
    pub columns: Option<[String; 2]>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// The answer to the question.
    pub label: String,
    /// Empty in a step whose tiles would all say nothing.
    pub cases: Vec<CaseTiles>,
    /// Why the row is crossed out.
    pub objection: Option<String>,
    /// The parts in which it is crossed out, if no one reason holds for all of it.
    pub parts: Option<CaseTable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseTiles {
    pub pattern: Pattern,
    pub tiles: Vec<Tile>,
    /// The tiles in words.
    pub spoken: String,
    /// Empty in a step's table, which is not about all the clues.
    pub secrets: Vec<Code>,
    /// A coarse case opens into finer ones.
    pub is_coarse: bool,
}

/// One place of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Each that the place may have, as it is written in a sentence. Empty if they are left unsaid.
    pub symbols: Vec<String>,
    /// Whether the answer to the question fills the place.
    pub is_marked: bool,
}

impl CaseTiles {
    /// In a step, a place that is wide open says nothing.
    fn without_long_lists(mut self) -> Self {
        for tile in self.tiles.iter_mut().filter(|tile| tile.symbols.len() > MOST_ON_A_STEPS_TILE) {
            tile.symbols.clear();
        }
        self
    }
}

impl TableRow {
    /// How many secrets it has. `None` in a step's table, and where its tiles are one secret.
    pub fn count(&self) -> Option<usize> {
        Some(self.cases.iter().map(|case| case.secrets.len()).sum()).filter(|&count| count > 1)
    }
}

impl CaseTable {
    pub fn of(cases: &Cases) -> Self {
        let asked = Asked::new(cases.question, cases.rows.iter().map(|row| row.answer));
        let rows = cases.rows.iter().map(|row| TableRow {
            label: asked.label(row.answer),
            cases: Vec::from_iter(row.cases.iter().map(|case| CaseTiles {
                secrets: case.secrets.clone(),
                is_coarse: !case.is_exact,
                ..asked.tiles(row.answer, case.pattern)
            })),
            objection: None,
            parts: None,
        });
        let headings = |digit| [t::column_in(symbol(digit)), t::column_out(symbol(digit))];
        let columns = cases.column_digit.map(headings);
        Self { question: asked.words(), columns, rows: rows.collect() }
    }

    pub fn of_step(table: &Elimination, turns: &[Turn]) -> Self {
        let asked = Asked::new(table.question, table.rows.iter().map(|row| row.answer));
        let rows = table.rows.iter().map(|row| TableRow {
            label: asked.label(row.answer),
            cases: vec![asked.tiles(row.answer, row.pattern).without_long_lists()],
            objection: row.objection.as_ref().map(|objection| objection_words(objection, turns)),
            parts: match row.objection.as_ref().and_then(|objection| objection.proof.as_ref()) {
                Some(Disproof::InParts(parts)) => Some(Self::of_step(parts, turns)),
                _ => None,
            },
        });
        let mut rows: Vec<_> = rows.collect();
        let mut tiles = rows.iter().flat_map(|row| &row.cases).flat_map(|case| &case.tiles);
        if tiles.all(|tile| tile.symbols.is_empty()) {
            rows.iter_mut().for_each(|row| row.cases.clear());
        }
        Self { question: asked.words(), columns: None, rows }
    }

    pub fn cases(&self) -> impl Iterator<Item = &CaseTiles> {
        self.rows.iter().flat_map(|row| &row.cases)
    }

    /// The same table with nothing crossed out.
    #[must_use]
    pub fn unsolved(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| row.objection = None);
        self
    }
}

fn objection_words(Objection { clues, proof }: &Objection, turns: &[Turn]) -> String {
    let guesses = facts::guesses(*clues, turns);
    match proof {
        Some(Disproof::Miscount { kind: Kind::Right, is_too_many: true }) => {
            t::too_many_right(guesses)
        }
        Some(Disproof::Miscount { kind: Kind::Right, .. }) => t::too_few_right(guesses),
        Some(Disproof::Miscount { kind: Kind::Bulls, is_too_many: true }) => {
            t::too_many_placed(guesses)
        }
        Some(Disproof::Miscount { kind: Kind::Bulls, .. }) => t::too_few_placed(guesses),
        Some(Disproof::Miscount { is_too_many: true, .. }) => t::too_many_misplaced(guesses),
        Some(Disproof::Miscount { .. }) => t::too_few_misplaced(guesses),
        Some(Disproof::InParts(_)) => t::fails_either_way(),
        None if clues.len() == 1 => t::cannot_fit_clue(guesses),
        None => t::cannot_fit_clues(guesses),
    }
}

/// A question, narrowed to what its answers differ in.
struct Asked {
    question: Question,
    /// What some answers have, and others lack.
    open: Digits,
    /// How many of those each answer has, if that is the same for all.
    count: Option<usize>,
    may_be_empty: bool,
}

impl Asked {
    fn new(question: Question, answers: impl Iterator<Item = Digits>) -> Self {
        let answers: Vec<_> = answers.collect();
        let shared = answers.iter().fold(Digits::ALL, |shared, &answer| shared & answer);
        let open = answers.iter().fold(Digits::NONE, |all, &answer| all | answer) - shared;
        let sizes = || answers.iter().map(|&answer| (answer & open).len());
        let count = sizes().min().filter(|&least| Some(least) == sizes().max());
        Self { question, open, count, may_be_empty: answers.contains(&Digits::NONE) }
    }

    fn words(&self) -> String {
        let count = self.count.unwrap_or(0);
        match self.question {
            Question::Bulls(guess) if guess.repeated().is_some() => t::ask_bull_places(code(guess)),
            Question::Bulls(guess) => {
                t::ask_bulls(count, all_digits(standing(guess, self.open)), code(guess))
            }
            Question::Among(_) if self.open.len() == 1 => {
                t::ask_whether_in(all_digits(self.open.iter()))
            }
            Question::Among(_) => t::ask_among(count, all_digits(self.open.iter())),
            Question::Where(digit) if self.may_be_empty => t::ask_whether_and_where(symbol(digit)),
            Question::Where(digit) => t::ask_where(symbol(digit)),
            Question::At(place) => t::ask_at(t::ordinal(place + 1)),
            Question::Secret => t::ask_which_code(),
        }
    }

    fn label(&self, answer: Digits) -> String {
        let listed = |digits: Vec<u8>| joined(digits.into_iter().map(symbol), ", ");
        let places = || all_of(answer.iter().map(|place| t::place_label(place + 1)));
        match self.question {
            Question::Secret => String::new(),
            Question::Where(_) if answer.is_empty() => t::case_out(),
            Question::Where(_) => places(),
            Question::Bulls(guess) if guess.repeated().is_some() => places(),
            Question::Bulls(guess) => listed(standing(guess, answer & self.open).collect()),
            Question::Among(_) if (answer & self.open).is_empty() => t::case_none(),
            Question::Among(_) => listed((answer & self.open).iter().collect()),
            Question::At(_) => any_digit(answer),
        }
    }

    fn tiles(&self, answer: Digits, pattern: Pattern) -> CaseTiles {
        let is_answer = |place: u8, digits: Digits| match self.question {
            Question::Bulls(_) | Question::Where(_) => answer.contains(place),
            Question::Among(_) => !(digits & answer & self.open).is_empty(),
            Question::At(asked) => asked == usize::from(place),
            Question::Secret => false,
        };
        let tile = |(place, digits): (u8, Digits)| Tile {
            symbols: digits.iter().map(symbol).collect(),
            is_marked: digits.len() == 1 && is_answer(place, digits),
        };
        let spoken = pattern.places().map(any_digit).reduce(t::semicolon).unwrap_or_default();
        CaseTiles {
            pattern,
            tiles: (0..).zip(pattern.places()).map(tile).collect(),
            spoken: t::pegs::read_aloud(&spoken),
            secrets: Vec::new(),
            is_coarse: false,
        }
    }
}

fn standing(guess: Code, places: Places) -> impl Iterator<Item = u8> {
    places.iter().map(move |place| guess.digits()[usize::from(place)])
}
