//! The clue solver's screen.

use super::{
    entry::ClueEntry,
    findings::{Reasoning, WhatFits},
    rows::ClueRows,
};
use crate::app::bulls::ClueSheet;
use crate::ui::{bulls::round::RestartButton, prelude::*};

#[component]
pub fn SolverScreen(#[prop(optional)] clues: String) -> impl IntoView {
    let navigator = use_navigator();
    let mut sheet = ClueSheet::new(untrack(|| use_records().setting()));
    sheet.add_text(&clues);
    let sheet = RwSignal::new(sheet);
    let findings = Memo::new(move |_| sheet.read().answer());
    Effect::new(move || {
        let clues = sheet.read().address();
        navigator.rewrite(if clues.is_empty() {
            Route::Page(Page::Solve)
        } else {
            Route::Solve(clues)
        });
    });
    let card = NodeRef::<html::Section>::new();
    let heading = NodeRef::new();
    let field = RwSignal::new(NodeRef::new());
    let clear = move || sheet.update(|sheet| *sheet = ClueSheet::new(sheet.length));
    let unsettled = || view! { <div class="stack findings"><p role="alert">{t::settle_lines_first()}</p></div> };
    let found = move || {
        view! {
            <div class="stack">
                <Card title=t::the_clues() node_ref=card attr:id="found">
                    <ClueRows sheet findings heading field />
                    <IfSome value=move || findings.get() fallback=unsettled let:findings>
                        <WhatFits sheet findings heading />
                    </IfSome>
                    <Show when=move || { sheet.read().rows().len() > 1 }>
                        <div class="row"><RestartButton called_off_by=move || sheet.track() on_confirm=clear /></div>
                    </Show>
                </Card>
                <Keyed by=findings let:findings>
                    {findings.filter(|it| !it.fit.is_empty()).map(|findings| view! { <Reasoning findings /> })}
                </Keyed>
            </div>
        }
    };
    let entry = move || view! { <ClueEntry sheet findings found=card field /> };
    // On a phone, a pad that came second would move down with every clue.
    let columns = move || {
        if clues.is_empty() { (entry(), found()).into_any() } else { (found(), entry()).into_any() }
    };
    view! { <Screen title=t::clue_solver()><div class="columns">{columns()}</div></Screen> }
}
