//! A task on paper, and its worked answer.

use super::task::Task;
use crate::{
    app::{
        base::{
            choices::{Ask, Look, Opponent},
            symbols::Symbols,
        },
        bulls::{
            self, BullsSetup, CaseTable, CasesLeft, Explanation, Lock, LockSetup, Outline,
            form_words, words::code,
        },
        display::{sentences, two_sentences},
        figure::{Marks, Picture, Subject, picture_of, sizes_picture, written_entries},
        nim::{
            NimSetup, QueenGrid,
            theory::{self, ExplanationPart},
            values::{Entry, TableSetup, ValueTable},
            words,
        },
        text as t,
    },
    engine::{
        bulls::{Length, Rules, candidates, reasoning::Clues},
        dice,
        takeaway::Game,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub title: String,
    pub rule: String,
    pub question: String,
    pub picture: Option<Picture>,
    pub room: AnswerSpace,
    pub answer: Answer,
}

/// Where the pupil writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerSpace {
    Lines(usize),
    /// Boxes for a code, the symbols to cross out, and lines for the reasons.
    Code(Length, String),
    /// A table of guesses and their clues.
    Guesses(Length),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub short: String,
    pub reasons: Vec<ExplanationPart>,
    /// Each in words, and its table if it has one.
    pub steps: Vec<(String, Option<CaseTable>)>,
}

impl Exercise {
    /// The exercise for a task, or why a lock's clues cannot be used.
    pub fn of(task: &Task) -> Result<Self, String> {
        let symbols = match task {
            Task::Lock(LockSetup { form, .. }) | Task::Secret(BullsSetup { form, .. }) => {
                form.symbols()
            }
            Task::Puzzle(_) | Task::Game(_) | Task::Stage(_) | Task::Table(_) => Symbols::Digits,
        };
        symbols.during(|| Self::worded(task))
    }

    fn worded(task: &Task) -> Result<Self, String> {
        let title = task.title();
        Ok(match task {
            Task::Puzzle(setup) | Task::Game(setup) => {
                let game = setup.game(true, &mut dice(0));
                let (words, lines) = match setup.puzzle {
                    true => ([title, t::sheet_puzzle()], 3),
                    false => ([t::sheet_game_title(), t::sheet_game()], 4),
                };
                Self::nim(words, &game, setup.look, lines, strategy(&game, setup))?
            }
            Task::Stage(stage) => {
                let game = Game::new(stage.draw(true, &[], &mut dice(0)));
                let (short, reasons) = stage.discovery(game.start());
                let words = [[title, stage.title()].join(": "), t::sheet_stage()];
                Self::nim(
                    words,
                    &game,
                    stage.look(),
                    5,
                    Answer { short, reasons, steps: Vec::new() },
                )?
            }
            Task::Table(setup) => {
                let ask = setup.ask.unwrap_or(Ask::Safe);
                let how = match ask {
                    Ask::Safe => two_sentences(t::sheet_safe(), setup.how_to_mark()),
                    Ask::Values => t::sheet_values(),
                };
                let combining = setup.rule().has_rows() && ask == Ask::Values;
                Self {
                    title,
                    rule: t::sentence(setup.rule_line()),
                    question: sentences([Some(how), combining.then(t::how_values_combine)]),
                    picture: Some(sizes_picture(setup, ask, false)),
                    room: AnswerSpace::Lines(2),
                    answer: worked_table(setup, ask),
                }
            }
            Task::Lock(setup) => {
                let lock = Lock::new(setup)?;
                let Outline { steps, conclusion, .. } = Outline::of(&lock.clues);
                let told = |step: Explanation| (two_sentences(step.claim, step.why), step.table);
                let steps = steps.into_iter().map(told).chain([(conclusion, None)]).collect();
                let rules = lock.clues.rules();
                let clues = Subject::Clues(setup.form, bulls::write_turns(lock.clues.turns()));
                Self {
                    title,
                    rule: form_words::secret(rules),
                    question: t::sheet_lock(),
                    picture: Some(picture_of(&clues, &Marks::default())?),
                    room: AnswerSpace::Code(rules.length(), all_symbols(rules)),
                    answer: Answer {
                        short: t::lock_secret_is(code(lock.secret())),
                        reasons: Vec::new(),
                        steps,
                    },
                }
            }
            Task::Secret(setup) => {
                let opening = picture_of(&Subject::Bulls(setup.clone()), &Marks::default())?;
                let legend = bulls::words::legend(bulls::words::usual_notation());
                let rules = setup.form.rules();
                let colours = setup.form.has_colours().then(|| all_symbols(rules));
                Self {
                    title,
                    rule: sentences([Some(form_words::secret(rules)), colours, Some(legend)]),
                    question: t::sheet_secret(),
                    picture: (!setup.guesses.is_empty()).then_some(opening),
                    room: AnswerSpace::Guesses(rules.length()),
                    answer: one_way_to(setup).ok_or_else(t::not_a_task)?,
                }
            }
        })
    }

