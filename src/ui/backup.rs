//! Export and import.

use leptos::{prelude::*, task::spawn_local};

use super::{
    kit::{Node, button, card, div, el, input_of, live, p, refusal},
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        backup::{self, ImportError, MAX_IMPORT_BYTES},
        online::KEY,
    },
    platform::{document, files},
};

const FILE_NAME: &str = "knobel.json";

pub fn panel(shell: Shell) -> Node {
    let report = RwSignal::new(None::<Result<String, String>>);
    let export = move || {
        if files::save(FILE_NAME, &shell.store(backup::export)).is_err() {
            report.set(Some(Err(t::export_failed())));
        }
    };
    let chooser = el("input", "").id("import").attr("type", "file").attr("hidden", "").on(
        "change",
        move |event| {
            let Some(input) = input_of(&event) else { return };
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // Otherwise the same file could not be chosen twice in a row.
            input.set_value("");
            spawn_local(async move {
                let outcome =
                    files::read(file, MAX_IMPORT_BYTES + 1).await.ok_or_else(t::import_unreadable);
                report.set(Some(
                    outcome.and_then(|bytes| import(shell, &bytes)).map_err(t::import_refused),
                ));
            });
        },
    );
    let choose = || document::find("#import").iter().for_each(web_sys::HtmlElement::click);
    let buttons = div("row").child(button("plain grow", t::export(), export)).child(button(
        "plain grow",
        t::import(),
        choose,
    ));
    let outcome = live(move || {
        report.get().map(|report| report.map_or_else(refusal, |done| p("good", done).role("alert")))
    });
    card(t::your_data())
        .child(p("soft", t::your_data_stays()))
        .child(live(move || {
            shell.records(|store| store.contains(KEY)).then(|| p("warn", t::export_holds_key()))
        }))
        .child(buttons)
        .child(chooser)
        .child(outcome)
}

fn import(shell: Shell, file: &[u8]) -> Result<String, String> {
    let imported =
        shell.store(|store| backup::import(file, store)).map_err(|error| match error {
            ImportError::TooLarge => t::import_too_large(),
            ImportError::Empty => t::import_empty(),
            ImportError::NotJson(line) => t::import_not_json(line),
            ImportError::NotAnExport => t::import_not_an_export(),
            ImportError::Newer => t::import_newer(),
            ImportError::Damaged(key) => {
                t::import_damaged(key.chars().take(60).collect::<String>())
            }
            ImportError::NoRoom => t::import_no_room(),
        })?;
    shell.records_changed();
    let counts = t::imported(imported.added, imported.known);
    Ok(if imported.kept_key { [counts, t::import_kept_key()].join(" ") } else { counts })
}
