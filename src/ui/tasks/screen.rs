//! Which screen of task sets a link opens.

use super::{
    codes, door, editor, nim, overview, page::refused, results, share, sitting::Sitting, work,
    worksheet,
};
use crate::{
    app::{
        base::choices::TeacherTab,
        tasks::{ClassTable, CodeImport, Library, Pupil, Task, TaskPosition, TaskSet, TasksLink},
        text as t,
    },
    ui::{kit::Node, shell::Shell},
};

pub fn screen(shell: Shell, link: &TasksLink) -> Node {
    match link.clone() {
        TasksLink::Overview => overview::screen(shell),
        TasksLink::New => editor::screen(shell, None),
        TasksLink::Own(id, desk) => own(shell, id, desk),
        TasksLink::Result(codes) => match CodeImport::set_of_link(&codes) {
            Ok(id) => {
                // So that a reload after erasing the table does not bring the code back.
                shell.rewrite(TasksLink::Own(id, TeacherTab::Results).into());
                results::screen(shell, id, Some(codes))
            }
            Err(why) => refused(shell, why, Some(to_overview(shell))),
        },
        TasksLink::Set(text) => for_class(shell, &text, None),
        TasksLink::Work(text, pupil, place) => for_class(shell, &text, Some((pupil, place))),
    }
}

fn to_overview(shell: Shell) -> Node {
    shell.link("go", t::task_sets(), TasksLink::Overview.into())
}

fn own(shell: Shell, id: u32, desk: TeacherTab) -> Node {
    match (shell.store(|store| Library(store).find(id)), desk) {
        (Some(set), TeacherTab::Share) => share::screen(shell, &set),
        (Some(set), TeacherTab::Project) => share::for_the_wall(shell, &set),
        (Some(set), TeacherTab::Change) => editor::screen(shell, Some(set)),
        (Some(set), TeacherTab::Print) => worksheet::screen(shell, &set),
        (set, _) if set.is_some() || shell.store(|store| ClassTable::pupils(id, store)) > 0 => {
            results::screen(shell, id, None)
        }
        _ => refused(shell, t::set_not_here(), Some(to_overview(shell))),
    }
}

fn for_class(shell: Shell, text: &str, at: Option<(u32, TaskPosition)>) -> Node {
    let set = match TaskSet::read(text) {
        Ok(set) if set.tasks.is_empty() => return refused(shell, t::set_needs_a_task(), None),
        Ok(set) => set,
        Err(why) => return refused(shell, why, None),
    };
    // A pupil's own address, opened on another device, is as good as the link for the class.
    let pupil = at.map(|(id, place)| (Pupil { set: set.id(), id }, place));
    let Some((pupil, place)) =
        pupil.filter(|(pupil, _)| shell.store(|store| pupil.work(store)).is_some())
    else {
        return door::screen(shell, set);
    };
    let sitting = Sitting::new(shell, &set, pupil);
    match place {
        TaskPosition::HandIn => work::hand_in(sitting, &set),
        TaskPosition::Task(index) if index < set.tasks.len() => {
            task(sitting.at(index), &set.tasks[index])
        }
        TaskPosition::List | TaskPosition::Task(_) => work::list(sitting, set),
    }
}

fn task(sitting: Sitting, task: &Task) -> Node {
    match task {
        Task::Puzzle(setup) => nim::puzzle(sitting, setup),
        Task::Game(setup) => nim::game(sitting, setup),
        Task::Stage(stage) => nim::stage(sitting, stage),
        Task::Lock(setup) => codes::lock(sitting, setup),
        Task::Secret(setup) => codes::secret(sitting, setup),
    }
}
