//! Choosing a secret for a friend, and sending it as a link.

use crate::app::{
    bulls::{BullsSetup, Challenge},
    display::Share,
};
use crate::engine::bulls::{Code, Length};
use crate::platform::random;
use crate::ui::{
    bulls::round::{LengthSwitch, PadDock, SecretSlate, Typing},
    prelude::*,
};

#[component]
pub fn ChallengeScreen() -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    let make_link = move |secret| {
        navigator.go(Route::ChallengeLink(
            records.with(|store| Challenge::chosen(secret, random::seed(), store)),
        ))
    };
    view! {
        <Screen class="game narrow" title=t::challenge()>
            <ChooseSecret intro=t::choose_a_secret() label=t::make_link() on_choose=make_link />
        </Screen>
    }
}

/// A secret of either length, on the pad. `label` is that of its button.
#[component]
pub fn ChooseSecret(
    intro: String,
    label: String,
    #[prop(into)] on_choose: Callback<Code>,
) -> impl IntoView {
    let length = RwSignal::new(untrack(|| use_records().setting::<Length>()));
    let table = move |chosen: Length| {
        let typing = Typing::accepting(chosen, move |secret| on_choose.run(secret));
        view! {
            <div class="table guessing">
                <div class="lengths"><LengthSwitch chosen on_choose=move |chosen| length.set(chosen) /></div>
                <SecretSlate typing intro=intro.clone() />
                <PadDock typing label=label.clone() />
            </div>
        }
    };
    view! { <Keyed by=length children=table /> }
}

#[component]
pub fn ChallengeLinkScreen(challenge: Challenge) -> impl IntoView {
    let link = Signal::stored(
        use_navigator().public_link(&Route::Bulls(BullsSetup::challenged(challenge))),
    );
    let share = Share { label: t::send_link(), text: t::chosen_message(link.get_untracked()) };
    view! {
        <Screen class="narrow" title=t::challenge()>
            <Card title=t::challenge_ready()>
                <p class="soft">{t::challenge_ready_help()}</p>
                <LinkQrCode link />
                <Selectable text=link />
                <ShareButton class="go" share />
                <Link class="quiet" to=Route::Page(Page::Challenge)>{t::another_secret()}</Link>
            </Card>
        </Screen>
    }
}
