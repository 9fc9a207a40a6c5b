//! Export, import, and making room.

use std::cell::RefCell;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    kit::{Node, button, card, div, el, input_of, live, p, refusal},
    shell::Shell,
};
use crate::{
    app::{
        backup::{self, ImportError, Imported, Pace},
        store::{ONLINE_KEY, Store},
        text as t,
    },
    platform::{document, files, timer},
};

const FILE_NAME: &str = "knobel.json";

thread_local! {
    /// An import's report, on its way to the screen that shows the imported settings.
    static IMPORTED: RefCell<Option<Imported>> = const { RefCell::new(None) };
}

impl Pace for Shell {
    fn with_store<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        self.store(action)
    }

    fn pause(self) -> impl Future<Output = ()> {
        timer::pause(0)
    }
}

/// An export, an import or a thinning. With storage full each takes seconds, so one runs at a time.
#[derive(Clone, Copy)]
struct Work {
    shell: Shell,
    is_running: RwSignal<bool>,
}

impl Work {
    fn run(self, work: impl Future<Output = ()> + 'static) {
        if !self.is_running.get() {
            self.is_running.set(true);
            spawn_local(async move {
                work.await;
                self.is_running.try_set(false);
                self.shell.read_results_in_slices();
            });
        }
    }
}

pub fn panel(shell: Shell) -> Node {
    let report = RwSignal::new(IMPORTED.take().map(Ok::<_, String>));
    let work = Work { shell, is_running: RwSignal::new(false) };
    let export = move || {
        work.run(async move {
            let mut file = files::Pieces::default();
            backup::export(shell, |piece| file.push(piece)).await;
            if file.save(FILE_NAME).is_err() {
                report.try_set(Some(Err(t::export_failed())));
            }
        })
    };
    let chooser = el("input", "").id("import").attr("type", "file").attr("hidden", "").on(
        "change",
        move |event| {
            let Some(input) = input_of(&event) else { return };
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // Otherwise the same file could not be chosen twice in a row.
            input.set_value("");
            work.run(async move {
                match import(shell, file).await {
                    Ok(_) if report.is_disposed() => {}
                    Ok(imported) => {
                        IMPORTED.set(Some(imported));
                        // The new screen then stays where this one is scrolled to.
                        document::focus("#choose-file");
                        shell.show_again();
                    }
                    Err(error) => _ = report.try_set(Some(Err(error.explain()))),
                }
            });
        },
    );
    let choose = || document::find("#import").iter().for_each(web_sys::HtmlElement::click);
    let buttons = div("row")
        .child(button("plain grow", t::export(), export))
        .child(button("plain grow", t::import(), choose).id("choose-file"));
    card(t::your_data())
        .child(p("soft", t::your_data_stays()))
        .child(live(move || {
            shell
                .records(|store| store.contains(ONLINE_KEY))
                .then(|| p("warn", t::export_holds_key()))
        }))
        .child(buttons)
        .child(chooser)
        .child(live(move || {
            work.is_running.get().then(|| p("soft late", t::working_on_data()).role("status"))
        }))
        .child(live(move || report.get().map(|report| report.map_or_else(refusal, summary))))
        .child(thinning(work))
}

async fn import(shell: Shell, file: File) -> Result<Imported, ImportError> {
    backup::check_size(file.size() as u64)?;
    let text = files::text_of(file.into()).await.ok_or(ImportError::Unreadable)?;
    shell.pause().await;
    let imported = backup::import(&text, shell).await?;
    shell.pause().await;
    shell.fetch_saved_lang().await;
    shell.records_changed();
    Ok(imported)
}

fn summary(imported: Imported) -> Node {
    let notes = imported.notes.iter().map(|note| p("", note.explain()));
    div("titled").role("alert").child(p("good", imported.counts())).children(notes)
}

fn thinning(work: Work) -> AnyView {
    let (shell, is_done) = (work.shell, RwSignal::new(false));
    let thin_out = move || {
        work.run(async move {
            is_done.try_set(backup::thin_out(shell).await.is_ok());
            shell.records_changed();
        })
    };
    live(move || match shell.records(backup::thinnable) {
        0 => is_done.get().then(|| p("good", t::thinned_out()).role("alert")),
        old => Some(div("stack").child(p("soft", t::thin_out_help(old))).child(button(
            "plain",
            t::thin_out(),
            thin_out,
        ))),
    })
}
