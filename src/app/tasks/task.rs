//! One task, which is the same for every pupil.

use crate::{
    app::{
        base::{
            choices::{Ask, Look, Opponent},
            form::Form,
            problem::Problem,
        },
        bulls::{self, BullsSetup, Lock, LockSetup, form_words},
        levels::level_name,
        nim::{NimSetup, SeatedGame, Stage, values::TableSetup, words},
        refusals::{describe, explain},
        routes::{Link, Route},
        text as t,
    },
    engine::{Dice, bulls::Game as Round, dice, nim::Level, takeaway::Game},
};

/// So many guesses crack a secret of up to four places with sound play. Each further place takes one
/// more.
const USUAL_GUESSES: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Puzzle(NimSetup),
    /// Against the bot, from the side that can win.
    Game(NimSetup),
    Stage(&'static Stage),
    Lock(LockSetup),
    Secret(BullsSetup),
    /// It asks for the safe positions or for the values, and never for one after the other.
    Table(TableSetup),
}

impl Task {
    /// Makes a task from a link, or says why that is impossible. Whatever the link leaves to chance
    /// is drawn now.
    pub fn of_link(search: &str, dice: &mut Dice) -> Result<Self, String> {
        match Link::parse(search).route.map_err(|error| describe(&error))? {
            route if route.daily().is_some() => Err(t::daily_is_no_task()),
            Route::Nim(setup) => {
                let level = (!setup.puzzle).then_some(setup.level);
                Self::nim(&setup.game(!setup.moves.is_empty(), dice), setup.look, level)
            }
            Route::Stage(name) => Stage::named(&name).map(Self::Stage).ok_or_else(t::no_such_stage),
            Route::Table(setup) => Ok(Self::Table(setup.with_one_question())),
            Route::Lock(setup) if setup.is_numbered() => {
                Lock::new(&setup).map(|_| Self::Lock(setup))
            }
            Route::Lock(setup) => Ok(Self::own_lock(Lock::new(&setup)?.setup)),
            Route::Bulls(setup) => {
                Self::secret(setup.form, &setup.game(dice).map_err(|_| t::not_a_task())?)
            }
            _ => Err(t::not_a_task()),
        }
    }

    /// Whether a task can be made of such a screen.
    pub fn is_kind_of(route: &Route) -> bool {
        matches!(
            route,
            Route::Nim(_) | Route::Stage(_) | Route::Table(_) | Route::Lock(_) | Route::Bulls(_)
        )
    }

    /// A game against a bot of this level, or a puzzle if there is no level.
    pub(super) fn nim(game: &Game, look: Look, level: Option<Level>) -> Result<Self, String> {
        let setup = NimSetup::of_game(game, Opponent::Bot, look).with_fitting_look();
        let (position, mover) = (game.position(), SeatedGame::for_mover(game.clone()).opener);
        match level {
            _ if position.is_over() => Err(t::already_over()),
            None if !position.is_won() => Err(explain(Problem::NoWinningMove)),
            None => Ok(Self::Puzzle(NimSetup { puzzle: true, ..setup })),
            Some(level) => {
                let first = Some(if position.is_won() { mover } else { mover.other() });
                Ok(Self::Game(NimSetup { level, first, ..setup }))
            }
        }
    }

    /// A lock with hand-written clues. Its level is not worked out, since that is slow.
    fn own_lock(LockSetup { form, clues, .. }: LockSetup) -> Self {
        Self::Lock(LockSetup::own(form, clues.unwrap_or_default()))
    }

    pub(super) fn secret(form: Form, round: &Round) -> Result<Self, String> {
        let (secret, guesses) = (Some(round.secret()), round.guesses());
        let setup = BullsSetup { secret, guesses, ..BullsSetup::standard(form) };
        if round.outcome().is_some() { Err(t::already_over()) } else { Ok(Self::Secret(setup)) }
    }

    /// What is to be done, in a few words.
    pub fn title(&self) -> String {
        match self {
            Self::Puzzle(_) => t::task_puzzle(),
            Self::Game(_) => t::task_game(),
            Self::Stage(_) => t::task_stage(),
            Self::Lock(_) => t::crack_the_lock(),
            Self::Secret(_) => t::task_secret(),
            Self::Table(setup) if setup.ask == Some(Ask::Safe) => t::task_safe(),
            Self::Table(_) => t::task_values(),
        }
    }

    /// What tells the task from others of its kind, without giving its answer away.
    pub fn detail(&self) -> String {
        let start = |setup: &NimSetup| {
            let game = setup.game(true, &mut dice(0));
            [words::heaps(game.position()), words::rule(game.start(), setup.look)].join(" — ")
        };
        match self {
            Self::Puzzle(setup) => start(setup),
            Self::Game(setup) => {
                [start(setup), t::bot_of_level(level_name(setup.level))].join(" · ")
            }
            Self::Stage(stage) => stage.title(),
            Self::Table(setup) => [setup.rule_line(), t::up_to_size(setup.largest())].join(" · "),
            Self::Lock(setup) if setup.is_numbered() => {
                [form_words::name(setup.form), setup.name()].join(" · ")
            }
            Self::Lock(LockSetup { form, .. }) | Self::Secret(BullsSetup { form, .. }) => {
                form_words::name(*form)
            }
        }
    }

    /// Like [`detail`](Self::detail), but with what only the teacher may see.
    pub fn detail_for_teacher(&self) -> String {
        match self {
            Self::Secret(BullsSetup { secret: Some(secret), form, .. }) => {
                let secret =
                    form.symbols().during(|| t::lock_secret_is(bulls::words::code(*secret)));
                if form.is_basic() { secret } else { [self.detail(), secret].join(" · ") }
            }
            Self::Lock(LockSetup { clues: Some(clues), .. }) => clues.replace(',', ", "),
            _ => self.detail(),
        }
    }

    /// The number of tries that a pupil needs if the task gives them no trouble.
    pub fn par(&self) -> u32 {
        match self {
            Self::Stage(_) => 2,
            Self::Secret(setup) => {
                USUAL_GUESSES + setup.form.rules().places().saturating_sub(4) as u32
            }
            _ => 1,
        }
    }
}
