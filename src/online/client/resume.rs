//! Saving and resuming play. A save's text is `VERSION.CHECKSUM.JSON`. If there are several saves,
//! a tab chooses one.

use serde::{Deserialize, Serialize};

use super::time::Time;
use crate::online::{
    Millis,
    api::{Report, SavedPlay},
    hash::{Key, tagged},
    protocol::OngoingPlay,
};

const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    #[serde(flatten)]
    ongoing: OngoingPlay,
    #[serde(default)]
    written_at: Millis,
    /// See [`Time::lead`].
    #[serde(default)]
    lead: i64,
}

/// The checksum covers the player's key. If an import replaces the key, the old key's games are
/// refused.
pub fn wrap(json: &str, key: &Key) -> String {
    format!("{VERSION}.{:016x}.{json}", tagged("resume", &[&key.0, json.as_bytes()]).number())
}

pub fn unwrap<'a>(text: &'a str, key: &Key) -> Option<&'a str> {
    text.splitn(3, '.').nth(2).filter(|json| wrap(json, key) == text)
}

fn read(text: &str, key: &Key) -> Option<Snapshot> {
    serde_json::from_str(unwrap(text, key)?).ok()
}

/// Saved play that a tab can resume.
pub struct ResumablePlay {
    pub ongoing: OngoingPlay,
    /// The current time on the clock that the saved games used.
    pub now: Millis,
    /// The names of the saves that went into it.
    pub names: Vec<String>,
}

impl ResumablePlay {
    /// Chooses the save that the tab showed before, or else the most urgent one. The games of saves
    /// that hold only past games are added to it. Also returns the names of the saves that are no
    /// longer needed.
    pub fn choose(
        saved: Vec<SavedPlay>,
        shown: Option<&str>,
        key: &Key,
        wall: Millis,
    ) -> (Option<Self>, Vec<String>) {
        let (mut open, mut done) = (Vec::new(), Vec::new());
        for SavedPlay { name, text } in saved {
            let Some(Snapshot { ongoing, written_at, lead }) = read(&text, key) else { continue };
            let now = wall.saturating_add_signed(lead).max(written_at);
            match ongoing.worth_resuming(now) {
                Some(ongoing) => open.push(Self { ongoing, now, names: vec![name] }),
                None => done.push(name),
            }
        }
        let rank = |play: &Self| {
            (play.names.iter().any(|name| Some(name.as_str()) == shown), play.ongoing.urgency())
        };
        let best = (0..open.len()).max_by_key(|&index| rank(&open[index]));
        let chosen = best.map(|index| {
            let mut chosen = open.remove(index);
            for other in open.into_iter().filter(|other| other.ongoing.is_all_past()) {
                chosen.ongoing.adopt_past(other.ongoing);
                chosen.names.extend(other.names);
            }
            chosen
        });
        (chosen, done)
    }
}

/// Keeps what the page has stored in step with a tab's play.
#[derive(Default)]
pub struct Saver {
    /// The names of the saves that this tab may replace.
    names: Vec<String>,
    /// The play's JSON and the clock's lead, as last saved.
    saved: Option<(String, i64)>,
}

impl Saver {
    pub fn owning(names: Vec<String>) -> Self {
        Self { names, saved: None }
    }

    pub fn name(&self) -> Option<&String> {
        self.names.first()
    }

    pub fn save(&mut self, ongoing: Option<OngoingPlay>, key: &Key, time: Time) -> Vec<Report> {
        let json = ongoing.as_ref().and_then(|ongoing| serde_json::to_string(ongoing).ok());
        let content = json.map(|json| (json, time.lead));
        let is_news = content != self.saved;
        self.saved = content;
        let name = ongoing.as_ref().map(OngoingPlay::name);
        let save = ongoing.filter(|_| is_news).and_then(|ongoing| {
            let snapshot = Snapshot { ongoing, written_at: time.now, lead: time.lead };
            let text = wrap(&serde_json::to_string(&snapshot).ok()?, key);
            Some(Report::Save(SavedPlay { name: name.clone()?, text }))
        });
        let former = std::mem::replace(&mut self.names, name.into_iter().collect());
        let outdated = former.into_iter().filter(|name| !self.names.contains(name));
        save.into_iter().chain(outdated.map(Report::Forget)).collect()
    }
}
