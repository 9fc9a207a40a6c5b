//! One screen's use of the online worker.

use std::{
    rc::Rc,
    sync::atomic::{AtomicU32, Ordering},
};

use crate::app::{
    load_failure::LoadFailure,
    online::{lobby, proven, rated_games, restart_command, save_report, start_command},
    store::to_json,
};
use crate::online::{
    Millis,
    api::{Command, Histogram, Match, RelayTest, Report, View},
};
use crate::platform::{clock, loader};
use crate::ui::{prelude::*, worker::Worker};

thread_local! {
    static WORKER: Worker = Worker::new("online");
}

#[derive(Clone, Copy)]
pub struct OnlineClient {
    pub view: RwSignal<Option<View>>,
    pub others: RwSignal<Option<Histogram>>,
    pub test: RwSignal<Option<RelayTest>>,
    pub failure: RwSignal<Option<LoadFailure>>,
    /// One moment on the worker's clock and on the page's.
    synced: RwSignal<(Millis, Millis)>,
    records: Records,
}

impl OnlineClient {
    /// Starts the client from what is stored now, which connects to nothing. It ends with the component.
    pub fn start() -> Self {
        Self::restart(None)
    }

    /// Like [`start`](Self::start), for a tab that showed the saved play with this name.
    pub fn restart(shown: Option<String>) -> Self {
        static LATEST: AtomicU32 = AtomicU32::new(0);
        let (view, others, test, failure, synced) = Default::default();
        let (records, number) = (use_records(), LATEST.fetch_add(1, Ordering::Relaxed) + 1);
        let client = Self { view, others, test, failure, synced, records };
        WORKER.with(|worker| worker.listen(Rc::new(move |message| client.hear(message))));
        client.send(&records.with(|store| restart_command(shown, store)));
        // Another tab may finish a game meanwhile.
        let games = Memo::new(move |_| records.follow(rated_games));
        Effect::watch(
            move || games.get(),
            move |games, _, _| client.send(&Command::Merge(games.clone())),
            false,
        );
        on_cleanup(move || {
            if LATEST.load(Ordering::Relaxed) == number {
                let goes_on = view.read_untracked().as_ref().is_some_and(lobby::outlasts_screen);
                client.send(&if goes_on {
                    records.with(start_command)
                } else {
                    Command::Disconnect
                });
            }
        });
        client
    }

    /// Reports still come, and are saved, after the component has gone.
    fn hear(self, message: Result<String, LoadFailure>) {
        let message = message.map_err(|failure| self.failure.try_set(Some(failure)));
        let Some(report) = message.ok().and_then(|message| serde_json::from_str(&message).ok())
        else {
            return;
        };
        self.records.with(|store| save_report(&report, clock::now(), store));
        match report {
            Report::Time(time) => _ = self.synced.try_set((time, clock::monotonic())),
            Report::View(view) => _ = self.view.try_set(Some(*view)),
            Report::Comparison { others, .. } => {
                self.others.try_set(others);
                self.send(&Command::Disconnect);
            }
            Report::Test(test) => _ = self.test.try_set(Some(test)),
            _ => {}
        }
    }

    pub fn send(self, command: &Command) {
        WORKER.with(|worker| worker.send(to_json(command)));
    }

    /// Names the relays that the player has agreed to.
    pub fn use_relays(self, relays: Vec<String>) {
        let proven = self.records.with(|store| proven(clock::now(), store));
        self.send(&Command::Known { proven, site_lead: loader::site_lead() as i64 });
        self.send(&Command::Relays(relays));
    }

    /// `None` until the worker has reported.
    pub fn with_view<T>(self, read: impl FnOnce(&View) -> T) -> Option<T> {
        self.view.read().as_ref().map(read)
    }

    pub fn game(self) -> Option<Match> {
        self.with_view(|view| view.game.clone())?
    }

    /// The time on the clock that the view's times are given in.
    pub fn now(self) -> Millis {
        let (worker, page) = self.synced.get();
        worker + clock::monotonic().saturating_sub(page)
    }
}
