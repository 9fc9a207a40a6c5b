//! The client's live duel, if it has one: opening it, and having the page save it.

use super::resume::{unwrap, wrap};
use crate::online::{
    Millis,
    api::{DuelMove, LiveDuel, Report},
    hash::{Entropy, Key},
    protocol::{Code, DuelState, Duellist, HostTerms, Outgoing},
};

pub struct Duelling {
    key: Key,
    entropy: Entropy,
    /// `Err` for what is no invitation's code.
    opened: Option<Result<Duellist, ()>>,
    /// Its JSON, as last saved.
    saved: String,
}

impl Duelling {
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
        if self.duellist().is_none_or(|open| *open.code() != code) {
            let saved = saved.and_then(|text| serde_json::from_str(unwrap(text, &self.key)?).ok());
            let terms = terms.map(|(digits, rounds)| HostTerms { digits, rounds });
            let mut duellist = saved.unwrap_or_else(|| Duellist::new(self.key, code, terms));
            duellist.start(&mut self.entropy, now);
            self.opened = Some(Ok(duellist));
        }
    }

    pub fn close(&mut self) {
        self.opened = None;
    }

    pub fn duellist(&self) -> Option<&Duellist> {
        self.opened.as_ref()?.as_ref().ok().filter(|duellist| !duellist.has_stopped())
    }

    pub fn play(&mut self, step: &DuelMove) {
        if let Some(Ok(duellist)) = &mut self.opened {
            duellist.play(step, &mut self.entropy);
        }
    }

    pub fn hear(&mut self, from: Key, state: &DuelState, now: Millis) {
        self.opened.iter_mut().flatten().for_each(|duellist| duellist.hear(from, state, now));
    }

    pub fn catch_up(&mut self) {
        self.opened.iter_mut().flatten().for_each(Duellist::catch_up);
    }

    pub fn advance(&mut self, now: Millis) -> Option<Outgoing> {
        self.opened.as_mut()?.as_mut().ok()?.advance(now)
    }

    /// Nothing once it has stopped: what is stored then belongs to the tab that took over.
    pub fn save(&mut self) -> Option<Report> {
        let duellist = self.duellist()?;
        let json = serde_json::to_string(duellist).ok().filter(|json| *json != self.saved)?;
        let (code, text) = (duellist.code().as_str().to_owned(), wrap(&json, &self.key));
        self.saved = json;
        Some(Report::SaveDuel { code, text })
    }

    pub fn view(&self, now: Millis) -> Option<LiveDuel> {
        Some(
            self.opened.as_ref()?.as_ref().map_or(LiveDuel::BadCode, |duellist| duellist.view(now)),
        )
    }
}
