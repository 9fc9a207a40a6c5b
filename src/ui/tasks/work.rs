//! A pupil's list of tasks, and handing the results in.

use super::{
    page::{eraser_with_warning, page},
    sitting::Sitting,
};
use crate::{
    app::{
        display::Share,
        tasks::{Outcome, ResultCode, Task, TaskPosition, TaskSet, TasksLink, Work},
        text as t,
    },
    ui::kit::{
        Node, aftermath, card, copy_button, div, el, live, menu_item, p, qr_code, selectable,
        share_button, span,
    },
};

pub fn list(sitting: Sitting, set: TaskSet) -> Node {
    let (shell, place) = (sitting.shell, (set.name(), sitting.door()));
    let content = live(move || sitting.work().map(|work| tasks(sitting, &set, &work)));
    page(shell, "narrow game task-set", place, "", div("contents").child(content))
}

fn tasks(sitting: Sitting, set: &TaskSet, work: &Work) -> Node {
    let shell = sitting.shell;
    let item = |(index, task): (usize, &Task)| {
        let mark = work.mark(index);
        let link = shell
            .anchor("", sitting.route(TaskPosition::Task(index)))
            .class_if("done", mark.outcome == Outcome::Solved)
            .test_id("task")
            .attr("data-outcome", mark.outcome.name());
        let caption = if mark.outcome == Outcome::Open { task.detail() } else { mark.words() };
        menu_item(link, task.title(), caption)
    };
    let who = div("row")
        .child(
            p("grow", el("b", "").child(work.name.clone()))
                .child(" ")
                .child(span("soft", work.progress())),
        )
        .child(shell.link("quiet", t::next_pupil(), sitting.door()));
    let list = el("ol", "menu steps").children(set.tasks.iter().enumerate().map(item));
    let next = work.next_task(0);
    let hand_in = shell.link(
        if next.is_some() { "plain grow" } else { "go grow" },
        t::hand_in(),
        sitting.route(TaskPosition::HandIn),
    );
    let onward = next.map(|task| {
        shell
            .link("go grow", t::task_number(task + 1), sitting.route(TaskPosition::Task(task)))
            .test_id("next-task")
    });
    let erase = move || {
        shell.store(|store| sitting.pupil.erase(store));
        shell.replace(sitting.door());
    };
    let warning = t::work_of_these_goes(&work.name);
    let eraser =
        eraser_with_warning(shell, t::erase_own_work(), move || Some(warning.clone()), erase);
    aftermath(
        div("stack").child(div("titled").child(who).child(list)).child(eraser),
        div("row").child(hand_in).child(onward),
    )
}

pub fn hand_in(sitting: Sitting, set: &TaskSet) -> Node {
    let (shell, title) = (sitting.shell, set.name());
    let content = live(move || {
        let work = sitting.work()?;
        let code =
            ResultCode { pupil: sitting.pupil, name: work.name.clone(), marks: work.marks.clone() }
                .write();
        let link = shell.public_link(&TasksLink::Result(code.clone()).into());
        let share =
            Share { label: t::send_link(), text: t::result_message(&work.name, &title, &link) };
        let ways = card([work.name.clone(), work.progress()].join(": "))
            .child(p("", t::hand_in_help()))
            .child(qr_code(&link))
            .child(selectable(code.clone()).class_if("result-code", true).test_id("result-code"))
            .child(
                div("row")
                    .child(copy_button("plain grow", t::copy_code(), code))
                    .child(share_button("go grow", share)),
            )
            .child(work.next_task(0).map(|_| p("soft", t::hand_in_again())));
        Some(div("stack").child(ways).child(shell.link("plain", t::next_pupil(), sitting.door())))
    });
    page(
        shell,
        "narrow",
        (t::hand_in(), sitting.route(TaskPosition::List)),
        "",
        div("contents").child(content),
    )
}
