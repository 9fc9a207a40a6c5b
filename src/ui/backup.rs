//! Export and import.

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    kit::{Node, button, card, div, el, input_of, live, p, refusal},
    shell::Shell,
};
use crate::{
    app::{
        backup::{self, ImportError, Imported},
        store::ONLINE_KEY,
        text as t,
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
                let imported = import(shell, file).await;
                report
                    .try_set(Some(imported.map(Imported::report).map_err(|error| error.explain())));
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
            shell
                .records(|store| store.contains(ONLINE_KEY))
                .then(|| p("warn", t::export_holds_key()))
        }))
        .child(buttons)
        .child(chooser)
        .child(outcome)
}

async fn import(shell: Shell, file: File) -> Result<Imported, ImportError> {
    backup::check_size(file.size() as u64)?;
    let text = files::text_of(file.into()).await.ok_or(ImportError::Unreadable)?;
    shell.store(|store| backup::import(&text, store)).inspect(|_| shell.records_changed())
}
