//! Code that loads on first use.
//!
//! `scripts/split` moves all that only a `#[wasm_split]` function reaches into a file of its own.
//! Such a function hands out pointers to views, so once it has run they are called like any other.

use std::{
    pin::Pin,
    sync::{LazyLock, OnceLock},
};

pub use leptos::wasm_split::{SplitLoaderError as LoadError, wasm_split};
use leptos::{prelude::*, task::spawn_local};

type Loading<T> = Pin<Box<dyn Future<Output = Result<T, LoadError>>>>;

pub struct Chunk<T> {
    load: fn() -> Loading<T>,
    views: OnceLock<T>,
    arrived: LazyLock<ArcTrigger>,
}

/// A chunk, whatever it holds.
pub trait Fetch: Sync {
    /// Joins a download that is under way, and repeats one that has failed.
    fn fetch(&'static self) -> Loading<()>;
}

impl dyn Fetch {
    /// `ended` hears whether the chunk is there.
    pub fn fetch_then(&'static self, ended: Box<dyn FnOnce(bool)>) {
        spawn_local(async move { ended(self.fetch().await.is_ok()) });
    }
}

impl<T: Send + Sync> Fetch for Chunk<T> {
    fn fetch(&'static self) -> Loading<()> {
        Box::pin(async {
            if self.views.set((self.load)().await?).is_ok() {
                self.arrived.notify();
            }
            Ok(())
        })
    }
}

impl<T: Send + Sync> Chunk<T> {
    pub const fn new(load: fn() -> Loading<T>) -> Self {
        Self { load, views: OnceLock::new(), arrived: LazyLock::new(ArcTrigger::new) }
    }

    /// While the chunk is missing, the caller runs again when it arrives.
    pub fn get(&'static self) -> Result<&'static T, &'static dyn Fetch> {
        self.views.get().ok_or_else(|| {
            self.arrived.track();
            self as &dyn Fetch
        })
    }

    /// Calls `then` once the chunk is there. A failure goes unremarked: whoever needs it asks again.
    pub fn prefetch(&'static self, then: fn(&T)) {
        match self.views.get() {
            Some(views) => then(views),
            None => {
                <dyn Fetch>::fetch_then(self, Box::new(move |_| self.views.get().map_or((), then)))
            }
        }
    }
}
