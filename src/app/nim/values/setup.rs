//! A table as a link describes it, and what belongs in it.

use rand::RngExt;

use crate::{
    app::{
        base::{
            choices::{Ask, Choice, Look, Opponent, Page},
            problem::{LinkError, Problem},
            query::{Query, QueryWriter},
            typed::joined,
        },
        nim::{round::setup::NimSetup, words},
        text as t,
    },
    engine::{
        Dice, dice,
        nim::{Last, Level, Mode},
        takeaway::{AnyRule, Game, Position, Terms},
    },
};

/// The largest size that any table has.
pub const MOST_SIZE: u32 = 40;
const UP_TO: &str = "up-to";
/// Most starts are won, so this many draws do not miss one.
const DRAWS: usize = 50;

/// What a table says of a size, or of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Safe,
    Unsafe,
    Value(u32),
}

impl Entry {
    pub fn words(self) -> String {
        match self {
            Self::Safe => t::safe(),
            Self::Unsafe => t::not_safe(),
            Self::Value(value) => t::has_value(value),
        }
    }

    /// For a list, where a value needs no word.
    pub fn short_words(self) -> String {
        if let Self::Value(_) = self { self.sign() } else { self.words() }
    }

    /// For test hooks.
    pub fn name(self) -> String {
        match self {
            Self::Safe => "safe".to_owned(),
            Self::Unsafe => "unsafe".to_owned(),
            Self::Value(value) => value.to_string(),
        }
    }

    /// As it stands in its cell.
    pub fn sign(self) -> String {
        match self {
            Self::Safe => "●".to_owned(),
            Self::Unsafe => "○".to_owned(),
            Self::Value(value) => value.to_string(),
        }
    }

