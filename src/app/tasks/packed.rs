//! Tasks as a link holds them, in Postcard's format. Every byte makes the QR code denser.
//!
//! Links outlive releases. Variants, rules, looks and levels are stored by their index in their
//! lists, so those lists may only be appended to.

use serde::{Deserialize, Serialize};

use super::task::Task;
use crate::{
    app::{
        base::{
            choices::{Choice, Look},
            form::Form,
            query::MOST_ID,
        },
        bulls::{LockSetup, read_turns, write_turns},
        nim::{NimSetup, Stage, values::TableSetup},
    },
    engine::{
        bulls::{self, Clue, Code, Length, Turn},
        nim::{Last, Rules},
        takeaway::{AnyRule, Game, KINDS, MAX_ROW, Move, Position, Source, Terms},
    },
    online::hash::tagged,
};

/// More than any move in a row takes.
const PLACE: u32 = 64;
const _: () = assert!(PLACE > MAX_ROW);

#[derive(Serialize, Deserialize)]
pub enum Packed {
    Puzzle(Nim),
    /// With the bot's level.
    Game(Nim, u8),
    /// The start of the hash of its name.
    Stage([u8; 2]),
    /// Its form, level and number.
    Lock(u16, u8, u32),
    /// Its form, and each guess with its clue.
    OwnLock(u16, Vec<(u32, u8)>),
    /// Its form, the secret, and the guesses made.
    Secret(u16, u32, Vec<u32>),
    /// The game on its largest size, and what it asks for.
    Table(Nim, u8),
}

#[derive(Serialize, Deserialize)]
pub struct Nim {
    /// 16 × the rule (0 for the classic one) + 2 × the look + 1 for misère.
    style: u32,
    /// A set's counts, or the classic rule's limit.
    terms: Vec<u32>,
    heaps: Vec<u32>,
    /// Each move's heap (from 1, or 0 for both) and count. In a row, [`PLACE`] times its first
    /// place is added to the count.
    moves: Vec<(u8, u32)>,
}

impl Packed {
    pub fn of(task: &Task) -> Self {
        match task {
            Task::Puzzle(setup) => Self::Puzzle(Nim::of(setup)),
            Task::Game(setup) => Self::Game(Nim::of(setup), index_of(setup.level)),
            Task::Stage(stage) => Self::Stage(fingerprint(stage)),
            Task::Lock(LockSetup { form, clues: Some(clues), .. }) => {
                let turns = read_turns(clues, form.rules()).unwrap_or_default();
                let pack = |Turn { guess, clue }| (number(guess), clue_number(*form, clue));
                Self::OwnLock(form_number(*form), turns.into_iter().map(pack).collect())
            }
            Task::Lock(setup) => {
                Self::Lock(form_number(setup.form), index_of(setup.level), setup.number)
            }
            Task::Table(setup) => {
                Self::Table(Nim::of(&setup.as_game()), setup.ask.map_or(0, index_of))
            }
            Task::Secret(setup) => {
                let guesses = setup.guesses.iter().copied().map(number).collect();
                Self::Secret(form_number(setup.form), setup.secret.map_or(0, number), guesses)
            }
        }
    }

    /// `None` for a task that this version does not know, or that no version writes.
    pub fn unpack(self) -> Option<Task> {
        match self {
            Self::Puzzle(nim) => Task::nim(&nim.game()?, nim.look()?, None).ok(),
            Self::Game(nim, level) => {
                Task::nim(&nim.game()?, nim.look()?, Some(choice_at(level)?)).ok()
            }
            Self::Stage(hash) => {
                Stage::all().find(|stage| fingerprint(stage) == hash).map(Task::Stage)
            }
            Self::Table(nim, ask) => {
                let game = nim.game()?;
                let &[largest] = game.start().heaps() else { return None };
                TableSetup::new(game.start().rule(), largest, Some(choice_at(ask)?))
                    .ok()
                    .map(Task::Table)
            }
            Self::Lock(form, level, number) => {
                let setup = LockSetup::numbered(form_of(form)?, choice_at(level)?, number);
                (1..=MOST_ID).contains(&number).then_some(Task::Lock(setup))
            }
            Self::OwnLock(form, turns) => {
                let form = form_of(form)?;
                let turn = |(guess, counts): (u32, u8)| {
                    let clue =
                        Clue::all(form.rules()).find(|&it| clue_number(form, it) == counts)?;
                    Some(Turn { guess: code(guess, form)?, clue })
                };
                let turns: Vec<_> = turns.into_iter().map(turn).collect::<Option<_>>()?;
                Some(Task::Lock(LockSetup::own(form, write_turns(&turns))))
            }
            Self::Secret(form, secret, guesses) => {
                let form = form_of(form)?;
                let guesses: Vec<_> =
                    guesses.into_iter().map(|guess| code(guess, form)).collect::<Option<_>>()?;
                let game = bulls::Game::under(form.rules(), code(secret, form)?).ok()?;
                Task::secret(form, &game.after(&guesses).ok()?).ok()
            }
        }
    }
}

