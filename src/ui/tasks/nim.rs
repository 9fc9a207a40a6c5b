//! The tasks in Nim.

use std::sync::Arc;

use leptos::prelude::*;

use super::sitting::Sitting;
use crate::{
    app::{
        base::choices::Opponent,
        display::Ending,
        nim::{
            Attempt, NimReview, NimRound, NimSetup, Stage, StageResult, StageRound, play, words,
        },
        round::Round,
        store::Store,
        tasks::{Outcome, PupilAction},
        text as t,
    },
    engine::dice,
    ui::{
        kit::{
            ConfirmButton, Node, after, aftermath, banner, begin_stage, button, div, keyed, live,
            p, span, status_line, watch,
        },
        nim::{self, HintPanel, Picker, confirm_move, retry, rules, tabletop},
        session::Session,
    },
};

pub fn puzzle(sitting: Sitting, setup: &NimSetup) -> Node {
    let mut attempt = Attempt::new(setup.game(true, &mut dice(0)), setup.look);
    // The tasks after it may ask for the same idea.
    attempt.keeps_secret = true;
    let mark = sitting.mark();
    if mark.outcome == Outcome::Solved {
        let wins =
            words::winning_moves(attempt.seated().game.start(), &attempt.question(), setup.look);
        let solved =
            banner(Ending::Won, t::right()).child(p("", wins)).child(p("soft", mark.words()));
        return sitting.frame("", aftermath(solved, div("row").child(sitting.onward("go grow"))));
    }
    let answered = move |made: Attempt| {
        sitting.note(PupilAction::Answer { is_right: made.is_right() == Some(true) })
    };
    let onward = Arc::new(move |is_solved: bool| {
        let is_answered = sitting.mark().outcome >= Outcome::Unsolved;
        is_answered.then(|| sitting.onward(if is_solved { "go grow" } else { "plain grow" }))
    });
    let (answered, hinted) = (Callback::new(answered), Some(sitting.hinted()));
    let view = nim::puzzle::view_with(sitting.shell, attempt, onward, answered, hinted);
    sitting.frame(rules(setup.clone()), view)
}

pub fn game(sitting: Sitting, setup: &NimSetup) -> Node {
    let session = sitting.session::<NimRound>(setup, PupilAction::in_game);
    let content = keyed(session.stage(), move |&is_over| {
        begin_stage("#result, #confirm");
        if is_over { game_result(sitting, session) } else { play_game(sitting, session) }
    });
    sitting.frame(rules(setup.clone()), content)
}

/// There is no Undo, since a second try is to count as one.
fn play_game(sitting: Sitting, session: Session<NimRound>) -> Node {
    let (shell, hinted) = (sitting.shell, sitting.hinted());
    let hints = HintPanel::for_task(hinted);
    let make = move |step| {
        if session.act(|round| round.play(step)) == Some(Ok(())) {
            shell.announce(play::announcement(&session.peek()));
        }
    };
    let picker = Picker::new(shell, move || play::board(&session.get()), make);
    watch(move || {
        session
            .get()
            .bot_move()
            .into_iter()
            .for_each(|step| after(play::BOT_PAUSE, move || make(step)))
    });
    let restart =
        ConfirmButton::new(move || picker.track(), Callback::new(move |()| session.restart()));
    div("contents").child(live(move || {
        let round = session.get();
        let mut status = play::status(&round);
        if !round.is_begun() {
            status.detail = [t::task_game_goal(), status.detail].join(" ");
        }
        let status =
            if restart.is_asking() { p("warn", t::restart_again()) } else { status_line(status) };
        let restart = restart
            .bare(
                "plain icon again",
                Some(t::restart_again()),
                Box::new(|text| shell.announce(text)),
            )
            .label(t::restart())
            .enabled(round.is_begun())
            .test_id("new-game");
        let buttons = div("row").child(restart).child(confirm_move(picker));
        tabletop(picker, status, Some(hints.counted(&picker.board(), hinted)), buttons)
    }))
}

/// `again` is the label of the button for another game, while the task is not solved.
fn ways_on<R: Round + Send + Sync + 'static>(
    sitting: Sitting,
    session: Session<R>,
    again: Option<String>,
) -> Node {
    let onward = sitting.onward(if again.is_some() { "plain grow" } else { "go grow" });
    let again =
        again.map(|label| button("go grow", label, move || session.restart()).test_id("new-game"));
    div("row").child(onward).child(again)
}

fn game_result(sitting: Sitting, session: Session<NimRound>) -> Node {
    let round = session.peek();
    let Some((ending, title)) = play::ending(&round).zip(play::winner(&round)) else {
        return div("");
    };
    let surroundings = move || {
        let again = (ending != Ending::Won).then(t::try_again);
        (banner(ending, title.clone()), ways_on(sitting, session, again))
    };
    let mut review = NimReview::new(round.seated().clone(), Opponent::Bot, round.setup().look);
    review.keeps_secret = true;
    retry::view(sitting.shell, review, Arc::new(surroundings))
}

pub fn stage(sitting: Sitting, stage: &'static Stage) -> Node {
    let (session, hinted) =
        (sitting.session::<StageRound>(&stage, PupilAction::in_stage), sitting.hinted());
    let content = keyed(session.stage(), move |&is_over| {
        begin_stage("#result, #confirm");
        if is_over {
            stage_result(sitting, session)
        } else {
            nim::stage::play(session, Some(hinted))
        }
    });
    let progress = live(move || span("soft", session.get().progress()).test_id("stage-progress"));
    sitting.frame(div("contents").child(progress).child(rules(stage.setup())), content)
}

fn stage_result(sitting: Sitting, session: Session<StageRound>) -> Node {
    let round = session.peek();
    // What the device's owner has passed is not the pupil's to see.
    let Some(result) = StageResult::of(&round, &mut Store::new(None)) else { return div("") };
    let review = result.review.clone();
    let surroundings = move || {
        let again = (!round.passes()).then(t::fresh_start);
        (nim::stage::result_banner(&result), ways_on(sitting, session, again))
    };
    retry::view(sitting.shell, review, Arc::new(surroundings))
}
