//! A live duel on this device: its record, and what its screen shows.

use serde::{Deserialize, Serialize};

use super::lobby;
use crate::{
    app::{
        bulls::{DuelLink, DuelPhase, Notes},
        store::{LIVE_DUEL, Store},
        text as t,
    },
    engine::bulls::{
        Length,
        duel::{NextAction, Seat},
    },
    online::{
        Millis,
        api::{Command, LiveDuel, LiveMatch, View},
        hash::Entropy,
        protocol::{Code, SETTLING},
    },
};

const ME: Seat = Seat::First;

/// A live duel's record. It is kept for as long as relays are asked to keep a result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LiveRecord {
    at: Millis,
    /// The relays that the invitation names.
    relays: String,
    /// The digits and rounds, if this device is the host.
    terms: Option<(usize, usize)>,
    /// The online client's saved state, which only the client reads.
    pub(super) saved: Option<String>,
    opponent: Option<String>,
    is_my_turn: bool,
    is_over: bool,
    /// The player's notes, after the numbers of the match and the round that they belong to.
    notes: Option<(u32, usize, Vec<u32>)>,
}

fn key(code: &str) -> Option<String> {
    Code::parse(code).map(|code| format!("{LIVE_DUEL}{}", code.as_str()))
}

impl LiveRecord {
    pub fn of(code: &str, store: &mut Store) -> Self {
        key(code).and_then(|key| store.read(&key)).unwrap_or_default()
    }

    pub(super) fn change(code: &str, store: &mut Store, change: impl FnOnce(&mut Self)) {
        let mut record = Self::of(code, store);
        change(&mut record);
        key(code).inspect(|key| store.write(key, &record));
    }

    /// Makes this device the host of a new duel. Both players use the link that is returned.
    pub fn host(
        length: Length,
        rounds: u32,
        secret: [u8; 32],
        at: Millis,
        store: &mut Store,
    ) -> DuelLink {
        let code = Code::generate(&mut Entropy::new(secret)).as_str().to_owned();
        let terms = Some((length.digits(), rounds as usize));
        Self::change(&code, store, |record| *record = Self { at, terms, ..Self::default() });
        DuelLink::Live { code, relays: String::new() }
    }

    pub fn is_host(&self) -> bool {
        self.terms.is_some()
    }

    pub fn open_command(self, code: &str) -> Command {
        Command::OpenDuel { code: code.to_owned(), terms: self.terms, saved: self.saved }
    }

    /// Notes how the duel stands, for the list.
    pub fn follow(code: &str, relays: &str, duel: &LiveDuel, at: Millis, store: &mut Store) {
        let live = match duel {
            LiveDuel::Playing(live) => Some(live),
            LiveDuel::Inviting | LiveDuel::Joining | LiveDuel::Unanswered => None,
            LiveDuel::Taken => return Self::remove(code, store),
            LiveDuel::BadCode | LiveDuel::Elsewhere => return,
        };
        Self::change(code, store, |record| {
            (record.at, record.relays) = (at, relays.to_owned());
            record.opponent = live.map(|live| live.opponent.clone());
            record.is_my_turn = live.is_some_and(|live| live.is_my_turn);
            record.is_over = live.is_some_and(|live| live.ending.is_some());
        });
    }

    /// Withdraws an invitation that nobody has taken up.
    pub fn cancel(code: &str, store: &mut Store) {
        if Self::of(code, store).opponent.is_none() {
            Self::remove(code, store);
        }
    }

    pub fn remove(code: &str, store: &mut Store) {
        key(code).inspect(|key| store.erase(key));
    }

    pub fn notes(&self, number: u32, round: usize) -> Notes {
        let notes = self.notes.as_ref().filter(|notes| (notes.0, notes.1) == (number, round));
        notes.and_then(|(.., notes)| Notes::decode(notes)).unwrap_or_default()
    }

    pub fn save_notes(code: &str, number: u32, round: usize, notes: Notes, store: &mut Store) {
        Self::change(code, store, |record| record.notes = Some((number, round, notes.encode())));
    }

