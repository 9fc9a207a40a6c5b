//! The last rounds: their list, one of them reopened, and the skill that they show.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    aftermath::{self, Surroundings},
    solver::Advice,
};
use crate::{
    app::{
        base::choices::Page,
        bulls::{BullsSetup, KEPT_ROUNDS, PastRound, Progress, SolverRequest, words},
        daily::words::date,
        routes::Route,
        text as t,
    },
    platform::{clock, document},
    ui::{
        frame::frame,
        kit::{Node, card, div, drawing, el, figures, live, menu_item, p, refusal, summary, watch},
        shell::Shell,
    },
};

/// The rounds, the latest first. Those that were left before their review was done are graded one by one.
fn graded(shell: Shell) -> RwSignal<Vec<PastRound>> {
    let (rounds, advice) = (RwSignal::new(Vec::new()), Advice::default());
    watch(move || rounds.set(shell.records(PastRound::all)));
    watch(move || {
        let due = rounds.with(|all| all.iter().find(|round| round.grades.is_none()).cloned());
        let Some((question, round)) = due.map(|round| (SolverRequest::review(&round.game), round))
        else {
            return;
        };
        if !advice.is_asked(&question) {
            advice.ask(question);
        } else if let Some(costs) =
            advice.answer_to(&question).as_ref().and_then(|answer| answer.exact_costs())
        {
            rounds.set(shell.store(|store| {
                round.grade(costs, store);
                PastRound::all(store)
            }));
        }
    });
    rounds
}

fn when(round: &PastRound) -> Option<String> {
    round.ended_at().map(|at| date(clock::day_of(at)))
}

fn list(shell: Shell, rounds: Vec<PastRound>) -> Node {
    let item = |round: PastRound| {
        let caption: Vec<_> =
            when(&round).into_iter().chain(round.skill().map(t::skill_of)).collect();
        let link = shell.anchor("", Route::Past(round.name.clone()));
        menu_item(link, round.title(), caption.join(" · "))
    };
    match rounds.is_empty() {
        true => p("soft", t::no_past_rounds()),
        false => el("ul", "menu").test_id("past-rounds").children(rounds.into_iter().map(item)),
    }
}

fn play(shell: Shell, label: String) -> Node {
    shell.link("go grow", label, Route::Bulls(BullsSetup::standard(shell.setting())))
}

pub fn screen(shell: Shell, name: &str) -> Node {
    let to_list = move || shell.link("plain grow", t::last_rounds(), Route::Page(Page::Rounds));
    let Some(round) = shell.store(|store| PastRound::named(name, store)) else {
        let gone = div("card").child(refusal(t::no_such_round(KEPT_ROUNDS))).child(to_list());
        return frame(shell, "narrow", t::last_rounds(), "", gone);
    };
    let (game, day) = (round.game.clone(), when(&round));
    let surroundings = move || Surroundings {
        banner: aftermath::banner_of(&game).child(p("soft", day.clone())),
        above: None,
        below: None,
        buttons: div("row").child(to_list()).child(play(shell, t::new_round())),
    };
    let (title, game) = (words::length(round.game.length()), round.game.clone());
    frame(
        shell,
        "game",
        title,
        "",
        aftermath::view(shell, game, Some(round), Arc::new(surroundings)),
    )
}

pub fn progress(shell: Shell, is_unfolded: bool) -> Node {
    let rounds = graded(shell);
    let content = live(move || {
        let rounds = rounds.get();
        let Some(progress) = shell.store(|store| Progress::of(&rounds, store.results())) else {
            return p("soft", t::no_skill_yet());
        };
        let graph = progress.graph.map(|(line, spoken)| {
            div("skill-graph").role("img").label(spoken).child(drawing(line))
        });
        let habit = progress.habit.map(|(habit, gain)| {
            el("ul", "menu").child(menu_item(
                shell
                    .anchor("", Route::Habit(habit))
                    .class_if("done", shell.store(|store| habit.is_learnt(store))),
                t::lesson_on(habit.title()),
                gain,
            ))
        });
        div("stack").test_id("progress").child(figures(progress.figures)).child(graph).child(habit)
    });
    let is_open = RwSignal::new(is_unfolded);
    let opener = summary(el("b", "grow").child(t::last_rounds())).id("last-rounds");
    // The address follows, so that Back from a round finds the list open.
    let follow = move |_| {
        is_open.set(document::find("[open] > #last-rounds").is_some());
        shell.rewrite(Route::Page(if is_open.get() { Page::Rounds } else { Page::Stats }));
    };
    let all = el("details", "chapter")
        .attr_if("open", "", is_unfolded)
        .on("toggle", follow)
        .child(opener)
        .child(live(move || is_open.get().then(|| list(shell, rounds.get()))));
    card(t::skill_in_bulls()).child(content).child(all)
}
