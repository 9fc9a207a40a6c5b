//! A stage's rule and starts, and whether it is passed.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::idea::Idea;
use crate::{
    app::{
        base::{
            choices::{Lesson, Look},
            query::Query,
            typed::joined,
        },
        nim::{round::setup::NimSetup, stats::has_beaten_hard, values::TableSetup},
        store::{LESSON, Store},
        text as t,
    },
    engine::{Dice, nim::Mode, takeaway::Position},
};

/// After this many draws without a start of the wanted kind, any fresh start will do.
const CHOOSY_DRAWS: usize = 200;

#[derive(Debug)]
pub struct Stage {
    /// Links and records use this name.
    pub name: &'static str,
    /// The rule and the look of the pieces, as a link's query.
    pub query: &'static str,
    pub heaps: &'static [RangeInclusive<u32>],
    /// A famous game's own heaps, with which each row of games begins.
    pub famous: &'static [u32],
    /// A lesson that teaches the same idea. Finishing it passes the stage.
    pub lesson: Option<Lesson>,
    /// A counted win against Hard in this mode also passes the stage, if the rule for the last
    /// stone is the same.
    pub mode: Option<Mode>,
    pub idea: Idea,
    /// The positions that its discovery names as safe. In counting they are numbers to stop on,
    /// on the way to the famous game's target.
    pub examples: &'static [&'static [u32]],
    /// Makes the stage's texts from its examples, written as a list.
    pub texts: fn(String) -> Texts,
}

pub struct Texts {
    pub title: String,
    /// A hint that points the way and names nothing.
    pub nudge: String,
    pub why: String,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Stage {}

impl Stage {
    pub fn title(&self) -> String {
        self.texts().title
    }

    pub fn texts(&self) -> Texts {
        (self.texts)(self.written_examples())
    }

    pub fn idea_name(&self) -> String {
        t::the_idea(self.trick())
    }

    /// The idea in a few words.
    pub fn trick(&self) -> String {
        self.idea.name(self.written_examples())
    }

    fn written_examples(&self) -> String {
        let written = self.examples.iter().map(|heaps| joined(*heaps, "·"));
        written.reduce(t::comma).unwrap_or_default()
    }

    /// `None` unless it is a famous game.
    pub fn famous_start(&self) -> Option<Position> {
        let setup = self.setup();
        setup.start_from(self.famous.to_vec(), setup.max).ok()
    }

    pub fn setup(&self) -> NimSetup {
        NimSetup::read(&Query::parse(self.query)).expect("a test reads every stage")
    }

    pub fn look(&self) -> Look {
        Query::parse(self.query).choice().ok().flatten().unwrap_or_default()
    }

    /// Draws a start. One in three is lost, so that it matters who begins. It is never won in one
    /// move, never needs a later idea, and is never one of the `earlier` starts.
    pub fn draw(&self, is_first: bool, earlier: &[Vec<u32>], dice: &mut Dice) -> Position {
        let (setup, wants_won) = (self.setup(), dice.random_range(0..3) > 0);
        let is_famous = is_first && !self.famous.is_empty();
        let draw = |tries| {
            let drawn = self.heaps.iter().map(|sizes| dice.random_range(sizes.clone()));
            let heaps = if is_famous { self.famous.to_vec() } else { drawn.collect() };
            let is_fresh = !earlier.contains(&heaps) && heaps != self.famous;
            let max = setup.max.or_else(|| setup.mode?.draw_limit(dice));
            let start = setup.start_from(heaps, max).ok()?;
            let left: Vec<_> =
                start.winning_moves().into_iter().flat_map(|win| start.after(win)).collect();
            let is_good_win = left.iter().any(|left| self.idea.explains(left))
                && !left.iter().any(Position::is_over);
            let suits = if wants_won { is_good_win } else { !start.is_won() };
            (is_famous || is_fresh && (suits || tries > CHOOSY_DRAWS)).then_some(start)
        };
        (0..).find_map(draw).expect("the draws go on until there is one")
    }

    /// The table that the player needs here, with every size that a game can have.
    pub fn table(&self) -> Option<TableSetup> {
        let rule = self.setup().rule.filter(|_| self.idea.needs_values())?;
        TableSetup::new(&rule, self.heaps.iter().map(|sizes| *sizes.end()).max()?, None).ok()
    }

    /// Whether the stage is about the table, and so opens with it until it is filled in.
    pub fn begins_with_table(&self) -> bool {
        self.idea == Idea::EqualRowValues
    }

    /// Whether a saved start has this stage's number of heaps.
    pub fn has_room_for(&self, start: &Position) -> bool {
        start.heaps().len() == self.heaps.len()
    }

    /// Of the record which says that the stage is passed.
    pub fn key(&self) -> String {
        format!("{LESSON}stage-{}", self.name)
    }

    pub fn is_passed(&self, store: &mut Store) -> bool {
        let is_beaten = |mode, store: &mut Store| {
            has_beaten_hard(store.results_if_read().unwrap_or_default(), mode, self.setup().last)
        };
        store.contains(&self.key())
            || self.lesson.is_some_and(|lesson| lesson.is_done(store))
            || self.mode.is_some_and(|mode| is_beaten(mode, store))
    }

    pub fn pass(&self, store: &mut Store) {
        store.finish_stop(&self.key());
    }
}
