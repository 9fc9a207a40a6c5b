//! A relay double: as much of NIP-01 as the client relies on.

use std::collections::BTreeMap;

use knobel::online::nostr::Event;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Relay {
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
            None => field == "limit",
        }
    })
}

impl Relay {
    pub fn hang_up(&mut self, tab: usize) {
        self.subscriptions.retain(|(owner, _), _| *owner != tab);
    }

    /// The frames that follow, each with its tab.
    pub fn receive(&mut self, tab: usize, frame: &str) -> Vec<(usize, Value)> {
        let parts: Vec<Value> = serde_json::from_str(frame).unwrap();
        let id = parts[1].as_str().unwrap_or_default().to_owned();
        match parts[0].as_str().unwrap() {
            "EVENT" => self.publish(tab, serde_json::from_value(parts[1].clone()).unwrap()),
            "REQ" => {
                let found = parts[2..].iter().flat_map(|filter| {
                    let newest = self.stored.iter().rev().filter(|event| matches(filter, event));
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

    fn publish(&mut self, tab: usize, event: Event) -> Vec<(usize, Value)> {
        assert!(event.has_right_id() && event.is_signed());
        self.log.push(event.clone());
        if let Some(reason) = self.refusal {
            return vec![(tab, json!(["OK", event.id, false, reason]))];
        }
        // It keeps replaced records too, as NIP-01 allows.
        if !event.is_ephemeral() {
            self.stored.push(event.clone());
        }
        let subscriptions = self.subscriptions.iter();
        subscriptions
            .filter(|(_, filters)| filters.iter().any(|filter| matches(filter, &event)))
            .map(|((tab, id), _)| (*tab, json!(["EVENT", id, event])))
            .chain([(tab, json!(["OK", event.id, true, ""]))])
            .collect()
    }
}
