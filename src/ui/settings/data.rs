//! Export, import, and making room.

use std::sync::LazyLock;

use web_sys::File;

use crate::app::{
    backup::{self, ImportError, Imported, Origin, WithKey},
    pausing::PausingStore,
    store::ONLINE_KEY,
};
use crate::platform::{clock, document, files};
use crate::ui::prelude::*;

const FILE_NAME: &str = "knobel.json";

type Outcome = Option<Result<Imported, String>>;

/// An export, an import or a thinning. With storage full each takes seconds, and outlasts the screen.
#[derive(Clone, Default)]
struct Job {
    is_running: bool,
    /// It stays until a screen that has shown it is left.
    outcome: Outcome,
    /// An import has just ended, and the screen is to be built anew with the imported settings.
    needs_new_screen: bool,
}

static JOB: LazyLock<ArcRwSignal<Job>> = LazyLock::new(ArcRwSignal::default);

fn job() -> Job {
    track_until_cleanup(&*JOB);
    JOB.get_untracked()
}

/// One at a time.
fn run(records: Records, work: impl Future<Output = Outcome> + 'static) {
    if JOB.read_untracked().is_running {
        return;
    }
    JOB.set(Job { is_running: true, ..Job::default() });
    spawn_local(async move {
        let outcome = work.await;
        JOB.set(Job {
            is_running: false,
            needs_new_screen: matches!(outcome, Some(Ok(_))),
            outcome,
        });
        records.read_results_in_slices();
    });
}

#[component]
pub fn DataCard() -> impl IntoView {
    let (records, navigator, preferences) = (use_records(), use_navigator(), use_preferences());
    let (chooser, import_button) = (NodeRef::<html::Input>::new(), NodeRef::<html::Button>::new());
    JOB.write_untracked().needs_new_screen = false;
    Effect::new(move || {
        if job().needs_new_screen {
            // With the focus on this button, the new screen stays where this one is scrolled to.
            focus(import_button);
            navigator.reopen();
        }
    });
    on_cleanup(|| {
        let mut job = JOB.write_untracked();
        job.outcome = job.outcome.take().filter(|_| job.needs_new_screen);
    });
    let with_key = RwSignal::new(false);
    let export = move || {
        let with_key = WithKey(with_key.get());
        run(records, async move {
            let mut file = files::Pieces::default();
            backup::export(with_key, records, |piece| file.push(piece)).await;
            file.save(FILE_NAME).err().map(|_| Err(t::export_failed()))
        })
    };
    let take_file = move |_| {
        let Some((file, input)) =
            chooser.get().and_then(|input| Some((input.files()?.get(0)?, input)))
        else {
            return;
        };
        // Otherwise the same file could not be chosen twice in a row.
        input.set_value("");
        run(records, async move {
            let imported = import(records, file).await.map_err(|error| error.explain());
            preferences.download_saved_language().await;
            records.notify();
            Some(imported)
        });
    };
    let enabled = move || !job().is_running;
    let choose_file = move || _ = chooser.get().inspect(|input| input.click());
    view! {
        <Card title=t::your_data()>
            <p class="soft">{t::your_data_stays()}</p>
            <Show when=move || records.follow(|store| store.contains(ONLINE_KEY))><KeyChoice with_key /></Show>
            <div class="row">
                <Button class="plain grow" enabled on_press=export>{t::export()}</Button>
                <Button class="plain grow" id="choose-file" enabled node_ref=import_button on_press=choose_file>
                    {t::import()}
                </Button>
            </div>
            <Message class="soft late" role="status" text=move || job().is_running.then(t::working_on_data) />
            <IfSome value=move || job().outcome let:outcome><Report outcome /></IfSome>
            <input id="import" type="file" hidden node_ref=chooser on:change=take_file />
            <Thinning />
        </Card>
    }
}

async fn import(records: Records, file: File) -> Result<Imported, ImportError> {
    backup::check_size(file.size() as u64)?;
    let text = files::text_of(file.into()).await.ok_or(ImportError::Unreadable)?;
    records.pause().await;
    let imported = backup::import(&text, clock::today(), records).await?;
    records.pause().await;
    Ok(imported)
}

#[component]
fn KeyChoice(with_key: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="titled">
            <label class="row tick">
                <input id="export-key" type="checkbox" bind:checked=with_key />
                <span>{t::export_key_too()}</span>
            </label>
            <p class=move || if with_key.get() { "warn" } else { "soft" }>
                {move || if with_key.get() { t::export_holds_key() } else { t::export_lacks_key() }}
            </p>
        </div>
    }
}

#[component]
fn Report(outcome: Memo<Result<Imported, String>>) -> impl IntoView {
    let (records, report) = (use_records(), NodeRef::<html::Div>::new());
    once_drawn_on(report, |report| document::bring_into_view(&report));
    let settle_key = move |stays| {
        if let Some(Ok(imported)) = &mut JOB.write().outcome {
            records.with(|store| imported.settle_key(stays, store));
        }
    };
    let notes = |imported: &Imported| {
        imported.notes.iter().map(|note| view! { <p>{note.explain()}</p> }).collect_view()
    };
    view! {
        <div id="data-outcome" node_ref=report>
            <Refusal text=move || outcome.get().err() />
            <IfSome value=move || outcome.get().ok() let:imported>
                <div class="titled" role="alert">
                    <p class="good">{move || imported.read().counts()}</p>
                    {move || imported.with(notes)}
                    <Show when=move || imported.read().offered_key.is_some()>
                        <div class="stack">
                            <p class="warn">{t::import_has_other_key()}</p>
                            <div class="row">
                                <Button
                                    class="plain grow"
                                    test_id="keep-key"
                                    on_press=move || settle_key(Origin::Device)
                                >
                                    {t::keep_own_key()}
                                </Button>
                                <Button class="plain grow" test_id="take-key" on_press=move || settle_key(Origin::File)>
                                    {t::take_files_key()}
                                </Button>
                            </div>
                        </div>
                    </Show>
                </div>
            </IfSome>
        </div>
    }
}

#[component]
fn Thinning() -> impl IntoView {
    let (records, is_done) = (use_records(), RwSignal::new(false));
    let thin_out = move || {
        run(records, async move {
            let outcome = backup::thin_out(records).await;
            is_done.try_set(outcome.is_ok());
            records.notify();
            outcome.err().map(|_| Err(t::storage_full()))
        })
    };
    let old_results = Memo::new(move |_| records.follow(backup::thinnable));
    let done = move || view! { <Message class="good" role="alert" text=move || is_done.get().then(t::thinned_out) /> };
    view! {
        <Show when=move || old_results.get() != 0 fallback=done>
            <div class="stack">
                <p class="soft">{move || t::thin_out_help(old_results.get())}</p>
                <Button class="plain" on_press=thin_out>{t::thin_out()}</Button>
            </div>
        </Show>
    }
}