impl Nim {
    fn of(setup: &NimSetup) -> Self {
        let own = setup.rule.as_ref().map(AnyRule::kind);
        let rule = KINDS.iter().position(|&kind| Some(kind) == own).map_or(0, |kind| kind + 1);
        let pack = |step: &Move| match step.from {
            Source::Heap(heap) => (heap as u8 + 1, step.count),
            Source::Both => (0, step.count),
            Source::Row { row, first } => (row as u8 + 1, first * PLACE + step.count),
        };
        Self {
            style: (16 * rule + 2 * setup.look.index() + setup.last.index()) as u32,
            terms: setup
                .rule
                .as_ref()
                .map_or(Vec::from_iter(setup.max), |rule| rule.terms().counts),
            heaps: setup.heaps.clone().unwrap_or_default(),
            moves: setup.moves.iter().map(pack).collect(),
        }
    }

    fn look(&self) -> Option<Look> {
        choice_at((self.style % 16 / 2) as u8)
    }

    fn game(&self) -> Option<Game> {
        let last: Last = choice_at((self.style % 2) as u8)?;
        let rule = match (self.style / 16).checked_sub(1) {
            None => AnyRule::classic(Rules { max: self.terms.first().copied(), last }),
            Some(kind) => {
                let terms = Terms { counts: self.terms.clone(), max: None, last };
                KINDS.get(kind as usize)?.rule(terms).ok()?
            }
        };
        let unpack = |&(heap, count): &(u8, u32)| match heap.checked_sub(1) {
            Some(row) if rule.has_rows() => Move::in_row(row.into(), count / PLACE, count % PLACE),
            Some(heap) => Move::new(heap.into(), count),
            None => Move { from: Source::Both, count },
        };
        let moves: Vec<_> = self.moves.iter().map(unpack).collect();
        Game::replay(Position::new(self.heaps.clone(), rule).ok()?, &moves).ok()
    }
}

fn index_of(choice: impl Choice) -> u8 {
    choice.index() as u8
}

fn choice_at<T: Choice>(index: u8) -> Option<T> {
    T::ALL.get(usize::from(index)).copied()
}

/// 0 and 1 for the basic forms, and otherwise the form's own number, which is larger.
fn form_number(form: Form) -> u16 {
    if form.is_basic() { index_of(form.length()).into() } else { form.number() }
}

fn form_of(number: u16) -> Option<Form> {
    let form = match number {
        0 | 1 => choice_at::<Length>(number as u8)?.into(),
        _ => Form::numbered(number)?,
    };
    (form_number(form) == number).then_some(form)
}

/// The bulls and the cows as two digits of one number, in base 5 or the least that holds them.
fn clue_number(form: Form, Clue { bulls, cows }: Clue) -> u8 {
    (form.rules().places().max(4) as u8 + 1) * bulls + cows
}

fn number(code: Code) -> u32 {
    code.digits().iter().fold(0, |number, &digit| 10 * number + u32::from(digit))
}

fn code(number: u32, form: Form) -> Option<Code> {
    let rules = form.rules();
    rules.parse_code(&format!("{number:0width$}", width = rules.places())).ok()
}

/// Identifies a stage by its name's hash. Unlike its index in the path, that stays the same when
/// stages are added.
fn fingerprint(stage: &Stage) -> [u8; 2] {
    let [first, second, ..] = tagged("stage", &[stage.name.as_bytes()]).0;
    [first, second]
}
