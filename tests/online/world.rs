//! Real clients, each in a tab that does what the page and the worker do, on virtual time.

use std::collections::{BTreeMap, VecDeque};

use knobel::{
    engine::nim::{Game, Move, Position, Rules},
    online::{
        Client, Effect, Input, Moment,
        api::{
            Command, EndCause, Histogram, Match, Phase, Record, RelayTest, Report, SavedPlay,
            Settlement, View,
        },
        hash::sha256,
    },
};

use crate::relay::Relay;

#[derive(Clone, Default)]
pub struct Storage {
    pub key: Option<String>,
    pub saved: BTreeMap<String, String>,
    pub records: BTreeMap<String, Record>,
    pub duels: BTreeMap<String, String>,
    pub proven: Vec<String>,
}

pub struct Tab {
    pub client: Client,
    pub storage: Storage,
    pub comparisons: Vec<Option<Histogram>>,
    pub test: Option<RelayTest>,
    /// Nothing gets in or out, and the sockets do not notice.
    pub is_unplugged: bool,
    pub is_closed: bool,
    /// The relay behind each socket.
    pub sockets: BTreeMap<usize, usize>,
    pub connects: usize,
    /// What the device's clock shows beyond the world's.
    pub skew: i64,
    /// The world's time at which its monotonic clock showed 0. Sleep puts it off.
    pub origin: u64,
    view: Option<View>,
    /// The client's time and the monotonic time of the latest view.
    synced: (u64, u64),
    wake_at: Option<u64>,
}

enum Arrival {
    Opened,
    Closed,
    Frame(String),
}

pub struct World {
    pub tabs: Vec<Tab>,
    pub relays: Vec<Relay>,
    pub now: u64,
    /// Each with its tab and its socket.
    arrivals: VecDeque<(usize, usize, Arrival)>,
}

impl World {
    pub fn new(tabs: usize, relays: usize) -> Self {
        let relays = (0..relays).map(|_| Relay::default()).collect();
        let mut world =
            Self { tabs: Vec::new(), relays, now: 1_800_000_000_000, arrivals: VecDeque::new() };
        for _ in 0..tabs {
            world.open(Storage::default());
        }
        world
    }

    /// Tabs 0 and 1 after `plies` moves, then the tab that is to move, then the other.
    pub fn playing(relays: usize, plies: usize) -> (Self, usize, usize) {
        let mut world = Self::new(2, relays);
        (0..2).for_each(|tab| world.command(tab, Command::Seek));
        world.until(2_000, |world| (0..2).all(|tab| world.phase(tab) == Phase::Playing));
        (0..plies).for_each(|_| world.step([0, 1]));
        let mover = world.mover([0, 1]);
        (world, mover, 1 - mover)
    }

    pub fn open(&mut self, storage: Storage) -> usize {
        self.reopen(storage, None, 0)
    }

    fn reopen(&mut self, storage: Storage, shown: Option<String>, skew: i64) -> usize {
        let tab = self.tabs.len();
        let Storage { key, saved, records, proven, .. } = storage.clone();
        self.tabs.push(Tab {
            client: Client::new(sha256(&tab.to_be_bytes()).0),
            storage,
            comparisons: Vec::new(),
            test: None,
            is_unplugged: false,
            is_closed: false,
            sockets: BTreeMap::new(),
            connects: 0,
            skew,
            origin: self.now,
            view: None,
            synced: (0, 0),
            wake_at: None,
        });
        let saved = saved.into_iter().map(|(name, text)| SavedPlay { name, text }).collect();
        let records = records.into_values().collect();
        self.command(tab, Command::Start { key, saved, shown, records });
        self.command(tab, Command::Known { proven, site_lead: 0 });
        let urls = (0..self.relays.len()).map(|relay| format!("ws://relay.invalid/{relay}"));
        self.command(tab, Command::Relays(urls.collect()));
        tab
    }

    pub fn close(&mut self, tab: usize) {
        self.tabs[tab].is_closed = true;
        self.relays.iter_mut().for_each(|relay| relay.hang_up(tab));
    }

