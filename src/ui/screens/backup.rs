//! Export and import.

use leptos::{html::Input, prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    app::{
        backup::{self, ImportError, Imported},
        store::ONLINE_KEY,
        text as t,
    },
    platform::files,
    ui::{
        components::{Button, Card, Refusal, Swap},
        context::{Records, use_records},
    },
};

const FILE_NAME: &str = "knobel.json";

#[component]
pub fn Backup() -> impl IntoView {
    let (records, chooser) = (use_records(), NodeRef::<Input>::new());
    let outcome = RwSignal::new(None::<Result<String, String>>);
    let export = move || {
        if files::save(FILE_NAME, &records.with(backup::export)).is_err() {
            outcome.set(Some(Err(t::export_failed())));
        }
    };
    let import_chosen = move |_| {
        let Some((file, chooser)) =
            chooser.get().and_then(|input| Some((input.files()?.get(0)?, input)))
        else {
            return;
        };
        // Otherwise the same file could not be chosen twice in a row.
        chooser.set_value("");
        spawn_local(async move {
            let imported = import(file, records).await;
            outcome.try_set(Some(imported.map(Imported::report).map_err(|error| error.explain())));
        });
    };
    let report = move || match outcome.get()? {
        Ok(report) => Some(view! { <p class="good" role="alert">{report}</p> }.into_any()),
        Err(message) => Some(view! { <Refusal message /> }.into_any()),
    };
    view! {
        <Card title=t::your_data()>
            <p class="soft">{t::your_data_stays()}</p>
            <Show when=move || records.follow(|store| store.contains(ONLINE_KEY))>
                <p class="warn">{t::export_holds_key()}</p>
            </Show>
            <div class="row">
                <Button class="plain grow" on_press=export>{t::export()}</Button>
                <Button class="plain grow" on_press=move || chooser.get().map_or((), |input| input.click())>{t::import()}</Button>
            </div>
            <input id="import" type="file" hidden node_ref=chooser on:change=import_chosen />
            <Swap view=report />
        </Card>
    }
}

async fn import(file: File, records: Records) -> Result<Imported, ImportError> {
    backup::check_size(file.size() as u64)?;
    let text = files::text_of(file.into()).await.ok_or(ImportError::Unreadable)?;
    records.change(|store| backup::import(&text, store))
}
