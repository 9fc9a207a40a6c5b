//! Bulls and Cows for several people on one device.

use leptos::prelude::*;

use super::{
    guessing::{GiveUp, reporting},
    history::{CodeTiles, History},
    pad::PadControls,
    review::{Analysis, GuessByGuess, Totals},
    rules::BullsRules,
    typing::Typing,
};
use crate::{
    app::{
        bulls::{Names, Party, PartySetup, PartyStage, Scoreboard},
        round::Round,
        text as t,
    },
    engine::bulls::Game,
    ui::{
        components::{Banner, Button, Card, DataTable, Frame, ResultLayout, Stage},
        context::{use_announcer, use_records},
        session::Session,
    },
};

#[component]
pub fn PartyScreen(setup: PartySetup) -> impl IntoView {
    let (records, session) = (use_records(), Session::<Party>::open(&setup));
    // The party and the number of its games whose scoreboard has been seen. A reload shows it again.
    let seen = RwSignal::new((String::new(), 0));
    let place = Memo::new(move |_| {
        let (party, (id, games)) = (session.get(), seen.get());
        let stage = party.stage(if id == party.id() { games } else { 0 });
        (party.id().to_owned(), party.finished().len(), stage)
    });
    let stage = move || {
        let ((id, finished, stage), party) = (place.get(), session.peek());
        let (names, is_over) = (records.with(Names::saved), party.is_over());
        match party.scoreboard(&names).filter(|_| stage == PartyStage::Scoreboard) {
            Some(scoreboard) => {
                let go_on = move || {
                    if is_over { session.restart() } else { seen.set((id.clone(), finished)) }
                };
                view! { <Standings scoreboard is_over on_next=go_on /> }.into_any()
            }
            None if stage == PartyStage::Guessing => {
                view! { <Guessing session names /> }.into_any()
            }
            None => view! { <Setting session names /> }.into_any(),
        }
    };
    view! {
        <Frame class="game" title=t::party() tools=BullsRules>
            <Stage view=stage />
        </Frame>
    }
}

#[component]
fn Setting(session: Session<Party>, names: Names) -> impl IntoView {
    let set_secret = move |code| {
        session.act(|party| _ = party.set_secret(code));
        Ok(())
    };
    let typing = Typing::new(session.peek().setup().length, true, Callback::new(set_secret));
    let restart = move || view! { <Button class="quiet" on_press=move || session.restart()>{t::restart()}</Button> };
    view! {
        <PartyTurn session names typing label=t::set_secret()>
            {session.peek().is_begun().then(restart)}
        </PartyTurn>
    }
}

#[component]
fn Guessing(session: Session<Party>, names: Names) -> impl IntoView {
    let guess = reporting(move |code| {
        session.act(|party| party.current_mut().map(|game| game.guess(code)))?
    });
    let typing = Typing::new(session.peek().setup().length, false, Callback::new(guess));
    let give_up = move || _ = session.act(|party| party.current_mut().map(Game::give_up));
    view! {
        <PartyTurn session names typing label=t::guess()>
            <GiveUp typing on_confirm=give_up />
        </PartyTurn>
    }
}

/// One player at the pad. The children go beside the line that says whose turn it is.
#[component]
fn PartyTurn(
    session: Session<Party>,
    names: Names,
    typing: Typing,
    label: String,
    children: Children,
) -> impl IntoView {
    let party = session.peek();
    let intro = party.instruction(&names);
    use_announcer().say(intro.clone());
    let turns = Memo::new(move |_| session.get().current().map_or(&[][..], Game::turns).to_vec());
    view! {
        <div class="table guessing">
            <div class="rule row">
                <span class="soft grow">{party.place(&names)}</span>
                {children()}
            </div>
            <History turns intro />
            <div class="dock"><PadControls typing label /></div>
        </div>
    }
}

#[component]
fn Standings(
    scoreboard: Scoreboard,
    is_over: bool,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let Scoreboard { ending, title, detail, game, scores } = scoreboard;
    let (secret, analysis) = (game.secret(), Analysis::start(game));
    let buttons = move || {
        view! {
            <div class="row">
                <Button class="go grow" ignores_double_tap=true on_press=on_next attr:data-testid="new-game">
                    {if is_over { t::play_again() } else { t::next() }}
                </Button>
            </div>
        }
    };
    view! {
        <ResultLayout buttons>
            <Banner ending title attr:data-secret=secret.to_string()>
                <CodeTiles code=secret />
                {detail.map(|detail| view! { <p class="soft">{detail}</p> })}
            </Banner>
            <div class="stack">
                <Card title=t::scoreboard() attr:data-testid="scoreboard"><DataTable table=scores /></Card>
                <GuessByGuess analysis />
            </div>
            <div class="stack"><Totals analysis /></div>
        </ResultLayout>
    }
}
