//! The teacher's sets, the ready ones, and the way to a new one.

use crate::app::{
    base::choices::TeacherTab,
    pasted_link,
    tasks::{Library, SetDraft, TasksLink, own_sets, ready_sets},
};
use crate::ui::prelude::*;

#[component]
pub fn OverviewScreen() -> impl IntoView {
    let records = use_records();
    let is_under_way = records.with(|store| SetDraft::open(None, store).is_changed());
    // A link for a class brings its set into the teacher's own.
    let adopt = move |route: Route| {
        let Some(written) = pasted_link::set_in(&route) else { return Ok(route) };
        let set = records.with(|store| Library(store).adopt(&written))?;
        Ok::<_, String>(TasksLink::Own(set.id(), TeacherTab::Share).into())
    };
    let item =
        |(to, title, caption): (TasksLink, String, String)| view! { <MenuItem to title caption /> };
    let ready = ready_sets().map(|(set, caption)| {
        item((TasksLink::Own(set.id(), TeacherTab::Share), set.name(), caption))
    });
    let own = Memo::new(move |_| records.follow(own_sets));
    view! {
        <Screen title=t::task_sets()>
            <div class="columns">
                <Card title=t::your_sets()>
                    <Show
                        when=move || !own.read().is_empty()
                        fallback=|| view! { <p class="soft">{t::no_sets_yet()}</p> }
                    >
                        <ul class="menu">{move || own.get().into_iter().map(item).collect_view()}</ul>
                    </Show>
                    <Link class="go" test_id="new-set" to=Route::from(TasksLink::New)>
                        {if is_under_way { t::continue_new_set() } else { t::new_set() }}
                    </Link>
                    <LinkField id="pasted-set" title=t::paste_set_link() missing=t::no_set_link() redirect=adopt />
                </Card>
                <div class="stack">
                    <Card title=t::ready_sets()><ul class="menu">{ready}</ul></Card>
                    <ul class="menu">
                        <ArticleItem name="teachers" title=t::teachers_guide() caption=t::teachers_guide_caption() />
                    </ul>
                </div>
            </div>
        </Screen>
    }
}
