//! The computer guesses the player's secret.

use leptos::prelude::*;

use super::{clue, guessing::restart, history, rules::rules, solver::Advice};
use crate::{
    app::{
        base::typed::joined,
        bulls::{BullsSetup, Notes, ReverseRound, words},
        display::Ending,
        embed::Event,
        round::Round,
        routes::Route,
        text as t,
    },
    engine::bulls::{Clue, Code, Turn},
    ui::{
        embed,
        frame::frame,
        kit::{
            Node, aftermath, banner, begin_stage, button, div, el, field, keep_focus, keyed, live,
            p, refusal, span, watch,
        },
        session::Session,
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
struct Reverse {
    session: Session<ReverseRound>,
    advice: Advice,
    /// The index of the turn whose clue is being changed.
    correcting: RwSignal<Option<usize>>,
    /// The secret, as far as the player has typed it to have the clues checked.
    told: RwSignal<String>,
}

pub fn screen(shell: Shell, setup: &BullsSetup) -> Node {
    let session = Session::<ReverseRound>::open(shell, setup);
    let stage = keyed(session.stage(), move |&is_over| {
        begin_stage("#result, .scroller");
        if is_over { result(session) } else { play(session) }
    });
    frame(shell, "game", t::computer_guesses(), rules(shell), div("contents").child(stage))
}

fn play(session: Session<ReverseRound>) -> Node {
    let told = RwSignal::new(joined(session.peek().setup().secret, ""));
    let reverse =
        Reverse { session, advice: Advice::default(), correcting: RwSignal::new(None), told };
    watch(move || reverse.advice.ask(session.get().question()));
    watch(move || {
        if let Some(guess) = reverse.guess() {
            session.shell.announce(t::is_it(words::spelled(guess.digits())));
        }
    });
    let left = live(move || span("soft grow", t::secrets_left(session.get().secrets_left())));
    let top = div("rule row").child(left).child(restart(session));
    div("table guessing")
        .child(top)
        .child(live(move || reverse.turns()))
        .child(live(move || reverse.dock()))
}

impl Reverse {
    fn guess(self) -> Option<Code> {
        self.advice.answer_to(&self.session.get().question())?.guesses().pop()
    }

    fn turns(self) -> Node {
        let (round, notation) = (self.session.get(), self.session.shell.notation());
        if round.turns().is_empty() {
            return history::introduced(
                self.session.shell,
                t::think_of_a_secret(round.setup().length.digits()),
            );
        }
        let secret = round.told_secret(&self.told.get()).ok();
        let rows = round.turns().iter().enumerate().map(|(index, &turn)| {
            let is_open = self.correcting.get() == Some(index);
            let change = button("quiet", t::change(), move || {
                self.correcting.set((!is_open).then_some(index))
            })
            .label(t::change_clue(index + 1))
            .pressed(is_open);
            let should = secret.and_then(|secret| round.right_clue(index, secret)).map(|clue| {
                p("warn", t::clue_should_be(words::clue(clue, notation))).test_id("wrong-clue")
            });
            let line =
                history::hooked(history::line("div", turn, notation, &Notes::default()), turn);
            el("li", "").child(line.child(change)).child(should)
        });
        history::scrolling(round.turns().len(), el("ol", "history").children(rows))
    }

    fn dock(self) -> Node {
        let round = self.session.get();
        let corrected =
            self.correcting.get().and_then(|index| Some((index, round.turns().get(index)?.guess)));
        if corrected.is_none() && round.secrets_left() == 0 {
            keep_focus(".scroller");
            let told =
                field("told", t::tell_the_secret(), self.told.get_untracked(), move |text| {
                    self.told.set(text)
                });
            let hint =
                round.told_secret(&self.told.get()).err().flatten().map(|fault| p("soft", fault));
            return el("section", "dock")
                .child(refusal(t::clues_conflict()))
                .child(told)
                .child(hint);
        }
        let guess = corrected.map(|(_, guess)| guess).or_else(|| self.guess());
        let shown = match (guess, corrected) {
            (Some(guess), None) => {
                history::tiles(guess).test_id("bot-guess").data("data-code", &guess)
            }
            (Some(guess), Some(_)) => history::tiles(guess),
            (None, _) => {
                div("slots").children((0..round.setup().length.digits()).map(|_| span("slot", "")))
            }
        };
        let prompt = corrected.map_or_else(t::which_clue, |(index, _)| t::change_clue(index + 1));
        let answers = Clue::all(round.setup().length).map(|clue| {
            clue::choice(clue, self.session.shell.notation()).enabled(guess.is_some()).on_click(
                move |_| guess.into_iter().for_each(|guess| self.give(Turn { guess, clue })),
            )
        });
        div("dock")
            .child(div("status").child(self.advice.failure().unwrap_or_else(|| p("soft", prompt))))
            .child(shown)
            .child(div("clues").children(answers))
    }

    fn give(self, turn: Turn) {
        let correcting = self.correcting.get();
        self.correcting.set(None);
        self.session.act(|round| match correcting {
            Some(index) => round.correct(index, turn.clue),
            None => round.answer(turn),
        });
        embed::tell(Event::guess(turn));
        let round = self.session.peek();
        if round.is_over() {
            embed::tell(Event::end("bulls", Ending::Won, round.turns().len()));
        }
    }
}

fn result(session: Session<ReverseRound>) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let secret = round.turns().last().map(|turn| turn.guess);
    let banner = banner(Ending::Won, t::computer_found_it(round.turns().len()))
        .attr("data-secret", joined(secret, ""))
        .child(secret.map(history::tiles));
    let rows = round.turns().iter().map(|&turn| {
        history::hooked(history::line("li", turn, shell.notation(), &Notes::default()), turn)
    });
    let list = el("ol", "history whole").children(rows);
    let length = round.setup().length;
    let again = button("go grow", t::new_round(), move || {
        shell.replace(Route::Reverse(BullsSetup::standard(length)))
    });
    let change = round.is_begun().then(|| {
        button("plain grow", t::change_last_clue(), move || session.reopen(ReverseRound::take_back))
    });
    let buttons = div("row").child(change).child(again.test_id("new-game"));
    aftermath(div("review").child(banner).child(list), buttons)
}
