//! A lesson on one habit.

use leptos::prelude::*;

use super::{pad::Pad, split, steps};
use crate::{
    app::{
        base::{
            choices::{Habit, Page},
            typed,
        },
        bulls::{
            Feedback, HabitAnswer, HabitQuestion, HabitRun, KEY_ORDER, Notes, QuestionKind, Split,
            write_turns,
        },
        display::Ending,
        routes::Route,
        text as t,
    },
    engine::bulls::reasoning::Digits,
    platform::{document, random},
    ui::{
        frame::frame,
        kit::{
            Node, aftermath, banner, begin_stage, button, div, keyed, live, on_game_key, p,
            refusal, span, status_line,
        },
        shell::Shell,
    },
};

pub fn screen(shell: Shell, habit: Habit) -> Node {
    let run =
        RwSignal::new(shell.store(|store| HabitRun::resume(habit, random::seed().random, store)));
    let answer = Callback::new(move |reply| {
        let notation = shell.notation();
        run.update(|run| shell.store(|store| run.answer(reply, notation, store)));
        shell.announce(run.get().verdict().unwrap_or_default().spoken());
    });
    let stage = keyed(
        move || run.get(),
        move |now| {
            begin_stage("#result, #entry, #go-on, .dock button");
            let Some(task) = now.task() else { return finished(shell, habit) };
            let feedback = now.feedback.clone();
            let lit = feedback.as_ref().map(|feedback| feedback.lit).unwrap_or_default();
            let clues = steps::given(task.clues.turns(), &Notes::default(), lit)
                .test_id("task")
                .attr("data-clues", write_turns(task.clues.turns()));
            let told = match feedback.zip(now.verdict()) {
                Some((feedback, verdict)) => {
                    told(shell, status_line(verdict).test_id("verdict"), feedback)
                }
                None => div("stack outcome").child(p("soft", now.lead())),
            };
            let dock = match now.feedback {
                Some(_) => onward(run),
                None => controls(shell, task, answer),
            };
            let board = div("scroller").attr("tabindex", "0").role("group").label(t::the_clues());
            div("table guessing lesson")
                .child(p("rule question", task.question()))
                .child(board.child(clues).child(told))
                .child(dock)
        },
    );
    let progress = div("spaced").child(live(move || span("soft", run.get().progress())));
    frame(shell, "game", habit.title(), progress, div("contents").child(stage))
}

fn told(shell: Shell, verdict: Node, Feedback { steps, splits, .. }: Feedback) -> Node {
    let scale = splits.iter().map(Split::largest).max().unwrap_or(1);
    let picture = |split: &Split| {
        div("stack").child(split::heading(split, String::new())).child(split::picture(
            split,
            scale,
            shell.notation(),
        ))
    };
    div("stack outcome")
        .child(verdict)
        .children(splits.iter().map(picture))
        .child(steps::list(&steps))
}

fn onward(run: RwSignal<HabitRun>) -> Node {
    let advance = move || run.update(HabitRun::advance);
    on_game_key(move |key, _| (key == "Enter").then(advance).is_some());
    div("dock").child(button("go", t::next(), advance).id("go-on").test_id("next"))
}

fn controls(shell: Shell, task: &HabitQuestion, answer: Callback<HabitAnswer>) -> Node {
    match task.ask {
        QuestionKind::Digits(_) => digit_picker(answer),
        QuestionKind::Fit | QuestionKind::Probe => {
            let submit = Callback::new(move |guess| {
                answer.run(HabitAnswer::Guess(guess));
                Ok(())
            });
            let pad = Pad::new(shell, task.clues.length(), submit);
            div("dock").child(live(move || pad.dock(t::check_answer())))
        }
        QuestionKind::Check(_) => {
            let choice = |label, clue| {
                button("plain grow", label, move || answer.run(HabitAnswer::Breaks(clue)))
            };
            let turns = task.clues.turns().iter().enumerate();
            let broken = turns.map(|(clue, turn)| choice(t::no_it_breaks(turn.guess), Some(clue)));
            div("dock")
                .child(p("soft", t::breaks_which()))
                .child(div("row").children(broken))
                .child(div("row").child(choice(t::yes_it_fits(), None)))
        }
    }
}

fn digit_picker(answer: Callback<HabitAnswer>) -> Node {
    let (chosen, is_refused) = (RwSignal::new(Digits::NONE), RwSignal::new(false));
    let toggle = move |digit| {
        let (all, one) = (chosen.get(), Digits::one(digit));
        chosen.set(if all.contains(digit) { all - one } else { all | one });
        is_refused.set(false);
    };
    let check = move || match chosen.get() {
        Digits::NONE => is_refused.set(true),
        digits => answer.run(HabitAnswer::Digits(digits)),
    };
    on_game_key(move |key, event| match typed::key_digit(key, &event.code()) {
        Some(digit) => {
            toggle(digit);
            document::focus("#check");
            true
        }
        None => (key == "Enter").then(check).is_some(),
    });
    div("dock").child(live(move || {
        let key = |digit: u8| {
            let key = button("key", u32::from(digit), move || toggle(digit)).repeatable();
            key.pressed(chosen.get().contains(digit)).data("data-digit", &digit)
        };
        div("contents")
            .child(div("status").child(is_refused.get().then(|| refusal(t::tap_a_digit_first()))))
            .child(div("pad").role("group").label(t::digit_pad()).children(KEY_ORDER.map(key)))
            .child(button("go", t::check_answer(), check).id("check").test_id("confirm"))
    }))
}

fn finished(shell: Shell, habit: Habit) -> Node {
    let (label, route) = match habit.next() {
        Some(next) => (t::next_lesson(next.title()), Route::Habit(next)),
        None => (t::crack_the_lock(), Route::Page(Page::Lock)),
    };
    let onward = button("go grow", label, move || shell.replace(route.clone()));
    let review = div("review")
        .child(banner(Ending::Won, t::lesson_finished()))
        .child(p("card whole", habit.moral()));
    aftermath(review, div("row").child(onward.test_id("next")))
}
