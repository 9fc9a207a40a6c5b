//! A round's key moment: the guess beside a better one, and another try.

use leptos::prelude::*;

use super::{history, pad::Pad, solver::Advice, split, steps};
use crate::{
    app::{
        bulls::{KeyMoment, SolverRequest, Split, Verdict},
        routes::Route,
        text as t,
    },
    platform::document,
    ui::{
        kit::{
            Node, aftermath, begin_stage, button, div, el, keyed, live, once_drawn, p, span,
            summary, watch,
        },
        shell::Shell,
    },
};

pub fn view(shell: Shell, moment: KeyMoment) -> Node {
    let (moment, is_trying) = (StoredValue::new(moment), RwSignal::new(false));
    let stage = move |&tries: &bool| {
        begin_stage("#moment, #entry");
        if tries {
            attempt(shell, moment)
        } else {
            comparison(shell, &moment.get_value(), is_trying)
        }
    };
    div("contents").child(keyed(move || is_trying.get(), stage))
}

fn judged(
    shell: Shell,
    moment: &KeyMoment,
    split: &Split,
    whose: String,
    verdict: Option<Verdict>,
) -> Node {
    let others = [&moment.played].into_iter().chain(&moment.better);
    let scale = others.chain([split]).map(Split::largest).max().unwrap_or(1);
    el("section", "card")
        .child(split::heading(split, whose).child(split::badge(verdict)))
        .child(split::picture(split, scale, shell.notation()))
        .child(p("soft", moment.words(split, verdict, shell.notation())))
}

fn comparison(shell: Shell, moment: &KeyMoment, is_trying: RwSignal<bool>) -> Node {
    let reasons = moment.reasons();
    let how = el("details", "").child(summary(t::how_to_know())).child(steps::list(&reasons));
    let known = el("section", "stack knowable")
        .child(
            el("h2", "").id("moment").attr("tabindex", "-1").child(t::key_moment(moment.index + 1)),
        )
        .child(el("ol", "history").child(history::items(shell, moment.turns())))
        .child(p("", moment.knowable()))
        .child((!reasons.is_empty()).then_some(how));
    let better = moment.better.as_ref().map(|better| {
        let card = judged(shell, moment, better, t::instead(), Some(Verdict::Best));
        card.child(moment.moral().map(|moral| p("", moral)))
    });
    let cost = moment
        .cost_in_words()
        .map(|cost| el("details", "").child(summary(t::exact_figures())).child(p("soft", cost)));
    let played = judged(shell, moment, &moment.played, t::your_guess(), Some(moment.verdict));
    let content = div("review")
        .test_id("key-moment")
        .child(known)
        .child(div("stack").child(played).child(better).child(cost));
    let onward = match moment.habit() {
        Some(habit) => shell.link("plain grow", t::lesson_on(habit.title()), Route::Habit(habit)),
        None => button("plain grow", t::to_review(), move || shell.end_detour()),
    };
    let retry = button("go grow", t::try_it_again(), move || is_trying.set(true)).test_id("retry");
    // A frame has no arrow back.
    let back = (shell.is_embedded() && moment.habit().is_some())
        .then(|| button("plain", t::to_review(), move || shell.end_detour()));
    aftermath(content, div("row").child(back).child(onward).child(retry))
}

fn attempt(shell: Shell, moment: StoredValue<KeyMoment>) -> Node {
    let (tried, advice) = (RwSignal::new(None::<(Split, SolverRequest)>), Advice::default());
    let submit = move |guess| {
        let (split, question) = moment.get_value().attempt(guess)?;
        advice.ask(question.clone());
        tried.set(Some((split, question)));
        once_drawn(|| document::scroll_to(".scroller", ".scroller .card"));
        Ok(())
    };
    let pad = Pad::new(shell, moment.get_value().played.guess.length(), Callback::new(submit));
    let verdict = move || KeyMoment::verdict_on_attempt(&advice.answer_to(&tried.get()?.1)?);
    watch(move || verdict().into_iter().for_each(|verdict| shell.announce(verdict.label())));
    let board = live(move || {
        let moment = moment.get_value();
        let turns = el("ol", "history").child(history::items(shell, moment.turns()));
        let outcome = tried.get().map(|(split, _)| {
            judged(shell, &moment, &split, t::your_guess(), verdict())
                .test_id("attempt")
                .attr_some("data-verdict", verdict().map(|verdict| verdict.name().to_owned()))
                .child(verdict().map(|verdict| p("", moment.praise(verdict))))
                .child(advice.failure())
        });
        history::scrolling(moment.index, div("").child(turns).child(outcome))
    });
    let back = button("quiet", t::to_review(), move || shell.end_detour());
    let top = div("rule row").child(span("soft grow", t::try_a_guess())).child(back);
    div("table guessing").child(top).child(board).child(live(move || pad.dock(t::guess())))
}
