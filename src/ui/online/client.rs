//! One screen's use of the online worker.

use std::{
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
};

use leptos::prelude::*;

use crate::{
    app::{
        online::{rated_games, save_report, start_command},
        store::{from_json, to_json},
    },
    online::api::{Command, Histogram, Match, Phase, Report, View},
    ui::{context::use_records, reactive::effect, worker::Worker},
};

thread_local! {
    static WORKER: Worker = Worker::new("online");
}

#[derive(Clone, Copy, Default)]
pub struct OnlineClient {
    pub view: RwSignal<Option<View>>,
    pub others: RwSignal<Option<Histogram>>,
    pub has_failed: RwSignal<bool>,
}

impl OnlineClient {
    /// Starts from what is stored now, which connects to nothing. It ends with the view.
    pub fn start() -> Self {
        static LATEST: AtomicU32 = AtomicU32::new(0);
        let (client, records) = (Self::default(), use_records());
        let number = LATEST.fetch_add(1, Ordering::Relaxed) + 1;
        let is_playing = Arc::new(AtomicBool::new(false));
        let was_playing = is_playing.clone();
        let hear = move |message: Option<String>| {
            let Some(report) = message.as_deref().and_then(from_json) else {
                client.has_failed.try_set(true);
                return;
            };
            records.with(|store| save_report(&report, store));
            match report {
                Report::View(view) => {
                    is_playing.store(view.phase == Phase::Playing, Ordering::Relaxed);
                    client.view.try_set(Some(*view));
                }
                Report::Comparison { others, .. } => {
                    client.others.try_set(others);
                    client.send(&Command::Disconnect);
                }
                _ => {}
            }
        };
        WORKER.with(|worker| worker.listen(Rc::new(hear)));
        client.send(&records.with(start_command));
        // Another tab may finish a game meanwhile.
        let mut known = None;
        effect(move || {
            let games = records.follow(rated_games);
            if known.replace(games.clone()).is_some_and(|before| before != games) {
                client.send(&Command::Merge(games));
            }
        });
        on_cleanup(move || {
            // A slip of the thumb on Back must not resign, so a game is left as by a reload.
            if LATEST.load(Ordering::Relaxed) == number {
                client.send(&match was_playing.load(Ordering::Relaxed) {
                    true => records.with(start_command),
                    false => Command::Disconnect,
                });
            }
        });
        client
    }

    pub fn send(self, command: &Command) {
        WORKER.with(|worker| worker.send(to_json(command)));
    }

    /// Something about the view, once there is one.
    pub fn read<T>(self, read: impl FnOnce(&View) -> T) -> Option<T> {
        self.view.read().as_ref().map(read)
    }

    pub fn game(self) -> Option<Match> {
        self.read(|view| view.game.clone())?
    }
}

/// The client of the online screen that the caller is on.
pub fn use_client() -> OnlineClient {
    expect_context()
}
