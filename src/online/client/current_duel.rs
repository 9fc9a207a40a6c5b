//! The client's live duel, if it has one: opening it, and having the page save it.

use super::resume::{unwrap, wrap};
use crate::online::{
    Millis,
    api::{DuelMove, LiveDuel, Report},
    hash::{Entropy, Key},
    protocol::{Code, DuelPlayer, DuelState, HostTerms, Outgoing},
};

/// The live duel that this tab has open, if any.
pub struct CurrentDuel {
    key: Key,
    entropy: Entropy,
    /// `Err` if the page gave something that is not an invitation code.
    opened: Option<Result<DuelPlayer, ()>>,
    /// The duel's JSON, as it was last saved.
    saved: String,
}

impl CurrentDuel {
    pub fn new(key: Key, entropy: Entropy) -> Self {
        Self { key, entropy, opened: None, saved: String::new() }
    }

    pub fn open(
        &mut self,
        code: &str,
        terms: Option<(usize, usize)>,
        saved: Option<&str>,
        now: Millis,
    ) {
        let Some(code) = Code::parse(code) else { return self.opened = Some(Err(())) };
        if self.duel_player().is_none_or(|open| *open.code() != code) {
            let saved = saved.and_then(|text| serde_json::from_str(unwrap(text, &self.key)?).ok());
            let terms = terms.map(|(digits, rounds)| HostTerms { digits, rounds });
            let mut duel_player = saved.unwrap_or_else(|| DuelPlayer::new(self.key, code, terms));
            duel_player.start(&mut self.entropy, now);
            self.opened = Some(Ok(duel_player));
        }
    }

    pub fn close(&mut self) {
        self.opened = None;
    }

    pub fn duel_player(&self) -> Option<&DuelPlayer> {
        self.opened.as_ref()?.as_ref().ok().filter(|duel_player| !duel_player.has_stopped())
    }

    pub fn play(&mut self, step: &DuelMove) {
        if let Some(Ok(duel_player)) = &mut self.opened {
            duel_player.play(step, &mut self.entropy);
        }
    }

    pub fn hear(&mut self, from: Key, state: &DuelState, now: Millis) {
        self.opened.iter_mut().flatten().for_each(|duel_player| duel_player.hear(from, state, now));
    }

    pub fn catch_up(&mut self) {
        self.opened.iter_mut().flatten().for_each(DuelPlayer::catch_up);
    }

    pub fn advance(&mut self, now: Millis) -> Option<Outgoing> {
        self.opened.as_mut()?.as_mut().ok()?.advance(now)
    }

    /// Saves the duel if it has changed. A stopped duel is not saved, because the stored copy then
    /// belongs to the tab that took over.
    pub fn save(&mut self) -> Option<Report> {
        let duel_player = self.duel_player()?;
        let json = serde_json::to_string(duel_player).ok().filter(|json| *json != self.saved)?;
        let (code, text) = (duel_player.code().as_str().to_owned(), wrap(&json, &self.key));
        self.saved = json;
        Some(Report::SaveDuel { code, text })
    }

    pub fn view(&self, now: Millis) -> Option<LiveDuel> {
        Some(
            self.opened
                .as_ref()?
                .as_ref()
                .map_or(LiveDuel::BadCode, |duel_player| duel_player.view(now)),
        )
    }
}