    /// Gives the tab that takes this one's place.
    pub fn reload(&mut self, tab: usize) -> usize {
        self.close(tab);
        let Tab { storage, skew, .. } = &self.tabs[tab];
        let next = self.reopen(storage.clone(), self.view(tab).saved_as.clone(), *skew);
        self.command(next, Command::Resume);
        next
    }

    pub fn stop_relay(&mut self, relay: usize) {
        self.relays[relay].is_down = true;
        for tab in 0..self.tabs.len() {
            self.arrive(tab, relay, Arrival::Closed);
        }
        self.deliver();
    }

    /// Returns when everything that follows at once has happened.
    pub fn command(&mut self, tab: usize, command: Command) {
        let command = serde_json::from_str(&serde_json::to_string(&command).unwrap()).unwrap();
        self.input(tab, Input::Command(command));
        self.deliver();
    }

    /// As if the first relay had sent it. Gives the number of effects.
    pub fn inject(&mut self, tab: usize, text: &str) -> usize {
        let effects = self.input(tab, Input::Frame { relay: 0, text });
        self.deliver();
        effects
    }

    fn input(&mut self, tab: usize, input: Input<'_>) -> usize {
        let wall = self.now.saturating_add_signed(self.tabs[tab].skew);
        let monotonic = self.now - self.tabs[tab].origin;
        let effects = self.tabs[tab].client.handle(input, Moment { wall, monotonic });
        let count = effects.len();
        effects.into_iter().for_each(|effect| self.perform(tab, effect));
        count
    }

    fn perform(&mut self, index: usize, effect: Effect) {
        let tab = &mut self.tabs[index];
        match effect {
            Effect::Connect { relay: socket, url } => {
                let relay = url.rsplit('/').next().unwrap().parse().unwrap();
                assert_eq!(tab.sockets.insert(socket, relay), None);
                tab.connects += 1;
                let is_down = self.relays[relay].is_down;
                self.arrive(index, relay, if is_down { Arrival::Closed } else { Arrival::Opened });
                if let Some(greeting) = self.relays[relay].greeting(index) {
                    self.arrive(index, relay, Arrival::Frame(greeting.to_string()));
                }
            }
            Effect::Close { relay } => {
                self.relays[tab.sockets.remove(&relay).unwrap()].hang_up(index)
            }
            Effect::Send { .. } if tab.is_unplugged => {}
            Effect::Send { relay, frame } => {
                let relay = tab.sockets[&relay];
                for (to, frame) in self.relays[relay].receive(index, &frame, self.now) {
                    self.arrive(to, relay, Arrival::Frame(frame.to_string()));
                }
            }
            Effect::WakeAt(time) => tab.wake_at = Some(tab.origin + time),
            Effect::Tell(Report::Time(time)) => tab.synced = (time, self.now - tab.origin),
            Effect::Tell(Report::View(view)) => tab.view = Some(*view),
            Effect::Tell(Report::Key(key)) => tab.storage.key = Some(key),
            Effect::Tell(Report::Save(it)) => _ = tab.storage.saved.insert(it.name, it.text),
            Effect::Tell(Report::Forget(name)) => _ = tab.storage.saved.remove(&name),
            Effect::Tell(Report::Record(it)) => _ = tab.storage.records.insert(it.id.clone(), it),
            Effect::Tell(Report::Comparison { others, .. }) => tab.comparisons.push(others),
            Effect::Tell(Report::SaveDuel { code, text }) => {
                _ = tab.storage.duels.insert(code, text)
            }
            Effect::Tell(Report::Proof { url, is_proven }) => {
                tab.storage.proven.retain(|other| *other != url);
                tab.storage.proven.extend(is_proven.then_some(url));
            }
            Effect::Tell(Report::Test(test)) => tab.test = Some(test),
        }
    }

    fn arrive(&mut self, tab: usize, relay: usize, arrival: Arrival) {
        let Tab { sockets, is_unplugged, is_closed, .. } = &self.tabs[tab];
        let socket = sockets.iter().find(|(_, to)| **to == relay && !is_unplugged && !is_closed);
        self.arrivals.extend(socket.map(|(&socket, _)| (tab, socket, arrival)));
    }

