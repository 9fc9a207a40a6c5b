//! Another guess at a key moment.

use super::split::{AnswersPicture, SplitHeading, VerdictBadge};
use crate::app::{
    bulls::{KeyMoment, SolverRequest, Split, Verdict},
    display::Tone,
};
use crate::ui::{
    bulls::{
        coach::{CasesView, Solver, UnlessSolverFailed},
        round::{GuessScroller, GuessingTable, PadDock, Slots, TurnItems, Typing},
    },
    prelude::*,
};

#[component]
pub fn AnotherTry(
    moment: StoredValue<KeyMoment>,
    #[prop(into)] on_back: Callback<()>,
) -> impl IntoView {
    let (detour, announcer, solver) = (use_detour(), use_announcer(), Solver::default());
    let (records, tried) = (use_records(), RwSignal::new(None::<(Split, SolverRequest)>));
    let outcome = NodeRef::<html::Div>::new();
    let (turns, scroller) = (moment.read_value().turns().to_vec(), NodeRef::<html::Div>::new());
    let typing = Typing::new(moment.read_value().rules(), move |guess| {
        let (split, request) = moment.read_value().attempt(guess, records.notation())?;
        solver.ask(request.clone());
        tried.set(Some((split, request)));
        Ok(())
    });
    let cost =
        Memo::new(move |_| solver.answer_to(&tried.get()?.1)?.final_costs()?.first().cloned());
    let verdict = Memo::new(move |_| cost.read().as_ref().map(Verdict::of));
    let judgement =
        Memo::new(move |_| Some(moment.read_value().judge(tried.get()?.0.guess, &cost.get()?)));
    announcer.follow(move || judgement.get().map(|it| it.spoken()));
    let judged = move |tried: Option<(Split, _)>| {
        let (split, _) = tried?;
        Effect::new(move || {
            if let Some((list, card)) = scroller.get().zip(outcome.get()) {
                list.set_scroll_top(card.offset_top());
            }
        });
        Some(view! {
            <section class="card" data-testid="attempt" data-verdict=move || verdict.get().map(Verdict::name)>
                <SplitHeading guess=split.guess whose=t::your_guess()><VerdictBadge verdict /></SplitHeading>
                <IfSome value=move || judgement.get() let:status><StatusLine status test_id="verdict" /></IfSome>
                <UnlessSolverFailed solver />
                <Message class="soft" text=moment.read_value().appraisal(split.guess, records.notation()) />
                <AnswersPicture splits=vec![split] cases=moment.read_value().cases() />
            </section>
        })
    };
    let is_found = move || judgement.read().as_ref().is_some_and(|it| it.tone == Tone::Good);
    let leave = move || if is_found() { detour.end() } else { on_back.run(()) };
    let tools = move || {
        view! { <Button class="quiet" on_press=leave>{move || if is_found() { t::to_review() } else { t::back() }}</Button> }
    };
    let cases = moment
        .read_value()
        .cases()
        .map(|cases| view! { <div class="outcome"><CasesView cases /></div> });
    view! {
        <GuessingTable class="retrying" place=moment.read_value().goal() tools>
            <GuessScroller node_ref=scroller>
                <div>
                    <ol class="history"><TurnItems turns /></ol>
                    {cases}
                    <div node_ref=outcome><Keyed by=tried children=judged /></div>
                </div>
            </GuessScroller>
            <PadDock typing><Slots typing /></PadDock>
        </GuessingTable>
    }
}
