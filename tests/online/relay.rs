//! A relay double: as much of NIP-01 and NIP-42 as the client relies on.

use std::collections::BTreeMap;

use knobel::online::nostr::Event;
use serde_json::{Value, json};

use crate::policy::{Limits, Policy};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Login {
    Optional,
    ToWrite,
    ToRead,
    /// As `ToRead`, and it admits nobody.
    Members,
}

#[derive(Default)]
pub struct Relay {
    pub limits: Limits,
    pub login: Option<Login>,
    pub logged_in: Vec<usize>,
    /// Drops each `REQ`, with this frame as its only answer.
    pub drops_requests: Option<Option<&'static str>>,
    /// Accepts events, and passes none on.
    pub is_mute: bool,
    pub blocked_kinds: Vec<u16>,
    /// Stores them, and serves them to nobody.
    pub private_kinds: Vec<u16>,
    pub is_down: bool,
    /// Refuses events, for this reason.
    pub refusal: Option<&'static str>,
    pub stored: Vec<Event>,
    /// Every event that it was sent.
    pub log: Vec<Event>,
    /// Filters by tab and subscription id.
    subscriptions: BTreeMap<(usize, String), Vec<Value>>,
}

fn matches(filter: &Value, event: &Event) -> bool {
    filter.as_object().unwrap().iter().all(|(field, wanted)| {
        let has = |value: Value| wanted.as_array().unwrap().contains(&value);
        match field.strip_prefix('#') {
            Some(name) => event.tags.iter().any(|tag| tag[0] == name && has(json!(tag[1]))),
            None if field == "kinds" => has(json!(event.kind)),
            None if field == "ids" => has(json!(event.id)),
            None => field == "limit",
        }
    })
}

impl Relay {
    pub fn hang_up(&mut self, tab: usize) {
        self.subscriptions.retain(|(owner, _), _| *owner != tab);
    }

    pub fn greeting(&self, tab: usize) -> Option<Value> {
        self.login.map(|_| json!(["AUTH", format!("challenge {tab}")]))
    }

    /// The frames that follow, each with its tab.
    pub fn receive(&mut self, tab: usize, frame: &str, now: u64) -> Vec<(usize, Value)> {
        let parts: Vec<Value> = serde_json::from_str(frame).unwrap();
        let id = parts[1].as_str().unwrap_or_default().to_owned();
        if self.limits.drops(parts[1]["pubkey"].as_str(), now) {
            return vec![(tab, json!(["NOTICE", "rate limited"]))];
        }
        let login = self.login.filter(|_| !self.logged_in.contains(&tab));
        let event = || serde_json::from_value::<Event>(parts[1].clone()).unwrap();
        match parts[0].as_str().unwrap() {
            "AUTH" => vec![(tab, self.log_in(tab, &event()))],
            "EVENT" if login.is_some_and(|login| login != Login::Optional) => {
                vec![(tab, json!(["OK", event().id, false, "auth-required: log in first"]))]
            }
            "EVENT" => self.publish(tab, event(), now),
            "REQ" if matches!(login, Some(Login::ToRead | Login::Members)) => {
                vec![(tab, json!(["CLOSED", id, "auth-required: log in first"]))]
            }
            "REQ" if self.drops_requests.is_some() => {
                let answer = self.drops_requests.flatten();
                Vec::from_iter(answer.map(|frame| (tab, serde_json::from_str(frame).unwrap())))
            }
            "REQ" => {
                let found = parts[2..].iter().flat_map(|filter| {
                    let served = self
                        .stored
                        .iter()
                        .filter(|event| !self.private_kinds.contains(&event.kind));
                    let newest = served.rev().filter(|event| matches(filter, event));
                    newest.take(filter["limit"].as_u64().unwrap() as usize)
                });
                let frames = found.map(|event| json!(["EVENT", id, event]));
                let frames = frames.chain([json!(["EOSE", id])]).map(|it| (tab, it)).collect();
                self.subscriptions.insert((tab, id), parts[2..].to_vec());
                frames
            }
            _ => {
                self.subscriptions.remove(&(tab, id));
                Vec::new()
            }
        }
    }

    fn log_in(&mut self, tab: usize, event: &Event) -> Value {
        assert!(event.has_right_id() && event.is_signed() && event.kind == 22242);
        assert_eq!(event.tag("challenge"), Some(&format!("challenge {tab}")));
        assert!(event.tag("relay").unwrap().starts_with("ws://relay.invalid/"));
        if self.login == Some(Login::Members) {
            return json!(["OK", event.id, false, "restricted: members only"]);
        }
        self.logged_in.push(tab);
        json!(["OK", event.id, true, ""])
    }

    fn publish(&mut self, tab: usize, event: Event, now: u64) -> Vec<(usize, Value)> {
        assert!(event.has_right_id() && event.is_signed());
        self.log.push(event.clone());
        let blocked =
            self.blocked_kinds.contains(&event.kind).then_some("blocked: kind not allowed");
        if let Some(reason) = self.refusal.or(blocked).or_else(|| self.limits.refusal(&event, now))
        {
            return vec![(tab, json!(["OK", event.id, false, reason]))];
        }
        // It keeps replaced records too, as NIP-01 allows.
        if !event.is_ephemeral() {
            self.stored.push(event.clone());
        }
        let is_acknowledged = self.limits.policy != Policy::RsRelay || !event.is_ephemeral();
        let subscriptions = self.subscriptions.iter().filter(|_| !self.is_mute);
        subscriptions
            .filter(|(_, filters)| filters.iter().any(|filter| matches(filter, &event)))
            .map(|((tab, id), _)| (*tab, json!(["EVENT", id, event])))
            .chain(is_acknowledged.then(|| (tab, json!(["OK", event.id, true, ""]))))
            .collect()
    }
}