    fn deliver(&mut self) {
        while let Some((tab, relay, arrival)) = self.arrivals.pop_front() {
            match &arrival {
                Arrival::Opened => self.input(tab, Input::Opened { relay }),
                Arrival::Closed => self.input(tab, Input::Closed { relay }),
                Arrival::Frame(text) => self.input(tab, Input::Frame { relay, text }),
            };
        }
    }

    /// Ticks come only when a client has asked for them.
    pub fn wait(&mut self, duration: u64) {
        for _ in 0..duration / 10 {
            self.now += 10;
            for index in 0..self.tabs.len() {
                let tab = &mut self.tabs[index];
                if !tab.is_closed && tab.wake_at.take_if(|time| *time <= self.now).is_some() {
                    self.input(index, Input::Tick);
                    self.deliver();
                }
            }
        }
    }

    /// Gives the time that it took.
    #[track_caller]
    pub fn until(&mut self, limit: u64, is_done: impl Fn(&Self) -> bool) -> u64 {
        let start = self.now;
        while !is_done(self) {
            assert!(self.now < start + limit, "still waiting after {limit} ms");
            self.wait(10);
        }
        self.now - start
    }

    pub fn view(&self, tab: usize) -> &View {
        self.tabs[tab].view.as_ref().unwrap()
    }

    /// The time by which the page reads the view's clocks.
    pub fn time(&self, tab: usize) -> u64 {
        let Tab { origin, synced: (client, page), .. } = self.tabs[tab];
        client + (self.now - origin - page)
    }

    /// The time left on this tab's screen: its own, and the opponent's.
    pub fn clocks(&self, tab: usize) -> [u64; 2] {
        let game = self.game(tab);
        [game.my_clock, game.their_clock].map(|it| it.left(self.time(tab)))
    }

    pub fn phase(&self, tab: usize) -> Phase {
        self.view(tab).phase
    }

    pub fn game(&self, tab: usize) -> &Match {
        self.view(tab).game.as_ref().unwrap()
    }

    /// Whether this tab won, and why.
    pub fn result(&self, tab: usize) -> Option<(Option<bool>, EndCause)> {
        self.game(tab).outcome.map(|outcome| (outcome.won, outcome.reason))
    }

    pub fn mover(&self, [one, other]: [usize; 2]) -> usize {
        let game = self.game(one);
        if game.moves.len().is_multiple_of(2) == game.i_start { one } else { other }
    }

    /// Taking this many stones from the first heap that has any.
    pub fn take(&self, tab: usize, count: u32) -> Command {
        let Match { heaps, moves, .. } = self.game(tab);
        let start = Position::new(heaps.clone(), Rules::default()).unwrap();
        let moves: Vec<_> = moves.iter().map(|&(heap, count)| Move { heap, count }).collect();
        let game = Game::replay(start, &moves).unwrap();
        let heap = game.position().heaps().iter().position(|&heap| heap >= count).unwrap();
        Command::Move { ply: moves.len(), heap, count }
    }

    /// One move, which must show on the other screen without any time passing.
    #[track_caller]
    pub fn step(&mut self, tabs: [usize; 2]) {
        let (mover, plies) = (self.mover(tabs), self.game(tabs[0]).moves.len());
        self.command(mover, self.take(mover, 1));
        assert_eq!(tabs.map(|tab| self.game(tab).moves.len()), [plies + 1; 2]);
        self.wait(300);
    }

    /// Plays on to the last stone, and checks that both hold the same result.
    #[track_caller]
    pub fn finish(&mut self, tabs: [usize; 2]) {
        while self.phase(tabs[0]) == Phase::Playing {
            self.step(tabs);
        }
        let game = self.game(tabs[0]);
        let took_last = (game.moves.len() % 2 == 1) == game.i_start;
        let won = took_last != game.misere;
        let results = [won, !won].map(|won| Some((Some(won), EndCause::LastStone)));
        assert_eq!(tabs.map(|tab| self.result(tab)), results);
        let settlements = tabs.map(|tab| self.game(tab).outcome.unwrap().settlement);
        assert_eq!(settlements, [Settlement::Settled; 2]);
    }
}
