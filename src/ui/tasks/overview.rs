//! The teacher's sets, the ready ones, and the way to a new one.

use crate::{
    app::{
        base::choices::{Choice, TeacherTab},
        pasted_link,
        routes::Route,
        tasks::{ClassTable, Library, SetDraft, TaskSet, TasksLink, ready_sets},
        text as t,
    },
    ui::{
        frame::frame,
        kit::{Node, card, div, el, live, menu, menu_item, p},
        paste::link_field,
        shell::Shell,
    },
};

const PASTED: &str = "pasted-set";

pub fn screen(shell: Shell) -> Node {
    let is_under_way = shell.store(|store| SetDraft::open(None, store).is_changed());
    let label = if is_under_way { t::continue_new_set() } else { t::new_set() };
    let own = card(t::your_sets())
        .child(live(move || own_sets(shell)))
        .child(shell.link("go", label, TasksLink::New.into()).test_id("new-set"))
        .child(link_field(shell, (PASTED, t::paste_set_link()), t::no_set_link, adopt));
    let ready = ready_sets()
        .map(|(set, caption)| item(shell, set.id(), TeacherTab::Share, set.name(), caption));
    let guide = el("a", "")
        .attr("href", format!("articles/teachers.{}.html", t::spoken().for_articles().name()));
    let help = card(t::ready_sets()).child(menu(ready.into()));
    let second = div("stack").child(help).child(menu(vec![menu_item(
        guide,
        t::teachers_guide(),
        t::teachers_guide_caption(),
    )]));
    frame(shell, "", t::task_sets(), "", div("columns").child(own).child(second))
}

fn item(shell: Shell, id: u32, desk: TeacherTab, title: String, caption: String) -> Node {
    menu_item(shell.anchor("", TasksLink::Own(id, desk).into()), title, caption)
}

fn own_sets(shell: Shell) -> Node {
    let (sets, tables) = shell.records(|store| (Library(store).all(), ClassTable::all(store)));
    let results = |id| t::results_in(shell.store(|store| ClassTable::pupils(id, store)));
    let ids: Vec<_> = sets.iter().map(TaskSet::id).collect();
    let kept = sets.iter().zip(&ids).map(|(set, &id)| {
        item(
            shell,
            id,
            TeacherTab::Share,
            shell.store(|store| Library(store).label(set)),
            [t::tasks(set.tasks.len()), results(id)].join(" · "),
        )
    });
    let strays = tables.into_iter().filter(|id| !ids.contains(id));
    let strays =
        strays.map(|id| item(shell, id, TeacherTab::Results, t::unknown_set(), results(id)));
    let items: Vec<_> = kept.chain(strays).collect();
    if items.is_empty() { p("soft", t::no_sets_yet()) } else { menu(items) }
}

/// A link for a class brings its set to the teacher's desk.
fn adopt(shell: Shell, route: Route) -> Result<Route, String> {
    let Some(written) = pasted_link::set_in(&route) else { return Ok(route) };
    let set = shell.store(|store| Library(store).adopt(&written))?;
    Ok(TasksLink::Own(set.id(), TeacherTab::Share).into())
}
