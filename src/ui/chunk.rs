//! Code that loads on first use, and what stands in for anything that is not loaded.
//!
//! `scripts/split` moves all that only a `#[wasm_split]` function reaches into a file of its own.
//! Such a function hands out pointers to views, so once it has run they are called like any other.

use std::{pin::Pin, sync::OnceLock};

pub use leptos::wasm_split::{SplitLoaderError as LoadError, wasm_split};
use leptos::{prelude::*, task::spawn_local};

use super::kit::{Node, button, div, keep_focus, keyed, live, p, refusal};
use super::language;
use crate::{
    app::{load_failure::LoadFailure, text as t},
    platform::{loader, location},
};

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, LoadError>>>>;

pub struct Chunk<T> {
    load: fn() -> Loading<T>,
    views: OnceLock<T>,
}

/// A chunk that is not there yet, or results that are not read.
#[derive(Clone, Copy)]
pub struct Download(pub &'static dyn Fetch);

pub trait Fetch: Sync {
    /// Joins a download that is under way, and repeats one that has failed.
    fn fetch(&'static self) -> Loading<()>;
}

impl<T: Send + Sync> Fetch for Chunk<T> {
    fn fetch(&'static self) -> Loading<()> {
        Box::pin(async {
            let views = (self.load)().await?;
            // The rest of the wording has come with it.
            language::speak(t::spoken());
            _ = self.views.set(views);
            Ok(())
        })
    }
}

impl<T: Send + Sync> Chunk<T> {
    pub const fn new(load: fn() -> Loading<T>) -> Self {
        Self { load, views: OnceLock::new() }
    }

    pub fn get(&'static self) -> Result<&'static T, Download> {
        self.views.get().ok_or(Download(self))
    }

    /// Calls `then` once the chunk is there. A failure goes unremarked: whoever needs it asks again.
    pub fn prefetch(&'static self, then: fn(&T)) {
        match self.views.get() {
            Some(views) => then(views),
            None => Download(self).run(Box::new(move |_| self.views.get().map_or((), then))),
        }
    }
}

impl Download {
    fn run(self, ended: Box<dyn FnOnce(bool)>) {
        spawn_local(async move { ended(self.0.fetch().await.is_ok()) });
    }

    /// A failure goes unremarked.
    pub fn then(self, arrived: impl FnOnce() + 'static) {
        self.run(Box::new(move |is_there| _ = is_there.then(arrived)));
    }

    /// Stands in for the chunk's view, and calls `arrived` unless the player has left by then.
    pub fn view(self, arrived: impl Fn() + Send + Sync + 'static) -> Node {
        self.view_calling(Callback::new(move |()| arrived()))
    }

    fn view_calling(self, arrived: Callback<()>) -> Node {
        let has_failed = RwSignal::new(false);
        div("contents").child(live(move || {
            keep_focus(".waiting, .waited button");
            if has_failed.get() {
                let failure = failure_of(loader::chunk_error());
                return not_loaded("go", t::could_not_load(), failure, move || {
                    has_failed.set(false)
                });
            }
            self.run(Box::new(move |is_there| match is_there {
                true => _ = arrived.try_run(()),
                false => has_failed.set(true),
            }));
            waiting()
        }))
    }
}

/// Like [`keyed`], for a view that may have to wait for a chunk. `meanwhile` surrounds the wait.
pub fn keyed_with_chunks(
    key: impl Fn() -> bool + Send + 'static,
    view: impl Fn(bool) -> Result<Node, Download> + Clone + Send + 'static,
    meanwhile: impl Fn(Node) -> Node + Clone + Send + 'static,
) -> AnyView {
    let arrived = Trigger::new();
    let key = move || {
        arrived.track();
        key()
    };
    keyed(key, move |&key| {
        view(key).unwrap_or_else(|download| meanwhile(download.view(move || arrived.notify())))
    })
}

/// A part of a screen that may have to wait for a chunk.
pub fn when_loaded(view: Box<dyn Fn() -> Result<Node, Download> + Send>) -> Node {
    let arrived = Trigger::new();
    div("contents").child(live(move || {
        arrived.track();
        view().unwrap_or_else(|download| download.view(move || arrived.notify()))
    }))
}

pub fn waiting() -> Node {
    p("soft waiting", t::loading()).attr("tabindex", "-1").role("status")
}

pub fn failure_of(error: js_sys::Error) -> LoadFailure {
    LoadFailure { cause: error.name().into(), detail: error.message().into() }
}

/// Says what is lost and why, and offers another try on a button of this class. A reload also
/// mends the case that the host has a newer build by now.
pub fn not_loaded(
    class: &str,
    loss: String,
    failure: LoadFailure,
    retry: impl Fn() + Send + Sync + 'static,
) -> Node {
    let retry = button(class, t::load_again(), retry);
    let reload = button("quiet", t::reload(), location::reload);
    div("card waited")
        .child(refusal(failure.explain(&loss)))
        .child(p("soft", failure.detail))
        .child(div("row").child(retry).child(reload))
}
