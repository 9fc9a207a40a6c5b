//! A lesson of the course.

use leptos::prelude::*;

use super::{
    board::{self, Scene},
    columns,
    picker::Picker,
    reasons, words,
};
use crate::{
    app::{
        choices::{Choice, Lesson, Page},
        link::Route,
        nim::{Ask, Reply, Study, Table, Task},
    },
    engine::nim::{Position, Rules},
    platform::{document, random},
    ui::{
        frame::frame,
        kit::{
            Node, aftermath, banner, careful_button, div, el, keep_focus, live, once_drawn, p, span,
        },
        shell::Shell,
        text as t,
    },
};

/// A lesson's title, what it says as it begins, and what it has taught.
fn texts(lesson: Lesson) -> [String; 3] {
    match lesson {
        Lesson::Backwards => [t::backwards_title(), t::backwards_intro(), t::backwards_moral()],
        Lesson::Fours => [t::fours_title(), t::fours_intro(), t::fours_moral()],
        Lesson::Limits => [t::limits_title(), t::limits_intro(), t::limits_moral()],
        Lesson::Misere => [t::misere(), t::misere_intro(), t::misere_moral()],
        Lesson::Counting => [t::counting(), t::counting_intro(), t::counting_moral()],
        Lesson::Mirror => [t::mirror_title(), t::mirror_intro(), t::mirror_moral()],
        Lesson::Columns => [t::columns_title(), t::columns_intro(), t::columns_moral()],
    }
}

pub fn lesson_title(lesson: Lesson) -> String {
    let [title, ..] = texts(lesson);
    title
}

#[derive(Clone, Copy)]
struct Class {
    shell: Shell,
    study: RwSignal<Study>,
}

pub fn screen(shell: Shell, lesson: Lesson) -> Node {
    let class = Class {
        shell,
        study: RwSignal::new(
            shell.store(|store| Study::resume(lesson, random::spark().seed, store)),
        ),
    };
    let open_table = move || {
        let study = class.study.get();
        let task = study.task().filter(|task| task.ask == Ask::Move && study.reply().is_none())?;
        Some(Table::for_mover(task.game.clone()))
    };
    let picker =
        Picker::new(shell, lesson.look(), open_table, move |step| class.answer(Reply::Move(step)));
    let progress = live(move || {
        let study = class.study.get();
        span("soft", t::task_of((study.progress() + 1).min(study.length()), study.length()))
    });
    let content = live(move || {
        let study = class.study.get();
        keep_focus("#result, .dock button");
        study
            .task()
            .map_or_else(|| finished(shell, lesson), |task| class.task(&study, task, picker))
    });
    frame(
        shell,
        "game",
        lesson_title(lesson),
        div("spaced").child(progress),
        div("contents").child(content),
    )
}

impl Class {
    fn answer(self, reply: Reply) {
        self.study.update(|study| study.answer(reply));
        let study = self.study.get();
        if let Some(task) = study.task() {
            self.shell.announce(feedback(&study, task).join(" "));
        }
        once_drawn(|| _ = document::focus(".dock .go"));
    }

    fn task(self, study: &Study, task: &Task, picker: Picker) -> Node {
        let (lesson, position) = (study.lesson, task.game.position());
        let table = Table::for_mover(task.game.clone());
        let still = Scene::still(&table, lesson.look());
        let judge = |label, is_won| {
            careful_button("plain grow", label, move || self.answer(Reply::IsWon(is_won)))
                .data("data-judge", &is_won)
        };
        let advance =
            move || self.study.update(|study| self.shell.store(|store| study.advance(store)));
        let intro = || {
            if study.is_guided() { texts(lesson)[1].clone() } else { t::check_intro(Study::CHECKS) }
        };
        let (scene, [title, detail], buttons) = match (study.reply(), task.ask) {
            (None, Ask::Judge) => (
                still,
                [t::won_or_lost(), intro()],
                div("row").child(judge(t::judge_won(), true)).child(judge(t::judge_lost(), false)),
            ),
            (None, Ask::Move) => (
                picker.scene(&table),
                [t::find_the_winning_move(), intro()],
                div("row").child(picker.confirm_button(&table)),
            ),
            (Some(reply), _) => {
                let played = if let Reply::Move(step) = reply { Some(step) } else { None };
                let marked = played
                    .filter(|_| study.is_right() == Some(true))
                    .or(position.winning_moves().first().copied());
                (
                    Scene { marked, ..still },
                    feedback(study, task),
                    div("row").child(careful_button("go grow", t::next(), advance).test_id("next")),
                )
            }
        };
        let aid = match lesson {
            Lesson::Backwards if study.is_guided() => Some(marks(
                position.rules(),
                position.heaps()[0] - u32::from(study.reply().is_none()),
            )),
            Lesson::Backwards => Some(marks(position.rules(), 8)),
            Lesson::Columns if study.is_guided() || study.reply().is_some() => {
                Some(columns::table(position))
            }
            _ => None,
        };
        let title = el("b", "").class_if("good", study.is_right() == Some(true)).child(title);
        let status = picker.refusal().unwrap_or_else(|| {
            p("", title).child(" ").child(span("soft", detail)).test_id("verdict")
        });
        board::table(&scene, status, aid, buttons)
    }
}

fn feedback(study: &Study, task: &Task) -> [String; 2] {
    let (start, position, look) = (task.game.start(), task.game.position(), study.lesson.look());
    let why = match position.winning_moves().first() {
        None => t::lost_because(),
        Some(_)
            if position
                .winning_moves()
                .iter()
                .any(|&win| position.after(win).is_ok_and(|left| left.is_over())) =>
        {
            t::won_at_once()
        }
        Some(&win) => t::won_because(words::command(start, position, win, look)),
    };
    let is_right = study.is_right() == Some(true);
    let aim = match study.lesson {
        // The first lesson is there to let the player find the rule, and one stone leaves no choice.
        _ if is_right || study.lesson == Lesson::Backwards || position.heaps() == [1] => None,
        Lesson::Mirror => Some(t::mirror_moral()),
        _ => Some(reasons::aim(start, position, look)),
    };
    [if is_right { t::right() } else { t::not_quite() }, [why, aim.unwrap_or_default()].join(" ")]
}

/// The numbers from 1 to 8, marked as far as `known`.
fn marks(rules: Rules, known: u32) -> Node {
    el("ol", "marks").children((1..=8).map(|stones| {
        let is_won = Position::new(vec![stones], rules).is_ok_and(|position| position.is_won());
        let mark = if is_won { t::won() } else { t::lost() };
        let item = el("li", "").class_if(if is_won { "good" } else { "warn" }, stones <= known);
        item.child(el("b", "").child(stones))
            .child(" ")
            .child(el("small", "").child(if stones <= known { mark } else { "?".to_owned() }))
    }))
}

fn finished(shell: Shell, lesson: Lesson) -> Node {
    let [_, _, moral] = texts(lesson);
    let next = Lesson::ALL.iter().copied().skip_while(|&other| other != lesson).nth(1);
    let (label, route) = next.map_or_else(
        || (t::try_the_sprint(), Route::Page(Page::Sprint)),
        |next| (t::next_lesson(lesson_title(next)), Route::Lesson(next)),
    );
    let onward = careful_button("go grow", label, move || shell.replace(route.clone()));
    let review =
        div("review").child(banner("won", t::lesson_finished())).child(p("card whole", moral));
    aftermath(review, div("row").child(onward.test_id("next")))
}
