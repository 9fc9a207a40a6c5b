//! A finished round's review, which gives way to its key moment.

use super::{
    exact::ExactNumbers,
    key_moment::KeyMomentView,
    rows::{GuessByGuess, Reviewed, SkillOrEnding},
};
use crate::app::{
    bulls::{KeyMoment, PastRound},
    onward::Offer,
};
use crate::engine::bulls::Game;
use crate::ui::{bulls::coach::UnlessSolverFailed, prelude::*};

#[component]
pub fn ReviewWithKeyMoment(
    game: Game,
    /// The round's record, which gets its grades here.
    #[prop(optional)]
    past: Option<PastRound>,
    #[prop(into)] banner: ViewFn,
    #[prop(optional, into)] above: ViewFn,
    #[prop(optional, into)] below: ViewFn,
    #[prop(into)] buttons: ViewFn,
    #[prop(optional, into)] offer: Signal<Option<Offer>>,
) -> impl IntoView {
    let (records, detour, reviewed) = (use_records(), use_detour(), Reviewed::new(game));
    if let Some(past) = past.filter(|past| past.grades.is_none()) {
        Effect::new(move || {
            if let Some(costs) = reviewed.costs.get() {
                records.change(|store| past.grade(&costs, store));
            }
        });
    }
    detour.resume();
    let review = move || {
        let (banner, above, below, buttons) =
            (banner.clone(), above.clone(), below.clone(), buttons.clone());
        view! {
            <Docked offer buttons=move || buttons.run()>
                <div class="review">
                    {banner.run()}
                    <div class="stack">
                        {above.run()}
                        <SkillOrEnding reviewed />
                        <GuessByGuess reviewed />
                        <ShowLet some=move || reviewed.key_moment.read().as_ref().map(KeyMoment::invitation) let:label>
                            <Button class="plain invitation" test_id="open-key-moment" on_press=move || detour.begin()>
                                {label}
                            </Button>
                        </ShowLet>
                    </div>
                    <div class="stack"><ExactNumbers reviewed />{below.run()}</div>
                </div>
            </Docked>
        }
    };
    let show = move |on_detour| match on_detour {
        Some(Some(moment)) => view! { <KeyMomentView moment /> }.into_any(),
        // After a reload, the key moment has to wait for the solver.
        Some(None) => {
            view! { <UnlessSolverFailed solver=reviewed.solver><Waiting /></UnlessSolverFailed> }
                .into_any()
        }
        None => review().into_any(),
    };
    view! { <Phases by=Memo::new(move |_| detour.is_open().then(|| reviewed.key_moment.get())) children=show /> }
}
