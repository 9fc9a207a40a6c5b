//! The sprint.

use leptos::prelude::*;

use super::{
    board::{self, Scene},
    picker::Picker,
    words,
};
use crate::{
    app::{
        choices::{Choice, Look},
        nim::{Sprint, Table},
    },
    engine::nim::{Game, Mode},
    platform::{clock, random},
    ui::{
        frame::frame,
        kit::{
            Node, after, aftermath, banner, begin_stage, careful_button, clock_face, div, el,
            figure, keyed, live, or_dash, p, span, switch, watch,
        },
        shell::Shell,
        text as t,
    },
};

const TICK: u32 = 200;

#[derive(Clone, Copy)]
enum Phase {
    Ready,
    Running,
    /// With the score, and whether it is a new best.
    Over(u32, bool),
}

pub fn screen(shell: Shell) -> Node {
    let phase = RwSignal::new(Phase::Ready);
    let stage = keyed(
        move || phase.get(),
        move |&now| {
            begin_stage("#result, #confirm");
            if matches!(now, Phase::Running) { run(shell, phase) } else { lobby(shell, phase, now) }
        },
    );
    frame(shell, "game", t::sprint(), super::rules(), div("contents").child(stage))
}

fn lobby(shell: Shell, phase: RwSignal<Phase>, now: Phase) -> Node {
    let result = match now {
        Phase::Over(score, is_best) => Some(
            banner("won", t::sprint_score(score)).child(is_best.then(|| p("soft", t::new_best()))),
        ),
        _ => None,
    };
    let choices = live(move || {
        let best = |&mode: &Mode| {
            let best = shell.records(|store| Sprint::best(store.results(), mode));
            figure(or_dash(best.map(|best| best.to_string())), t::best_in(words::mode(mode)))
        };
        div("card whole")
            .child(p("", t::sprint_rules()))
            .child(switch(t::mode(), Mode::ALL, shell.setting(), words::mode, move |mode| {
                shell.choose(mode)
            }))
            .child(div("figures").children(Mode::ALL.iter().map(best)))
    });
    let start = careful_button("go grow", t::start(), move || phase.set(Phase::Running))
        .test_id("new-game");
    aftermath(div("review").child(result).child(choices), div("row").child(start))
}

fn run(shell: Shell, phase: RwSignal<Phase>) -> Node {
    let mode = shell.setting();
    let sprint = RwSignal::new(Sprint::start(mode, random::spark()));
    let now = RwSignal::new(clock::now());
    let table = move || Table::for_mover(Game::new(sprint.get().position().clone()));
    let picker = Picker::new(
        shell,
        Look::Stones,
        move || (!sprint.get().is_held()).then(table),
        move |step| {
            sprint.update(|sprint| sprint.answer(step, clock::now()));
            let sprint = sprint.get();
            let position = sprint.position();
            shell.announce(match sprint.is_held() {
                true => [t::not_quite(), words::winning_moves(position, position, Look::Stones)]
                    .join(" "),
                false => [t::right(), words::heaps(position), words::rule(position, Look::Stones)]
                    .join(" "),
            });
        },
    );
    watch(move || {
        now.track();
        after(TICK, move || {
            let (time, current) = (clock::now(), sprint.get());
            if current.time_left(time) == 0 {
                let is_best = shell.store(|store| {
                    let is_best =
                        current.score() > Sprint::best(store.results(), mode).unwrap_or(0);
                    store.record(&current.result());
                    is_best
                });
                return phase.set(Phase::Over(current.score(), is_best));
            }
            if current.is_held() {
                sprint.update(|sprint| sprint.tick(time));
            }
            now.set(time);
        });
    });
    let clock = live(move || {
        let sprint = sprint.get();
        let seconds = sprint.time_left(now.get()).div_ceil(1000) as u32;
        let time = el("b", "clock")
            .role("timer")
            .class_if("warn", seconds <= 10)
            .test_id("clock")
            .child(clock_face(seconds));
        div("row scoreline")
            .child(span("grow", t::sprint_score(sprint.score())).test_id("score"))
            .child(time)
    });
    let board = live(move || {
        let (table, is_held) = (table(), sprint.get().is_held());
        let position = table.game.position();
        let (title, answer) = match is_held {
            true => (t::not_quite(), Some(words::winning_moves(position, position, Look::Stones))),
            false => (t::find_the_winning_move(), None),
        };
        let shown = position.winning_moves().first().copied().filter(|_| is_held);
        let scene = picker.scene(&table);
        let scene = Scene { marked: shown.or(scene.marked), ..scene };
        let status = picker.refusal().unwrap_or_else(|| {
            p("", el("b", "").child(title)).child(" ").child(span("soft", answer))
        });
        board::table(&scene, status, None, div("row").child(picker.confirm_button(&table)))
    });
    div("contents").child(clock).child(board)
}
