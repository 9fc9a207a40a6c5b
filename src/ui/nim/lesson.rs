//! A lesson of the course.

use leptos::prelude::*;

use super::{
    picker::Picker,
    reasons::reason,
    tabletop::{confirm_move, tabletop},
};
use crate::{
    app::{
        base::choices::{Lesson, Page},
        display::Ending,
        nim::{LessonAid, LessonAnswer, LessonRun, NumberMark, QuestionKind},
        routes::Route,
        text as t,
    },
    platform::{document, random},
    ui::{
        frame::frame,
        kit::{
            Node, aftermath, banner, button, div, el, keep_focus, live, once_drawn, p, span,
            status_line, tone_class,
        },
        shell::Shell,
    },
};

type Run = RwSignal<LessonRun>;

pub fn screen(shell: Shell, lesson: Lesson) -> Node {
    let run =
        RwSignal::new(shell.store(|store| LessonRun::resume(lesson, random::seed().random, store)));
    let picker = Picker::new(
        shell,
        move || run.get().board(),
        move |step| answer(shell, run, LessonAnswer::Move(step)),
    );
    let progress = div("spaced").child(live(move || span("soft", run.get().place())));
    let content = live(move || {
        keep_focus("#result, .dock button");
        if run.get().task().is_some() { task(shell, run, picker) } else { finished(shell, lesson) }
    });
    frame(shell, "game", lesson.title(), progress, div("contents").child(content))
}

fn answer(shell: Shell, run: Run, reply: LessonAnswer) {
    run.update(|run| shell.store(|store| run.answer(reply, store)));
    shell.announce(run.get().status().spoken());
    once_drawn(|| _ = document::focus(".dock .go"));
}

fn task(shell: Shell, run: Run, picker: Picker) -> Node {
    let now = run.get();
    let judge = |label, is_won| {
        button("plain grow", label, move || answer(shell, run, LessonAnswer::IsWon(is_won)))
            .data("data-judge", &is_won)
    };
    let advance = move || run.update(LessonRun::advance);
    let buttons = match now.ask() {
        Some(QuestionKind::Judge) => {
            div("row").child(judge(t::judge_won(), true)).child(judge(t::judge_lost(), false))
        }
        Some(QuestionKind::Move) => div("row").child(confirm_move(picker)),
        None => div("row").child(button("go grow", t::next(), advance).test_id("next")),
    };
    let aid = now.aid().map(|aid| match aid {
        LessonAid::Numbers(marks) => el("ol", "marks").children(marks.into_iter().map(mark)),
        LessonAid::Theory(theory) => reason(theory),
    });
    tabletop(picker, status_line(now.status()).test_id("verdict"), aid, buttons)
}

fn mark(NumberMark { stones, word, tone }: NumberMark) -> Node {
    el("li", tone_class(tone))
        .child(el("b", "").child(stones))
        .child(" ")
        .child(el("small", "").child(word))
}

fn finished(shell: Shell, lesson: Lesson) -> Node {
    let (label, route) = match lesson.next() {
        Some(next) => (t::next_lesson(next.title()), Route::Lesson(next)),
        None => (t::try_the_sprint(), Route::Page(Page::Sprint)),
    };
    let onward = button("go grow", label, move || shell.replace(route.clone()));
    let review = div("review")
        .child(banner(Ending::Won, t::lesson_finished()))
        .child(p("card whole", lesson.moral()));
    aftermath(review, div("row").child(onward.test_id("next")))
}
