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
        load_failure::LoadFailure,
        online::{lobby, proven, rated_games, restart_command, save_report, start_command},
        store::to_json,
    },
    online::{
        Millis,
        api::{Command, Histogram, Match, RelayTest, Report, View},
    },
    platform::{clock, loader},
    ui::{kit::watch, shell::Shell, worker::Worker},
};

thread_local! {
    static WORKER: Worker = Worker::new("online");
}

#[derive(Clone, Copy, Default)]
pub struct OnlineClient {
    view: RwSignal<Option<View>>,
    others: RwSignal<Option<Histogram>>,
    test: RwSignal<Option<RelayTest>>,
    failure: RwSignal<Option<LoadFailure>>,
    /// One moment on the worker's clock and on the page's.
    synced: RwSignal<(Millis, Millis)>,
}

impl OnlineClient {
    /// Starts the client from what is stored now, which connects to nothing. It ends with the view.
    pub fn start(shell: Shell) -> Self {
        Self::restart(shell, None)
    }

    /// Like [`start`](Self::start), for a tab that showed the saved play with this name.
    pub fn restart(shell: Shell, shown: Option<String>) -> Self {
        static LATEST: AtomicU32 = AtomicU32::new(0);
        let (client, number) = (Self::default(), LATEST.fetch_add(1, Ordering::Relaxed) + 1);
        let is_ongoing = Arc::new(AtomicBool::new(false));
        let was_ongoing = is_ongoing.clone();
        let hear = move |message: Result<String, LoadFailure>| {
            let message = message.map_err(|failure| client.failure.set(Some(failure)));
            let Some(report) = message.ok().and_then(|message| serde_json::from_str(&message).ok())
            else {
                return;
            };
            shell.store(|store| save_report(&report, clock::now(), store));
            match report {
                Report::Time(time) => client.synced.set((time, clock::monotonic())),
                Report::View(view) => {
                    is_ongoing.store(lobby::outlasts_screen(&view), Ordering::Relaxed);
                    client.view.set(Some(*view));
                }
                Report::Comparison { others, .. } => {
                    client.others.set(others);
                    send(&Command::Disconnect);
                }
                Report::Test(test) => client.test.set(Some(test)),
                _ => {}
            }
        };
        WORKER.with(|worker| worker.listen(Rc::new(hear)));
        send(&shell.store(|store| restart_command(shown, store)));
        // Another tab may finish a game meanwhile.
        let known = StoredValue::new(shell.store(rated_games));
        watch(move || {
            let games = shell.records(rated_games);
            if known.get_value() != games {
                known.set_value(games.clone());
                send(&Command::Merge(games));
            }
        });
        on_cleanup(move || {
            if LATEST.load(Ordering::Relaxed) == number {
                send(&if was_ongoing.load(Ordering::Relaxed) {
                    shell.store(start_command)
                } else {
                    Command::Disconnect
                });
            }
        });
        client
    }

    pub fn send(self, command: &Command) {
        send(command);
    }

    /// Names the relays that the player has agreed to.
    pub fn use_relays(self, shell: Shell, relays: Vec<String>) {
        let proven = shell.store(|store| proven(clock::now(), store));
        send(&Command::Known { proven, site_lead: loader::site_lead() as i64 });
        send(&Command::Relays(relays));
    }

    pub fn test(self) -> Option<RelayTest> {
        self.test.get()
    }

    pub fn view(self) -> Option<View> {
        self.view.get()
    }

    pub fn game(self) -> Option<Match> {
        self.view.with(|view| view.as_ref()?.game.clone())
    }

    /// The time on the clock that the view's times are given in.
    pub fn now(self) -> Millis {
        let (worker, page) = self.synced.get();
        worker + clock::monotonic().saturating_sub(page)
    }

    pub fn others(self) -> Option<Histogram> {
        self.others.get()
    }

    pub fn failure(self) -> Option<LoadFailure> {
        self.failure.get()
    }
}

fn send(command: &Command) {
    WORKER.with(|worker| worker.send(to_json(command)));
}