    pub fn value(self) -> Option<u32> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub fn is_safe(self) -> bool {
        matches!(self, Self::Safe | Self::Value(0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableSetup {
    /// One heap or row of the largest size.
    largest: Position,
    /// With `None`, the table begins as safe and unsafe, and goes on to values.
    pub ask: Option<Ask>,
}

impl TableSetup {
    /// The error names the parameter at fault, and the problem.
    pub fn new(
        rule: &AnyRule,
        largest: u32,
        ask: Option<Ask>,
    ) -> Result<Self, (&'static str, Problem)> {
        if rule.values(0).is_none() {
            return Err((Mode::KEY, Problem::RuleHasNoTable));
        }
        if ask == Some(Ask::Values) && rule.terms().last == Last::Loses {
            return Err((Last::KEY, Problem::MisereHasNoValues));
        }
        if !(1..=MOST_SIZE).contains(&largest) {
            return Err((UP_TO, Problem::NotBetween(1, MOST_SIZE)));
        }
        let largest = Position::new(vec![largest], rule.clone());
        Ok(Self { largest: largest.map_err(|error| (UP_TO, Problem::Setup(error)))?, ask })
    }

    /// A table that is long enough to show the rule's pattern, if it has a short one.
    pub fn usual(rule: &AnyRule) -> Option<Self> {
        Self::new(rule, usual_size(rule), None).ok()
    }

    /// The table with every size that a game from this start can meet.
    pub fn for_game(start: &Position) -> Option<Self> {
        Self::new(start.rule(), *start.heaps().iter().max()?, None).ok()
    }

    /// `None` if the link names no rule.
    pub fn read(query: &Query) -> Result<Option<Self>, LinkError> {
        if query.get(Mode::KEY).or(query.get("max")).is_none() {
            return Ok(None);
        }
        let game = NimSetup::read(query)?.game(true, &mut dice(0));
        let rule = game.start().rule();
        let largest = query.number(UP_TO, 1, MOST_SIZE)?.unwrap_or(usual_size(rule));
        let setup = Self::new(rule, largest, query.choice()?);
        setup.map(Some).map_err(|(parameter, problem)| query.refuse(parameter, problem))
    }

    pub fn write(&self, query: &mut QueryWriter) {
        query.choice(Some(Page::Values));
        query.append(&self.rule_query());
        query.number(UP_TO, Some(self.largest()));
        query.choice(self.ask);
    }

    /// The parameters that name the rule.
    pub(super) fn rule_query(&self) -> String {
        let (rule, Terms { counts, max, last }) = (self.rule(), self.rule().terms());
        QueryWriter::written(|query| {
            query.text(Mode::KEY, if rule.is_classic() { Mode::Heaps.name() } else { rule.name() });
            query.text("take", &joined(counts, ","));
            query.number("max", max);
            query.unless_default(last);
        })
    }

    pub fn rule(&self) -> &AnyRule {
        self.largest.rule()
    }

    pub fn largest(&self) -> u32 {
        self.largest.heaps()[0]
    }

    /// The game on one heap or row of the largest size.
    pub fn as_game(&self) -> NimSetup {
        NimSetup::of_game(&Game::new(self.largest.clone()), Opponent::Bot, Look::default())
    }

    /// What tells it from the tables of other rules.
    pub fn title(&self) -> String {
        let Terms { max, last, .. } = self.rule().terms();
        let rule =
            max.map_or_else(|| words::rule_title(self.rule()), |max| t::rule_take(t::one_to(max)));
        joined([rule].into_iter().chain((last == Last::Loses).then(t::misere)), " · ")
    }

    pub fn rule_line(&self) -> String {
        words::rule(&self.largest, Look::default())
    }

    /// How to tell whether a size is safe. It holds for every size, with or without a move.
    pub fn how_to_mark(&self) -> String {
        match self.rule().terms().last {
            Last::Wins => t::how_to_mark(),
            Last::Loses => t::how_to_mark_misere(),
        }
    }

    /// The same table, with one thing to ask: values, unless its rule has none.
    #[must_use]
    pub fn with_one_question(self) -> Self {
        let usual = if self.rule().terms().last == Last::Wins { Ask::Values } else { Ask::Safe };
        Self { ask: self.ask.or(Some(usual)), ..self }
    }

    /// The right entry for each size from 0 to `most`. It ends earlier where the rule's limits do.
    pub fn solution(&self, ask: Ask, most: u32) -> Vec<Entry> {
        let rule = self.rule();
        match ask {
            Ask::Values => rule.values(most).into_iter().flatten().map(Entry::Value).collect(),
            Ask::Safe => {
                let sizes = (0..=most).take_while(|&size| size == 0 || rule.check(&[size]).is_ok());
                sizes.map(|size| self.mark(&[size])).collect()
            }
        }
    }

    pub(super) fn mark(&self, sizes: &[u32]) -> Entry {
        if self.rule().is_safe(sizes) { Entry::Safe } else { Entry::Unsafe }
    }

    /// A game against Hard that such a table wins. Marks are enough for one heap, and values for two.
    pub fn game_for(&self, ask: Ask, dice: &mut Dice) -> NimSetup {
        let (rule, largest) = (self.rule(), self.largest());
        let heaps = if ask == Ask::Values { 2 } else { 1 };
        let mut draw = || {
            let sizes = (0..heaps).map(|_| dice.random_range(largest.div_ceil(2)..=largest));
            Position::new(sizes.collect(), rule.clone()).ok().filter(Position::is_won)
        };
        let start = (0..DRAWS).find_map(|_| draw()).unwrap_or_else(|| self.largest.clone());
        NimSetup { heaps: Some(start.heaps().to_vec()), level: Level::Hard, ..self.as_game() }
    }
}

fn usual_size(rule: &AnyRule) -> u32 {
    let largest_count = rule.terms().counts.last().copied().unwrap_or(0);
    match rule.terms() {
        Terms { max: None, .. } if largest_count == 0 => 12,
        _ => (2 * largest_count).clamp(20, MOST_SIZE),
    }
}
