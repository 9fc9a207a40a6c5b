//! Which screen of task sets a link opens.

use super::{
    at_work::AtWork,
    bulls::{LockTask, SecretTask},
    editor::EditorScreen,
    hand_in::{HandInScreen, WorkScreen},
    nim::{GameTask, PuzzleTask, StageTask, TableTask},
    overview::OverviewScreen,
    results::ResultsScreen,
    share::{ShareScreen, WallScreen},
    sign_in::SignInScreen,
    worksheet::WorksheetScreen,
};
use crate::app::{
    base::choices::TeacherTab,
    nim::values::TableOwner,
    tasks::{ClassTable, CodeImport, Library, Pupil, Task, TaskPosition, TaskSet, TasksLink},
};
use crate::ui::prelude::*;

#[component]
pub fn TasksScreen(link: TasksLink) -> impl IntoView {
    match link {
        TasksLink::Overview => view! { <OverviewScreen /> }.into_any(),
        TasksLink::New => view! { <EditorScreen /> }.into_any(),
        TasksLink::Own(id, tab) => view! { <ForTeacher id tab /> }.into_any(),
        TasksLink::Result(linked) => match CodeImport::set_of_link(&linked) {
            Ok(id) => {
                // So that a reload after erasing the table does not bring the code back.
                use_navigator().rewrite(TasksLink::Own(id, TeacherTab::Results).into());
                view! { <ResultsScreen id linked /> }.into_any()
            }
            Err(why) => view! { <NoSuchSet why /> }.into_any(),
        },
        TasksLink::Set(text) => view! { <ForPupil text /> }.into_any(),
        TasksLink::Work(text, pupil, position) => {
            view! { <ForPupil text at=(pupil, position) /> }.into_any()
        }
    }
}

#[component]
fn NoSuchSet(why: String) -> impl IntoView {
    view! { <RefusedScreen why way_on=(TasksLink::Overview.into(), t::task_sets()) /> }
}

#[component]
fn ForTeacher(id: u32, tab: TeacherTab) -> impl IntoView {
    let (set, pupils) =
        use_records().with(|store| (Library(store).find(id), ClassTable::pupils(id, store)));
    match (set, tab) {
        (Some(set), TeacherTab::Share) => view! { <ShareScreen set /> }.into_any(),
        (Some(set), TeacherTab::Project) => view! { <WallScreen set /> }.into_any(),
        (Some(origin), TeacherTab::Change) => view! { <EditorScreen origin /> }.into_any(),
        (Some(set), TeacherTab::Print) => view! { <WorksheetScreen set /> }.into_any(),
        (None, _) if pupils == 0 => view! { <NoSuchSet why=t::set_not_here() /> }.into_any(),
        _ => view! { <ResultsScreen id /> }.into_any(),
    }
}

#[component]
fn ForPupil(text: String, #[prop(optional)] at: Option<(u32, TaskPosition)>) -> impl IntoView {
    let set = match TaskSet::read(&text) {
        Ok(set) if !set.tasks.is_empty() => set,
        Ok(_) => return view! { <RefusedScreen why=t::set_needs_a_task() /> }.into_any(),
        Err(why) => return view! { <RefusedScreen why /> }.into_any(),
    };
    // A pupil's own address, opened on another device, is as good as the link for the class.
    let at = at.map(|(id, position)| (Pupil { set: set.id(), id }, position));
    let Some((pupil, position)) =
        at.filter(|(pupil, _)| use_records().with(|store| pupil.work(store)).is_some())
    else {
        return view! { <SignInScreen set /> }.into_any();
    };
    let at_work = AtWork::new(&set, pupil);
    match position {
        TaskPosition::Task(index) if let Some(task) = set.tasks.get(index).cloned() => {
            provide_context(at_work.on_task(index));
            provide_context(TableOwner::Pupil(pupil.set, pupil.id));
            view! { <OneTask task /> }.into_any()
        }
        TaskPosition::HandIn => view! { <HandInScreen at_work title=set.name() /> }.into_any(),
        _ => view! { <WorkScreen at_work set /> }.into_any(),
    }
}

#[component]
fn OneTask(task: Task) -> impl IntoView {
    match task {
        Task::Puzzle(setup) => view! { <PuzzleTask setup /> }.into_any(),
        Task::Game(setup) => view! { <GameTask setup /> }.into_any(),
        Task::Stage(stage) => view! { <StageTask stage /> }.into_any(),
        Task::Table(setup) => view! { <TableTask setup /> }.into_any(),
        Task::Lock(setup) => view! { <LockTask setup /> }.into_any(),
        Task::Secret(setup) => view! { <SecretTask setup /> }.into_any(),
    }
}
