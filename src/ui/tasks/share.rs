//! A set for its teacher: the link for the class, its tasks, and all that can be done with it.

use crate::app::{
    base::choices::TeacherTab,
    display::Share,
    tasks::{ClassTable, Library, Task, TaskSet, TasksLink},
};
use crate::ui::prelude::*;

#[component]
pub fn ShareScreen(set: TaskSet) -> impl IntoView {
    let (records, navigator, id, title) = (use_records(), use_navigator(), set.id(), set.name());
    let for_class = Route::from(TasksLink::Set(set.write()));
    let link = Signal::stored(navigator.public_link(&for_class));
    let tab = move |tab| Route::from(TasksLink::Own(id, tab));
    let share = Share { label: t::share(), text: t::set_message(&title, link.get_untracked()) };
    let (pupils, is_kept) =
        records.with(|store| (ClassTable::pupils(id, store), Library(store).has(id)));
    let row = |task: &Task| {
        view! {
            <li><p class="grow"><Captioned title=task.title() caption=task.detail_for_teacher() /></p></li>
        }
    };
    let (count, rows) = (set.tasks.len(), set.tasks.iter().map(row).collect_view());
    let copy = move || {
        let copy = records.with(|store| Library(store).copy(&set));
        navigator.go(TasksLink::Own(copy.id(), TeacherTab::Change).into());
    };
    let remove = move || {
        records.with(|store| Library(store).remove(id));
        navigator.replace(TasksLink::Overview.into());
    };
    view! {
        <Screen class="task-set" title parent=TasksLink::Overview>
            <div class="columns">
                <Card title=t::for_the_class()>
                    <p class="soft">{t::for_the_class_help()}</p>
                    <LinkQrCode link />
                    <Link class="go" to=tab(TeacherTab::Project)>{t::show_on_the_wall()}</Link>
                    <div class="row">
                        <CopyButton class="plain grow" text=link>{t::copy_link()}</CopyButton>
                        <ShareButton class="plain grow" share />
                    </div>
                </Card>
                <div class="stack">
                    <ul class="menu">
                        <MenuItem to=tab(TeacherTab::Results) title=t::results() caption=t::results_in(pupils) />
                        <MenuItem to=tab(TeacherTab::Print) title=t::worksheet() caption=t::worksheet_caption() />
                        <MenuItem to=for_class title=t::try_as_pupil() caption=t::try_as_pupil_caption() />
                    </ul>
                    <Card title=t::tasks(count)>
                        <ol class="task-list">{rows}</ol>
                        <div class="row">
                            <Link class="plain grow" to=tab(TeacherTab::Change)>{t::change()}</Link>
                            <Button class="plain grow" on_press=copy>{t::make_a_copy()}</Button>
                        </div>
                        <Show when=move || is_kept><EraseButton text=t::delete_set() on_confirm=remove /></Show>
                    </Card>
                </div>
            </div>
        </Screen>
    }
}

/// The QR code alone, as large as the screen allows.
#[component]
pub fn WallScreen(set: TaskSet) -> impl IntoView {
    let link = use_navigator().public_link(&TasksLink::Set(set.write()).into());
    view! {
        <Screen class="game task-set" title=set.name() parent=TasksLink::Own(set.id(), TeacherTab::Share)>
            <div class="wall" data-testid="share-link" data-url=link.clone()><LinkQrCode link=link.clone() /></div>
        </Screen>
    }
}
