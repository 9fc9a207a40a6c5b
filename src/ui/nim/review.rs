//! A finished game, move by move: who was winning, and where it tipped.

use std::{fmt::Write, sync::Arc};

use leptos::prelude::*;

use super::{
    board::{self, Scene},
    reasons, words,
};
use crate::{
    app::{
        choices::{Look, Opponent, Side},
        nim::Table,
    },
    engine::nim::Mistake,
    ui::{
        kit::{Node, button, card, div, drawing, el, live, on_game_key, p, span},
        text as t,
    },
};

/// With more mistakes than this, only the decisive one and the one on the board are explained.
const MOST_EXPLAINED: usize = 12;

struct Review {
    table: Table,
    opponent: Opponent,
    look: Look,
    mistakes: Vec<Mistake>,
    leaders: Vec<Side>,
    /// How many moves have been made on the board.
    shown: RwSignal<usize>,
}

/// The board starts at the move that decided the game.
pub fn view(
    table: &Table,
    mistakes: Vec<Mistake>,
    opponent: Opponent,
    look: Look,
    banner: Node,
) -> Node {
    let moves = table.game.moves().len();
    let shown = RwSignal::new(mistakes.last().map_or(0, |decisive| decisive.ply));
    let leaders = table.game.leaders().into_iter().map(|seat| table.side(seat)).collect();
    let review =
        Arc::new(Review { table: table.clone(), opponent, look, mistakes, leaders, shown });
    on_game_key(move |key, _| {
        match key {
            "ArrowLeft" => shown.set(shown.get().saturating_sub(1)),
            "ArrowRight" => shown.set(moves.min(shown.get() + 1)),
            _ => return false,
        }
        true
    });
    let replay = board::hooked(el("section", "card replay"), table, None).label(t::replay());
    let for_replay = review.clone();
    div("review")
        .child(banner)
        .child(replay.child(live(move || for_replay.replay())))
        .child(live(move || review.verdicts()))
}

impl Review {
    fn replay(&self) -> Node {
        let (ply, shown) = (self.shown.get(), self.shown);
        let moves = self.table.game.moves();
        let table = self.table.rewound(ply);
        let scene = Scene { marked: moves.get(ply).copied(), ..Scene::still(&table, self.look) };
        let (place, caption) = match moves.get(ply) {
            Some(_) => (
                t::move_of(ply + 1, moves.len()),
                words::latest_move(&self.table.rewound(ply + 1), self.opponent, self.look),
            ),
            None => (
                t::the_end(),
                self.table.winner().map(|winner| words::winner(winner, self.opponent)),
            ),
        };
        let step = |class, label, to: Option<usize>| {
            button(class, "", move || shown.set(to.unwrap_or(ply)))
                .label(label)
                .enabled(to.is_some())
        };
        let caption = p("grow", el("b", "").child(place))
            .child(" ")
            .child(span("soft", caption))
            .attr("aria-live", "polite");
        let stepper = div("row stepper")
            .child(step("plain icon previous", t::previous_move(), ply.checked_sub(1)))
            .child(caption)
            .child(step("plain icon next", t::next_move(), (ply < moves.len()).then_some(ply + 1)));
        div("contents")
            .child(board::felt(&scene).class_if("small", true).attr_if(
                "tabindex",
                "0",
                !scene.is_drawn(),
            ))
            .child(stepper)
            .child(self.graph(ply))
    }

    /// A line that runs high while the first-named player is winning.
    fn graph(&self, ply: usize) -> Node {
        let height = |side| if side == Side::You { 1 } else { 5 };
        let (mut line, mut dots) = (String::new(), String::new());
        for (at, &leader) in self.leaders.iter().enumerate() {
            let _ =
                write!(line, "{}{} {}", if at == 0 { 'M' } else { 'L' }, 2 * at, height(leader));
        }
        for mistake in &self.mistakes {
            let _ = write!(
                dots,
                "M{} {}h0",
                2 * mistake.ply + 2,
                height(self.leaders[mistake.ply + 1])
            );
        }
        let width = 2 * self.table.game.moves().len().max(1);
        let cursor = format!("M{} 0h2v6h-2z", 2 * ply);
        let paths = vec![
            ("cursor", cursor),
            ("axis", format!("M0 3H{width}")),
            ("line", line),
            ("dots", dots),
        ];
        let name = |side| span("", words::player(side, self.opponent));
        let summary =
            t::graph_summary(words::player(self.leaders[0], self.opponent), self.mistakes.len());
        let graph = div("graph")
            .role("img")
            .label(summary)
            .child(name(Side::You))
            .child(name(Side::Opponent));
        div("titled").child(span("soft", t::who_was_winning())).child(graph.child(drawing(
            width as u32,
            6,
            paths,
        )))
    }

    fn verdicts(&self) -> Node {
        if self.table.game.moves().is_empty() {
            return div("");
        }
        if self.mistakes.is_empty() {
            let subject = words::subject(self.leaders[0], self.opponent);
            let lead = subject.map_or_else(t::you_never_let_go, t::they_never_let_go);
            return card(t::never_tipped())
                .child(p("", lead))
                .child(reasons::about_start(self.table.game.start(), self.look));
        }
        div("stack verdicts").children(self.mistakes.iter().map(|mistake| self.verdict(mistake)))
    }

    fn verdict(&self, mistake: &Mistake) -> Node {
        let (ply, shown, start) = (mistake.ply, self.shown, self.table.game.start());
        let is_shown = shown.get() == ply;
        let is_decisive = self.mistakes.last().is_some_and(|last| last.ply == ply);
        let title = if is_decisive { t::here_it_tipped() } else { t::tipped_earlier() };
        let to_board =
            button("quiet", t::move_number(ply + 1), move || shown.set(ply)).pressed(is_shown);
        let subject = words::subject(self.table.side_at(ply), self.opponent);
        let explanation =
            (is_shown || is_decisive || self.mistakes.len() <= MOST_EXPLAINED).then(|| {
                let place = match self.look {
                    Look::Count => words::counted(start, &mistake.before).to_string(),
                    _ => words::heaps(&mistake.before),
                };
                let standing = subject.clone().map_or_else(
                    || t::you_were_winning(&place),
                    |name| t::they_were_winning(name, &place),
                );
                let played = words::report(
                    subject,
                    words::amount(start, &mistake.before, mistake.played, self.look),
                    self.look,
                );
                div("stack")
                    .child(p("", [standing, played].join(" ")))
                    .child(reasons::about_mistake(start, mistake, self.look))
            });
        el("section", "card mistake")
            .class_if("decisive", is_decisive)
            .test_id("mistake")
            .data("data-ply", &(ply + 1))
            .child(div("row").child(el("h3", "grow").child(title)).child(to_board))
            .child(explanation)
    }
}
