//! What a game around one device says, in its players' names.

use super::{party::Party, words};
use crate::{
    app::{
        base::typed::joined,
        display::{Cell, Ending, Table},
        round::Round,
        store::Store,
        text as t,
    },
    engine::bulls::Game,
};

const LONGEST_NAME: usize = 20;

/// The players' names as they were typed, with commas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(pub String);

impl Names {
    pub const SETTING: &str = "party-names";

    pub fn saved(store: &mut Store) -> Self {
        Self(store.text_setting(Self::SETTING).unwrap_or_default())
    }

    fn of(&self, player: usize) -> String {
        let given = self.0.split(',').nth(player).map(str::trim).filter(|name| !name.is_empty());
        given
            .map_or_else(|| t::player(player + 1), |name| name.chars().take(LONGEST_NAME).collect())
    }
}

/// How the party stands after its latest game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    pub ending: Ending,
    pub title: String,
    /// How the latest game went, once the title is about the winner.
    pub detail: Option<String>,
    pub game: Game,
    pub scores: Table,
}

impl Party {
    /// Who is to do what.
    pub fn instruction(&self, names: &Names) -> String {
        let index = self.finished().len();
        let (setter, guesser) = (names.of(self.setter(index)), names.of(self.guesser(index)));
        match self.current() {
            Some(_) => t::party_guess(guesser, setter),
            None => t::party_set(setter, guesser),
        }
    }

    pub fn place(&self, names: &Names) -> String {
        let (index, setup) = (self.finished().len(), self.setup());
        let round = t::round_of(index as u32 / setup.players + 1, setup.rounds);
        match self.current() {
            Some(_) => [round, names.of(self.guesser(index))].join(" · "),
            None => round,
        }
    }

    /// `None` before the first game has ended.
    pub fn scoreboard(&self, names: &Names) -> Option<Scoreboard> {
        let game = self.finished().last()?.clone();
        let (ending, guesser) =
            (words::ending(&game)?, names.of(self.guesser(self.finished().len() - 1)));
        let latest = match ending {
            Ending::Won => t::party_solved(guesser, game.turns().len()),
            _ => t::party_gave_up(guesser),
        };
        let row = |player| {
            let scores = self.scores(player);
            let total: u32 = scores.iter().sum();
            (names.of(player), vec![Cell::plain(joined(scores, " + ")), Cell::plain(total)])
        };
        let scores = Table {
            head: vec![t::name(), t::your_guesses(), t::total()],
            rows: (0..self.setup().players as usize).map(row).collect(),
        };
        if !self.is_over() {
            return Some(Scoreboard { ending, title: latest, detail: None, game, scores });
        }
        let title = match &self.leaders()[..] {
            &[winner] => t::they_won(names.of(winner)),
            several => t::party_tie(joined(several.iter().map(|&player| names.of(player)), ", ")),
        };
        Some(Scoreboard { ending: Ending::Won, title, detail: Some(latest), game, scores })
    }
}
