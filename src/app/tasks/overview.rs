//! The list of a teacher's own sets.

use super::{library::Library, link::TasksLink, set::TaskSet, table::ClassTable};
use crate::app::{base::choices::TeacherTab, store::Store, text as t};

/// Each with its link, title and caption. Tables whose set is not on this device come last.
pub fn own_sets(store: &mut Store) -> Vec<(TasksLink, String, String)> {
    let sets = Library(store).all();
    let ids: Vec<_> = sets.iter().map(TaskSet::id).collect();
    let mut items = Vec::new();
    for (set, &id) in sets.iter().zip(&ids) {
        let caption = format!(
            "{} · {}",
            t::tasks(set.tasks.len()),
            t::results_in(ClassTable::pupils(id, store))
        );
        items.push((TasksLink::Own(id, TeacherTab::Share), Library(store).label(set), caption));
    }
    for id in ClassTable::all(store).into_iter().filter(|id| !ids.contains(id)) {
        items.push((
            TasksLink::Own(id, TeacherTab::Results),
            t::unknown_set(),
            t::results_in(ClassTable::pupils(id, store)),
        ));
    }
    items
}
