//! What follows from the clues: how many secrets fit, the best next guess, and the steps.

use crate::app::{
    base::form::Form,
    bulls::{ClueSheet, Findings, Lock, OtherRules, form_words},
    display::Share,
};
use crate::ui::{
    bulls::{
        coach::{CasesView, Conclusion, Solver, Steps, UnlessSolverFailed},
        round::CodeTiles,
    },
    prelude::*,
};

#[component]
pub fn WhatFits(
    sheet: RwSignal<ClueSheet>,
    findings: Memo<Findings>,
    heading: NodeRef<html::H3>,
) -> impl IntoView {
    let (navigator, solver) = (use_navigator(), Solver::default());
    let request = Memo::new(move |_| findings.read().request.clone());
    Effect::new(move || {
        if let Some(request) = request.get() {
            solver.ask(request);
        }
    });
    let answer = Memo::new(move |_| solver.answer_to(request.read().as_ref()?));
    let advice = move || findings.read().advice(answer.read().as_ref());
    let cases = Memo::new(move |_| findings.read().cases.clone());
    let finished = move || findings.read().finished_round(sheet.read().form());
    let rules = move || {
        let form = sheet.read().form();
        (!form.is_basic()).then(|| form_words::secret(form.rules()))
    };
    let lock = Memo::new(move |_| {
        let sheet = sheet.read();
        let clues = (findings.read().fit == 1).then(|| sheet.clues().ok())??;
        Lock::of_clues(sheet.form(), clues).ok()
    });
    let share = move || {
        let link = navigator
            .public_link(&Route::Lock(lock.get().filter(|_| !navigator.is_embedded())?.setup));
        Some(Share { label: t::send_as_lock(), text: t::lock_message(link) })
    };
    view! {
        <div class="stack findings">
            <h3
                tabindex="-1"
                aria-live="polite"
                data-testid="fit"
                data-value=move || findings.read().fit
                node_ref=heading
            >
                {move || findings.read().title()}
            </h3>
            <Message class="soft" text=rules />
            <Message class="refusal" role="alert" test_id="conflict" text=move || findings.read().problem.clone() />
            <Keyed by=cases let:cases>{cases.map(|cases| view! { <CasesView cases /> })}</Keyed>
            <ShowLet some=lock let:lock><CodeTiles code=lock.secret() /></ShowLet>
            <Show when=move || request.read().is_some()>
                <UnlessSolverFailed solver>
                    <div class="verdict" data-testid="next-guess" data-code=move || answer.get().map(|it| it.guesses)>
                        <StatusLine status=advice />
                    </div>
                </UnlessSolverFailed>
            </Show>
            <IfSome value=finished let:setup>
                <Link class="go" to=move || Route::Bulls(setup.get()) attr:data-testid="review-round">
                    {t::review_this_round()}
                </Link>
            </IfSome>
            <IfSome value=share let:share><ShareButton class="plain" share /></IfSome>
        </div>
    }
}

/// Offers other rules, where the clues make sense only under them or the answer hangs on them.
#[component]
pub fn RulesOffer(offer: Memo<Option<OtherRules>>, on_choose: Callback<Form>) -> impl IntoView {
    let choice = move |(form, [title, caption]): (Form, [String; 2])| {
        view! {
            <Button class="plain" on_press=move || on_choose.run(form) attr:data-form=form.to_string()>
                <Captioned title caption />
            </Button>
        }
    };
    move || {
        offer.get().map(|OtherRules { lead, choices }| {
            view! {
                <div class="stack other-rules" data-testid="other-rules">
                    <p role="status">{lead}</p>
                    {choices.into_iter().map(choice).collect_view()}
                </div>
            }
        })
    }
}

/// The steps, one at a time or all at once, and then the conclusion.
#[component]
pub fn Reasoning(findings: Findings) -> impl IntoView {
    let shown = RwSignal::new(0_usize);
    let outline = Memo::new(move |_| findings.outline());
    let is_done = move || shown.get() > 0 && shown.get() >= outline.read().steps.len();
    let steps = move || match shown.get() {
        0 => Vec::new(),
        shown => outline.read().steps.iter().take(shown).cloned().collect(),
    };
    view! {
        <Card title=t::step_by_step()>
            <div class="stack" aria-live="polite">
                <Steps steps />
                <Show when=is_done><Conclusion outline=outline.get() /></Show>
            </div>
            <div class="row">
                <Button
                    class="go grow"
                    test_id="next-step"
                    enabled=move || !is_done()
                    on_press=move || *shown.write() += 1
                >
                    {move || if shown.get() == 0 { t::first_step() } else { t::next_step() }}
                </Button>
                <Button class="plain grow" test_id="all-steps" pressed=is_done on_press=move || shown.set(usize::MAX)>
                    {t::all_steps()}
                </Button>
            </div>
        </Card>
    }
}
