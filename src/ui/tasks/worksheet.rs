//! A set on paper, with its answers on a page of their own.

use super::page::page;
use crate::{
    app::{
        base::choices::TeacherTab,
        tasks::{Answer, AnswerSpace, Exercise, TaskSet, TasksLink},
        text as t,
    },
    engine::bulls::Length,
    platform::document,
    ui::{
        kit::{Node, button, diagram, div, el, p, refusal, span},
        nim::reasons,
        shell::Shell,
    },
};

/// For a secret, in two columns.
const GUESS_ROWS: usize = 10;

pub fn screen(shell: Shell, set: &TaskSet) -> Node {
    let exercises: Vec<_> = set.tasks.iter().map(Exercise::of).collect();
    let numbered = |view: fn(usize, Exercise) -> Node| {
        let each = exercises.iter().cloned().zip(1..);
        each.map(move |(exercise, number)| {
            exercise.map_or_else(refusal, |exercise| view(number, exercise))
        })
    };
    let head =
        div("sheet-head").child(el("h2", "").child(set.name())).child(span("blank", t::name()));
    let tasks =
        el("section", "paper").test_id("worksheet").child(head).children(numbered(exercise));
    let answers = el("section", "paper answers")
        .test_id("answers")
        .child(div("sheet-head").child(el("h2", "").child(t::answers_to(set.name()))))
        .child(p("soft", t::heaps_count_from_top()))
        .child(div("worked").children(numbered(answer)));
    let print = button("go", t::print(), document::print);
    let content = div("stack papers")
        .child(p("soft", t::worksheet_help()))
        .child(print)
        .child(tasks)
        .child(answers);
    page(
        shell,
        "worksheet",
        (t::worksheet(), TasksLink::Own(set.id(), TeacherTab::Share).into()),
        "",
        content,
    )
}

fn heading(number: usize, title: String) -> Node {
    el("h3", "").child(format!("{number}. {title}"))
}

fn exercise(
    number: usize,
    Exercise { title, rule, question, picture, room, .. }: Exercise,
) -> Node {
    let lines = |count| div("lines").children((0..count).map(|_| div("")));
    let boxes = |length: Length| div("boxes").children((0..length.digits()).map(|_| div("")));
    let room = match room {
        AnswerSpace::Lines(count) => lines(count),
        AnswerSpace::Code(length) => div("")
            .child(div("row").child(boxes(length)).child(span("digits", "0 1 2 3 4 5 6 7 8 9")))
            .child(lines(4)),
        AnswerSpace::Guesses(length) => div("guess-rows")
            .children((0..GUESS_ROWS).map(|_| div("row").child(boxes(length)).child(lines(1)))),
    };
    el("article", "exercise")
        .child(heading(number, title))
        .child(p("", [rule, question].join(" ")))
        .child(div("beside").child(picture.map(diagram)).child(room))
}

fn answer(number: usize, Exercise { title, answer, .. }: Exercise) -> Node {
    let Answer { short, reasons: why, steps } = answer;
    let steps = (!steps.is_empty())
        .then(|| el("ol", "").children(steps.into_iter().map(|step| el("li", "").child(step))));
    el("article", "exercise")
        .child(heading(number, title))
        .child(p("", el("b", "").child(short)))
        .child(reasons(why))
        .child(steps)
}