    fn nim(
        [title, question]: [String; 2],
        game: &Game,
        look: Look,
        lines: usize,
        answer: Answer,
    ) -> Result<Self, String> {
        let subject = Subject::Nim(NimSetup::of_game(game, Opponent::Bot, look));
        let picture = Some(picture_of(&subject, &Marks::default())?);
        let latest = game
            .moves()
            .last()
            .filter(|_| !game.start().rule().has_rows())
            .map(|step| t::sheet_latest_move(step.count));
        let queen =
            QueenGrid::to_play_on(game.start(), look).map(|grid| grid.describe(game.position()));
        let rule = sentences([Some(t::sentence(words::rule(game.start(), look))), latest, queen]);
        Ok(Self { title, rule, question, picture, room: AnswerSpace::Lines(lines), answer })
    }
}

fn all_symbols(rules: Rules) -> String {
    bulls::words::spelled(&Vec::from_iter(rules.symbols()))
}

fn strategy(game: &Game, setup: &NimSetup) -> Answer {
    let (start, position, look) = (game.start(), game.position(), setup.look);
    let wins = || words::winning_moves(start, position, look);
    let short = match (setup.puzzle, position.is_won()) {
        (true, _) => wins(),
        (false, true) => two_sentences(t::sheet_begin(), wins()),
        (false, false) => t::sheet_do_not_begin(),
    };
    let mut reasons = vec![ExplanationPart::Words(theory::aim(start, position, look))];
    if position.rule().has_rows() {
        // The picture labels each row with its size, which is easily taken for its number.
        let names_rows = position.is_won() && position.rows().len() > 1;
        let numbering = names_rows.then(t::rows_count_from_top).map(ExplanationPart::Words);
        reasons =
            numbering.into_iter().chain(theory::about_position(start, position, look)).collect();
    } else if position.heaps().len() > 1 || !position.rule().is_classic() {
        reasons.push(theory::working(start, position, look));
    }
    Answer { short, reasons, steps: Vec::new() }
}

/// A paragraph for each size from 1 on.
fn worked_table(setup: &TableSetup, ask: Ask) -> Answer {
    let (table, entries) =
        (ValueTable::solved(setup.clone()), setup.solution(ask, setup.largest()));
    let reason = |(size, &entry): (u32, &Entry)| {
        let mut reaches = table.reaches(size);
        let why = match entry {
            Entry::Safe => table.objection(size, Entry::Unsafe),
            Entry::Unsafe => table.objection(size, Entry::Safe),
            Entry::Value(_) if reaches.is_empty() => t::no_move_here(),
            Entry::Value(value) => {
                // One position for each value is enough.
                reaches.sort_by_key(|reach| reach.entry);
                reaches.dedup_by_key(|reach| reach.entry);
                let options = reaches.iter().filter_map(|reach| {
                    Some(format!("{}\u{a0}({})", reach.written(), reach.entry?.words()))
                });
                t::sheet_value_step(options.reduce(t::comma).unwrap_or_default(), value)
            }
        };
        ExplanationPart::Words(two_sentences(table.finding(size), why))
    };
    let reasons = (0..).zip(&entries).skip(1).map(reason).collect();
    Answer { short: written_entries(&entries), reasons, steps: Vec::new() }
}

/// The round of a player who always tries the smallest code that fits.
fn one_way_to(setup: &BullsSetup) -> Option<Answer> {
    let mut round = setup.game(&mut dice(0)).ok()?;
    let (mut steps, mut fit) = (Vec::new(), candidates(round.rules(), round.turns()));
    while round.outcome().is_none() {
        round.guess(*fit.first()?).ok()?;
        let turn = round.turns().last()?;
        fit.retain(|&secret| turn.allows(secret));
        let told = t::clue_announcement(
            code(turn.guess),
            bulls::words::clue(turn.clue, bulls::words::usual_notation()),
        );
        let left = (!turn.solves()).then(|| t::sentence(t::secrets_left(fit.len())));
        let cases = Clues::new(round.rules(), round.turns()).ok().and_then(|it| CasesLeft::of(&it));
        let table = cases.filter(CasesLeft::is_exact).map(|cases| cases.table);
        let question = table.as_ref().map(|table| table.question.clone());
        steps.push((sentences([Some(told), left, question]), table));
    }
    let reasons = vec![ExplanationPart::Words(t::sheet_one_way())];
    Some(Answer { short: t::lock_secret_is(code(round.secret())), reasons, steps })
}
