//! Export, import, and making room.

use std::sync::LazyLock;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    kit::{Node, button, card, div, el, input_of, live, once_drawn, p, refusal},
    shell::Shell,
};
use crate::{
    app::{
        backup::{self, ImportError, Imported, Origin, WithKey},
        pausing::PausingStore,
        store::ONLINE_KEY,
        text as t,
    },
    platform::{clock, document, files},
};

const FILE_NAME: &str = "knobel.json";

/// An export, an import or a thinning. With storage full each takes seconds, and outlasts the screen.
#[derive(Clone, Default)]
struct Work {
    is_running: bool,
    /// Until a screen that has shown it is left.
    outcome: Option<Result<Imported, String>>,
    /// The screen is only being drawn anew, with the imported settings.
    is_redrawing: bool,
}

static WORK: LazyLock<ArcRwSignal<Work>> = LazyLock::new(ArcRwSignal::default);

/// One at a time.
fn run(shell: Shell, work: impl Future<Output = Option<Result<Imported, String>>> + 'static) {
    if WORK.get_untracked().is_running {
        return;
    }
    WORK.set(Work { is_running: true, ..Work::default() });
    spawn_local(async move {
        let outcome = work.await;
        // The new screen then stays where this one is scrolled to.
        let is_redrawing = matches!(outcome, Some(Ok(_))) && document::focus("#choose-file");
        WORK.set(Work { is_running: false, outcome, is_redrawing });
        if is_redrawing {
            shell.show_again();
        }
        shell.read_results_in_slices();
    });
}

pub fn panel(shell: Shell) -> Node {
    on_cleanup(|| {
        WORK.update(|work| {
            if !std::mem::take(&mut work.is_redrawing) {
                work.outcome = None;
            }
        })
    });
    let with_key = RwSignal::new(false);
    let export = move || {
        let with_key = WithKey(with_key.get());
        run(shell, async move {
            let mut file = files::Pieces::default();
            backup::export(with_key, shell, |piece| file.push(piece)).await;
            file.save(FILE_NAME).err().map(|_| Err(t::export_failed()))
        })
    };
    let take_file = move |event| {
        let Some(input) = input_of(&event) else { return };
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise the same file could not be chosen twice in a row.
        input.set_value("");
        run(shell, async move { Some(import(shell, file).await.map_err(|error| error.explain())) });
    };
    let chooser = el("input", "")
        .id("import")
        .attr("type", "file")
        .attr("hidden", "")
        .on("change", take_file);
    let choose = || document::find("#import").iter().for_each(web_sys::HtmlElement::click);
    let controls = live(move || {
        let Work { is_running, outcome, .. } = WORK.get();
        if outcome.is_some() {
            once_drawn(|| document::bring_into_view("#data-outcome"));
        }
        let buttons =
            div("row").child(button("plain grow", t::export(), export).enabled(!is_running)).child(
                button("plain grow", t::import(), choose).id("choose-file").enabled(!is_running),
            );
        div("contents")
            .child(buttons)
            .child(is_running.then(|| p("soft late", t::working_on_data()).role("status")))
            .child(outcome.map(|outcome| {
                outcome.map_or_else(refusal, |it| summary(shell, it)).id("data-outcome")
            }))
    });
    card(t::your_data())
        .child(p("soft", t::your_data_stays()))
        .child(live(move || {
            shell.records(|store| store.contains(ONLINE_KEY)).then(|| key_choice(with_key))
        }))
        .child(controls)
        .child(chooser)
        .child(thinning(shell))
}

async fn import(shell: Shell, file: File) -> Result<Imported, ImportError> {
    backup::check_size(file.size() as u64)?;
    let text = files::text_of(file.into()).await.ok_or(ImportError::Unreadable)?;
    shell.pause().await;
    let imported = backup::import(&text, clock::today(), shell).await?;
    shell.pause().await;
    shell.fetch_saved_lang().await;
    shell.records_changed();
    Ok(imported)
}

fn key_choice(with_key: RwSignal<bool>) -> Node {
    let tick = el("input", "")
        .id("export-key")
        .attr("type", "checkbox")
        .attr_some("checked", with_key.get().then(String::new))
        .on("change", move |event| with_key.set(input_of(&event).is_some_and(|it| it.checked())));
    let consequence = match with_key.get() {
        true => p("warn", t::export_holds_key()),
        false => p("soft", t::export_lacks_key()),
    };
    div("titled")
        .child(el("label", "row tick").child(tick).child(t::export_key_too()))
        .child(consequence)
}

fn summary(shell: Shell, imported: Imported) -> Node {
    let notes = imported.notes.iter().map(|note| p("", note.explain()));
    div("titled")
        .role("alert")
        .child(p("good", imported.counts()))
        .children(notes)
        .child(imported.offered_key.is_some().then(|| key_question(shell)))
}

fn key_question(shell: Shell) -> Node {
    let answer = move |stays| {
        move || {
            WORK.update(|work| {
                if let Some(Ok(imported)) = &mut work.outcome {
                    shell.store(|store| imported.settle_key(stays, store));
                }
            });
        }
    };
    let answers = div("row")
        .child(button("plain grow", t::keep_own_key(), answer(Origin::Device)).test_id("keep-key"))
        .child(button("plain grow", t::take_files_key(), answer(Origin::File)).test_id("take-key"));
    div("stack").child(p("warn", t::import_has_other_key())).child(answers)
}

fn thinning(shell: Shell) -> AnyView {
    let is_done = RwSignal::new(false);
    let thin_out = move || {
        run(shell, async move {
            let outcome = backup::thin_out(shell).await;
            is_done.try_set(outcome.is_ok());
            shell.records_changed();
            outcome.err().map(|_| Err(t::storage_full()))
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