    /// Lists either the finished duels or those under way, each with its title and status. Old
    /// records are erased.
    pub fn listed(are_over: bool, now: Millis, store: &mut Store) -> Vec<(DuelLink, [String; 2])> {
        let mut listed = Vec::new();
        for key in store.keys(LIVE_DUEL) {
            let code = key[LIVE_DUEL.len()..].to_owned();
            let Self { at, relays, opponent, is_my_turn, is_over, .. } = Self::of(&code, store);
            let state = match &opponent {
                _ if at + SETTLING < now => {
                    store.erase(&key);
                    continue;
                }
                _ if is_over != are_over => continue,
                _ if is_over => t::duel_finished(),
                None => t::duel_not_begun(),
                Some(_) if is_my_turn => t::duel_your_turn(),
                Some(name) => t::duel_their_turn(name),
            };
            let title = opponent.unwrap_or_else(t::duel_invitation);
            listed.push((
                DuelLink::Live { code, relays },
                [title, [state, t::duel_live()].join(" · ")],
            ));
        }
        listed
    }
}

/// The current phase. `seen` is the number of finished rounds that the player has moved on from.
pub fn phase(live: &LiveMatch, seen: usize) -> DuelPhase {
    let round = live.checked_rounds;
    let has_set = live.duel.boards(ME.other()).len() > round;
    match live.duel.next_action(ME) {
        _ if live.ending.is_some() => DuelPhase::Over,
        _ if seen < round && !has_set => DuelPhase::Interlude(round - 1),
        NextAction::Set(due) if due == round => DuelPhase::Secret(ME, round),
        _ if live.duel.board(ME, round).is_some() => DuelPhase::Guessing(ME, round),
        _ => DuelPhase::Waiting,
    }
}

/// Why the player cannot guess now.
pub fn hold_up(live: &LiveMatch) -> Option<String> {
    let name = &live.opponent;
    match &live.unanswered {
        _ if live.is_my_turn || live.ending.is_some() => None,
        Some(guess) => Some(t::duel_awaiting_clue(guess)),
        None if live.duel.rounds_played() > live.checked_rounds => Some(t::duel_awaiting_secret()),
        None if live.duel.board(ME, live.checked_rounds).is_none() => Some(t::duel_choosing(name)),
        None => Some(t::duel_their_turn(name)),
    }
}

pub fn may_leave(duel: &LiveDuel) -> bool {
    matches!(duel, LiveDuel::Playing(live) if live.ending.is_none())
}

/// The notice that is shown while one side cannot be reached.
pub fn trouble(view: &View) -> Option<String> {
    let Some(LiveDuel::Playing(live)) = &view.duel else { return None };
    match lobby::relay_trouble(view) {
        _ if live.ending.is_some() => None,
        Some(_) => Some(t::duel_cut_off()),
        None => live.is_opponent_quiet.then(|| t::duel_quiet(&live.opponent)),
    }
}

/// What the player is waiting for before the duel begins.
pub fn wait(view: &View) -> String {
    lobby::relay_trouble(view).unwrap_or_else(|| match view.duel {
        Some(LiveDuel::Inviting) => t::awaiting_guest(),
        Some(LiveDuel::Unanswered) => t::host_silent(),
        _ => t::joining(),
    })
}

/// Why there is no duel on this screen.
pub fn setback(duel: &LiveDuel) -> Option<String> {
    match duel {
        LiveDuel::Taken => Some(t::invitation_taken()),
        LiveDuel::BadCode => Some(t::not_an_invitation()),
        LiveDuel::Elsewhere => Some(t::game_elsewhere()),
        _ => None,
    }
}

/// The rematch button's label, and whether it can be pressed.
pub fn rematch(live: &LiveMatch) -> (String, bool) {
    match live.offers_rematch {
        [true, _] => (t::rematch_offered(), false),
        [false, true] => (t::accept_rematch(), true),
        [false, false] => (t::duel_rematch(), true),
    }
}
