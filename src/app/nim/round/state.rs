//! One game of Nim against the bot or a friend.

use serde::{Deserialize, Serialize};

use super::{
    seated::{SavedGame, SeatedGame},
    setup::NimSetup,
};
use crate::{
    app::{
        base::{
            choices::{Look, Opponent, Side},
            day::Day,
            seed::{Seed, link_id},
        },
        daily::{self, Puzzle},
        nim::{review::drill, stats},
        round::Round,
        store::{ROUND, RoundResult, Store, TAKEAWAY},
    },
    engine::{
        dice,
        nim::Mode,
        takeaway::{Move, MoveError},
    },
    online::Millis,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimRound {
    id: String,
    setup: NimSetup,
    seated: SeatedGame,
    /// Fixes the bot's choices, so that a reload or a second tab does not change its mind.
    seed: u32,
    helped: bool,
    thinking: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    id: String,
    #[serde(flatten)]
    game: SavedGame,
    seed: u32,
    helped: bool,
    thinking: u32,
}

impl NimRound {
    pub fn seated(&self) -> &SeatedGame {
        &self.seated
    }

    pub fn is_counted(&self) -> bool {
        let is_on_time = daily::is_on_time(self.setup.daily, &self.id);
        self.setup.opponent == Opponent::Bot
            && !self.setup.is_custom()
            && !self.is_practice()
            && is_on_time
    }

    /// Whether this is a practice game, either from the start or since an undo.
    pub fn is_practice(&self) -> bool {
        self.setup.practice || self.helped
    }

    /// The milliseconds that the player has spent on their own moves.
    pub fn thinking(&self) -> u32 {
        self.thinking
    }

    pub fn awaits_person(&self) -> bool {
        self.seated.turn().is_some_and(|side| self.is_person(side))
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::You || self.setup.opponent == Opponent::Friend
    }

    /// What the bot will play, while it is the bot's turn.
    pub fn bot_move(&self) -> Option<Move> {
        self.seated
            .turn()
            .filter(|&side| side == Side::Opponent && self.setup.opponent == Opponent::Bot)?;
        self.seated.game.position().choice(self.setup.level, &mut self.seated.dice(self.seed))
    }

    /// Plays for whoever is to move.
    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        self.seated.game.play(step)
    }

    pub fn add_thinking(&mut self, millis: Millis) {
        if self.awaits_person() {
            self.thinking = self.thinking.saturating_add(millis.try_into().unwrap_or(u32::MAX));
        }
    }

    /// The index of a person's latest move, other than those that came with the link.
    fn latest_own_ply(&self) -> Option<usize> {
        let played = self.setup.moves.len()..self.seated.game.moves().len();
        played.rev().find(|&ply| self.is_person(self.seated.side_at(ply)))
    }

    /// Takes back a person's latest move, and the bot's answer to it.
    pub fn undo(&mut self) {
        if let Some(ply) = self.latest_own_ply() {
            self.seated = self.seated.rewound(ply);
            self.helped = true;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.latest_own_ply().is_some()
    }

    /// Whether both sides have moved, so that there is a game to lose.
    pub fn is_contested(&self) -> bool {
        self.seated.game.moves().len() >= self.setup.moves.len() + 2 && !self.is_over()
    }

    /// The table in which a streak would end if the player backed out now.
    fn table_at_stake(&self) -> Option<String> {
        let is_at_stake = self.is_counted() && self.is_contested() && self.setup.daily.is_none();
        is_at_stake.then(|| stats::table_of(&self.setup))
    }

    /// Whether an undo or a restart would end a streak of wins.
    pub fn risks_streak(&self, results: &[RoundResult]) -> bool {
        self.table_at_stake()
            .is_some_and(|table| stats::NimStats::of_table(results, &table).streak > 0)
    }

    /// Records an undo or a restart. It is not a loss, but it ends the streak.
    pub fn back_out(&self, at: Millis, store: &mut Store) {
        if let Some(table) = self.table_at_stake()
            && store.results_if_read().is_none_or(|results| self.risks_streak(results))
        {
            let [id, table] = [&self.id, &table].map(|name| format!("{name}{}", stats::LEFT));
            store.record(&RoundResult { id, at, table, won: false, score: 0 });
        }
    }

    /// The link that hands the game to the friend, by correspondence.
    pub fn for_friend(&self) -> NimSetup {
        let id = Some(self.setup.id.unwrap_or_else(|| link_id(&self.id)));
        NimSetup { id, ..NimSetup::of_game(&self.seated.game, Opponent::ByLink, self.setup.look) }
    }
}

impl Round for NimRound {
    type Setup = NimSetup;
    type Saved = Saved;

    fn start(setup: &NimSetup, seed: Seed, store: &mut Store) -> Self {
        let is_first_heaps = setup.mode == Some(Mode::Heaps)
            && Self::saved(setup, store).is_none_or(|earlier| {
                !earlier.is_over()
                    && Ok(earlier.seated.game.start())
                        == setup.draw_start(true, &mut dice(0)).as_ref()
            })
            && store.results_if_read().is_some_and(|all| !stats::has_played(all, Mode::Heaps));
        let game = setup.game(is_first_heaps, &mut dice(seed.random));
        let opener = setup.opener(game.start());
        Self {
            id: Puzzle::Nim.round_id(setup.daily, seed, store),
            setup: setup.clone(),
            seated: SeatedGame { game, opener },
            seed: setup.daily.map_or((seed.random >> 32) as u32, Day::seed),
            helped: false,
            thinking: 0,
        }
    }

    fn kind(setup: &NimSetup) -> &'static str {
        if setup.rule.is_some() { TAKEAWAY } else { ROUND }
    }

    fn link(setup: &NimSetup) -> String {
        NimSetup { look: Look::default(), theory: false, ..setup.clone() }.query()
    }

    fn setup(&self) -> &NimSetup {
        &self.setup
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn is_over(&self) -> bool {
        self.seated.game.position().is_over()
    }

    fn is_begun(&self) -> bool {
        // A move by correspondence lives on in its link.
        self.can_undo() && self.setup.opponent != Opponent::ByLink
    }

    fn is_left_behind(&self) -> bool {
        let NimSetup { opponent, moves, id, .. } = &self.setup;
        match opponent {
            // The first move has been sent to the friend, so this link is free for a new game.
            Opponent::ByLink => moves.is_empty() && id.is_none() && self.can_undo(),
            // With every move undone there is nothing to continue, and the game would not count.
            _ => self.helped && !self.can_undo(),
        }
    }

    fn lasting_setup(&self) -> Option<NimSetup> {
        let has_no_id = self.setup.opponent == Opponent::ByLink && self.setup.id.is_none();
        has_no_id.then(|| NimSetup { id: self.for_friend().id, ..self.setup.clone() })
    }

    fn is_only_try(&self) -> bool {
        self.setup.id.is_some() || daily::is_counting_id(&self.id)
    }

    fn stop_counting(&mut self, id: String) {
        self.id = id;
    }

    fn result(&self, at: Millis) -> Option<RoundResult> {
        let winner = self.seated.winner().filter(|_| self.is_counted())?;
        Some(RoundResult {
            id: self.id.clone(),
            at,
            table: stats::table_of(&self.setup),
            won: winner == Side::You,
            score: self.thinking,
        })
    }

    fn commemorate(&self, now: Millis, store: &mut Store) {
        // Between friends at one device, neither side is its owner for certain.
        if self.setup.opponent != Opponent::Friend {
            let given =
                if self.setup.opponent == Opponent::Bot { self.setup.moves.len() } else { 0 };
            drill::note_mistake(&self.seated, given, self.setup.look, now, store);
        }
        if self.seated.winner() == Some(Side::You) {
            Puzzle::Nim.note_win(self.setup.daily, &self.id, store);
        }
    }

    fn played(&self) -> Vec<String> {
        self.seated.played()
    }

    fn to_saved(&self) -> Saved {
        Saved {
            id: self.id.clone(),
            game: self.seated.to_saved(),
            seed: self.seed,
            helped: self.helped,
            thinking: self.thinking,
        }
    }

    fn replay(setup: &NimSetup, saved: Saved) -> Option<Self> {
        let Saved { id, game, seed, helped, thinking } = saved;
        let seated = game.replay(setup)?;
        Some(Self { id, setup: setup.clone(), seated, seed, helped, thinking })
    }
}
