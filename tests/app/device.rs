//! A device's storage, shared by its tabs, and shortcuts for playing on it.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    ops::Range,
    pin::pin,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    task::{Context, Poll, Waker},
};

use knobel::{
    app::{
        backup::{self, ImportError, Imported, WithKey},
        base::seed::Seed,
        base::{day::Day, visit::Visit},
        bulls::{BullsRound, BullsSetup},
        nim::{Board, NimRound, NimSetup, Pick},
        pausing::PausingStore,
        round::Round,
        routes::{Link, Route},
        saved_rounds,
        store::{Blocked, NoRoom, Record, Storage, Store, Stored, WriteError},
        tasks::{ClassTable, CodeImport, TaskSet},
    },
    engine::takeaway::Move,
};

#[derive(Clone, Default)]
pub struct Device {
    items: Arc<Mutex<BTreeMap<String, String>>>,
    /// The most bytes that it holds.
    pub quota: Arc<Mutex<Option<usize>>>,
    /// The writes that it refuses, counted from the next one.
    pub failing: Arc<Mutex<Range<usize>>>,
    pub is_blocked: Arc<AtomicBool>,
    reads: Arc<AtomicU64>,
}

impl Device {
    pub fn tab(&self) -> Store {
        Store::new(Some(Box::new(self.clone())))
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.lock().unwrap().clone()
    }

    /// Another device with the same items.
    pub fn copy(&self) -> Self {
        Self { items: Arc::new(Mutex::new(self.items())), ..Self::default() }
    }

    pub fn reads(&self) -> u64 {
        self.reads.load(Ordering::Relaxed)
    }

    fn answer<T>(&self, value: impl FnOnce() -> T) -> Result<T, Blocked> {
        if self.is_blocked.load(Ordering::Relaxed) { Err(Blocked) } else { Ok(value()) }
    }

    pub fn put(&self, key: &str, value: &str) {
        self.items.lock().unwrap().insert(key.to_owned(), value.to_owned());
    }
}

/// It never waits, and calls the function in each pause.
#[derive(Clone, Copy)]
pub struct Hurry<'a, 'b>(pub &'a RefCell<&'b mut Store>, pub &'a dyn Fn());

impl PausingStore for Hurry<'_, '_> {
    fn with_store<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        action(&mut self.0.borrow_mut())
    }

    async fn pause(self) {
        self.1();
    }
}

pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => unreachable!(),
    }
}

/// With the secret key.
pub fn export(store: &mut Store) -> String {
    export_as(WithKey(true), store)
}

pub fn export_as(with_key: WithKey, store: &mut Store) -> String {
    let mut file = String::new();
    at_once(backup::export(with_key, Hurry(&RefCell::new(store), &|| ()), |piece| file += piece));
    file
}

pub fn import(file: &str, store: &mut Store) -> Result<Imported, ImportError> {
    at_once(backup::import(file, seed().today, Hurry(&RefCell::new(store), &|| ())))
}

pub fn take_codes(set: u32, text: &str, store: &mut Store) -> CodeImport {
    at_once(CodeImport::of_text(set, text, Hurry(&RefCell::new(store), &|| ())))
}

pub fn class_table(id: u32, set: Option<TaskSet>, store: &mut Store) -> ClassTable {
    at_once(ClassTable::of(id, set, Hurry(&RefCell::new(store), &|| ())))
}

pub fn thin_out(store: &mut Store) -> Result<(), NoRoom> {
    at_once(backup::thin_out(Hurry(&RefCell::new(store), &|| ())))
}

impl Storage for Device {
    fn get(&self, key: &str) -> Result<Option<Stored>, Blocked> {
        self.reads.fetch_add(1, Ordering::Relaxed);
        let text = self.answer(|| self.items.lock().unwrap().get(key).cloned())?;
        Ok(text.map(|text| serde_json::from_str(&text).map_err(|_| text)))
    }

    fn set(&mut self, key: &str, record: &Record) -> Result<(), WriteError> {
        let (value, mut failing) = (
            &self.answer(|| serde_json::to_string(record).unwrap())?,
            self.failing.lock().unwrap(),
        );
        let fails = failing.contains(&0);
        *failing = failing.start.saturating_sub(1)..failing.end.saturating_sub(1);
        let is_too_much = |quota| {
            let others = self.items().into_iter().filter(|(other, _)| other != key);
            others.map(|(_, value)| value.len()).sum::<usize>() + value.len() > quota
        };
        if fails || self.quota.lock().unwrap().is_some_and(is_too_much) {
            return Err(WriteError::Full);
        }
        self.put(key, value);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Blocked> {
        self.answer(|| _ = self.items.lock().unwrap().remove(key))
    }

    /// Backwards, since a browser keeps no order.
    fn keys(&self, start: &str) -> Result<Vec<String>, Blocked> {
        self.answer(|| {
            self.items().into_keys().rev().filter(|key| key.starts_with(start)).collect()
        })
    }

    fn count(&self) -> Result<usize, Blocked> {
        self.answer(|| self.items().len())
    }
}

/// A later time and another seed with each call.
pub fn seed() -> Seed {
    static CALLS: AtomicU64 = AtomicU64::new(1);
    let call = CALLS.fetch_add(1, Ordering::Relaxed);
    Seed {
        today: Day::new(2026, 3, 29).unwrap(),
        minutes: 720,
        now: 1_800_000_000_000 + call,
        random: call,
    }
}

pub fn nim_setup(query: &str) -> NimSetup {
    match Link::parse(&format!("game=nim&{query}")).route {
        Ok(Route::Nim(setup)) => setup,
        other => panic!("{query}: {other:?}"),
    }
}

pub fn bulls_setup(query: &str) -> BullsSetup {
    match Link::parse(&format!("game=bulls&{query}")).route {
        Ok(Route::Bulls(setup)) => setup,
        other => panic!("{query}: {other:?}"),
    }
}

pub fn nim(query: &str, tab: &mut Store) -> NimRound {
    saved_rounds::open::<NimRound>(&nim_setup(query), None, seed(), tab)
}

pub fn bulls(query: &str, tab: &mut Store) -> BullsRound {
    saved_rounds::open::<BullsRound>(&bulls_setup(query), None, seed(), tab)
}

pub fn play(round: &mut NimRound, step: Move, tab: &mut Store) {
    assert_eq!(round.act(seed().now, tab, |round| round.play(step)), Some(Ok(())));
}

pub fn picking(board: Board, heap: usize, count: u32) -> Board {
    let hand = board.hand.holding(Some(Pick::Move(Move::new(heap, count))));
    let made_in = board.position().clone();
    board.with_hand(Some((made_in, hand)))
}

/// Plays to the end: perfectly, or always taking one.
pub fn finish_nim(round: &mut NimRound, perfectly: bool, tab: &mut Store) {
    while !round.is_over() {
        let position = round.seated().game.position();
        let win = position.winning_moves().pop().filter(|_| perfectly);
        let step = round.bot_move().or(win).or(position.moves().next()).unwrap();
        round.act(0, tab, |round| round.add_thinking(1000));
        play(round, step, tab);
    }
}

pub fn guess_secret(round: &mut BullsRound, tab: &mut Store) -> bool {
    round.act(seed().now, tab, |round| round.game.guess(round.game.secret())).is_some()
}

pub fn visit() -> Visit {
    Visit { page: "https://knobel.test/".into(), is_embedded: false, today: seed().today }
}
