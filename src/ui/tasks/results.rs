//! A set's results: the field that takes result codes, and what became of them.

use super::class_table::ClassTableCard;
use crate::app::{
    base::choices::TeacherTab,
    pasted_link,
    tasks::{ClassTable, CodeImport, Library, MOST_PASTED, ResultCode, TasksLink},
};
use crate::ui::prelude::*;

/// Another tab stores its codes one by one. The table is read once they pause this many milliseconds.
const SETTLE: u32 = 100;

#[component]
pub fn ResultsScreen(
    id: u32,
    /// The codes in the link that has led here.
    #[prop(optional)]
    linked: Option<String>,
) -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    let area = NodeRef::<html::Textarea>::new();
    let set = StoredValue::new(records.with(|store| Library(store).find(id)));
    let parent = if set.read_value().is_some() {
        TasksLink::Own(id, TeacherTab::Share)
    } else {
        TasksLink::Overview
    };
    let import = RwSignal::new(CodeImport::default());
    let table = RwSignal::new(None);
    let is_importing = RwSignal::new(false);
    let read_table = move || async move {
        if let Some(set) = set.try_get_value() {
            table.try_set(Some(ClassTable::of(id, set, records).await));
        }
    };
    // It goes on to its end even if the teacher leaves the screen.
    let take = move |id, text: String| {
        is_importing.set(true);
        spawn_local(async move {
            let imported = CodeImport::of_text(id, &text, records).await;
            area.try_get_untracked().flatten().inspect(|area| area.set_value(&imported.left_over));
            read_table().await;
            import.try_set(imported);
            is_importing.try_set(false);
        });
    };
    let add_to = move |id| {
        let text = area.get().map(|area| area.value()).unwrap_or_default();
        let has_codes = text.len() > MOST_PASTED || ResultCode::found_in(&text).next().is_some();
        match (!has_codes).then(|| pasted_link::find(&text)).flatten() {
            Some(route) => navigator.go(route),
            None if is_importing.get() => {}
            None => take(id, text),
        }
    };
    match linked {
        Some(codes) => take(id, codes),
        None => spawn_local(read_table()),
    }
    Effect::new(move |has_run: Option<()>| {
        records.follow(|_| ());
        has_run.inspect(|()| after(SETTLE, move || spawn_local(read_table())));
    });
    let label = move |id| {
        records.with(|store| {
            Library(store).find(id).map_or_else(t::unknown_set, |set| Library(store).label(&set))
        })
    };
    let other_sets = move || import.get().other_sets.into_iter().filter(move |&other| other != id);
    let erase = move || {
        records.with(|store| ClassTable::erase(id, store));
        import.set(CodeImport::default());
        spawn_local(read_table());
    };
    let has_rows = move || table.read().as_ref().map(|table: &ClassTable| !table.rows.is_empty());
    view! {
        <Screen class="task-set" title=t::results_of(label(id)) parent>
            <div class="stack">
                <div class="card">
                    <TextArea id="pasted-codes" title=t::paste_codes() node_ref=area />
                    <Button class="go" test_id="add-codes" on_press=move || add_to(id)>{t::add_to_table()}</Button>
                    <div class="titled" role="status" data-testid="intake">
                        <p class="good">{move || import.read().summary()}</p>
                        <Indexed each=move || import.get().refusals let:why><Refusal text=move || why.get() /></Indexed>
                        <For each=other_sets key=|&other| other let:other>
                            <Button class="plain" on_press=move || add_to(other)>
                                {t::add_to_table_of(label(other))}
                            </Button>
                        </For>
                    </div>
                </div>
                <Message class="soft" text=move || (has_rows() == Some(false)).then(t::no_results_yet) />
                <Show when=move || has_rows() == Some(true)>
                    <ClassTableCard table><EraseButton text=t::erase_table() on_confirm=erase /></ClassTableCard>
                </Show>
            </div>
        </Screen>
    }
}
