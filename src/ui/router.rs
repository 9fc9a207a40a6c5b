//! Which screen a route opens, and which chunk has it.

use leptos::prelude::*;

use super::{
    bulls::{self, ChallengeScreen, PartyScreen, PartySetupScreen, ReverseScreen},
    chunk::{Chunk, Fetch, LoadError, wasm_split},
    components::{Download, Frame},
    embed,
    nim::{self, LessonScreen, SprintScreen},
    online::{CompareScreen, ONLINE},
    screens::{
        BuilderScreen, DailyScreen, FriendsScreen, HomeScreen, LearnScreen, RefusedLink,
        SettingsScreen, StatsScreen,
    },
};
use crate::{
    app::{
        base::{
            choices::{Lesson, Page},
            problem::LinkError,
        },
        bulls::{BullsSetup, PartySetup},
        daily,
        embed::Event,
        refusals,
        routes::Route,
        text as t,
    },
    platform::clock,
};

/// The screens that a first game does without.
struct MoreScreens {
    page: fn(Page) -> AnyView,
    lesson: fn(Lesson) -> AnyView,
    reverse: fn(BullsSetup) -> AnyView,
    party: fn(PartySetup) -> AnyView,
}

static MORE_SCREENS: Chunk<MoreScreens> = Chunk::new(|| Box::pin(load_more_screens()));

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn load_more_screens() -> Result<MoreScreens, LoadError> {
    Ok(MoreScreens {
        page,
        lesson: |lesson| view! { <LessonScreen lesson /> }.into_any(),
        reverse: |setup| view! { <ReverseScreen setup /> }.into_any(),
        party: |setup| view! { <PartyScreen setup /> }.into_any(),
    })
}

/// While a screen waits for its chunk, the caller runs again when that arrives.
pub fn screen(route: Result<Route, LinkError>) -> AnyView {
    let route = match route {
        Ok(route) => route,
        Err(error) => {
            let message = refusals::describe(&error);
            return view! { <RefusedLink title=t::bad_link() message way_on=t::to_start() to=Route::Home /> }.into_any();
        }
    };
    let ready = Event::ready(&route);
    match open(route) {
        Ok(screen) => {
            embed::tell(ready);
            screen
        }
        Err(chunk) => {
            view! { <Frame class="narrow" title=t::app_name()><Download chunk /></Frame> }
                .into_any()
        }
    }
}

fn open(route: Route) -> Result<AnyView, &'static dyn Fetch> {
    if let Some(day) = route.daily().filter(|&day| day > clock::today()) {
        let (message, to) = (t::daily_too_early(daily::words::date(day)), Route::Page(Page::Daily));
        return Ok(
            view! { <RefusedLink title=t::daily() message way_on=t::todays_puzzles() to /> }
                .into_any(),
        );
    }
    Ok(match route {
        Route::Home => view! { <HomeScreen /> }.into_any(),
        Route::Nim(setup) => nim::screen(setup)?,
        Route::Bulls(setup) => bulls::screen(setup)?,
        Route::Page(page) => (MORE_SCREENS.get()?.page)(page),
        Route::Lesson(lesson) => (MORE_SCREENS.get()?.lesson)(lesson),
        Route::Reverse(setup) => (MORE_SCREENS.get()?.reverse)(setup),
        Route::Party(setup) => (MORE_SCREENS.get()?.party)(setup),
        Route::Online(invitation) => (ONLINE.get()?.screen)(invitation),
    })
}

fn page(page: Page) -> AnyView {
    match page {
        Page::Stats => view! { <StatsScreen /> }.into_any(),
        Page::Settings => view! { <SettingsScreen /> }.into_any(),
        Page::Daily => view! { <DailyScreen /> }.into_any(),
        Page::Learn => view! { <LearnScreen /> }.into_any(),
        Page::Sprint => view! { <SprintScreen /> }.into_any(),
        Page::Friends => view! { <FriendsScreen /> }.into_any(),
        Page::Party => view! { <PartySetupScreen /> }.into_any(),
        Page::Challenge => view! { <ChallengeScreen /> }.into_any(),
        Page::Builder => view! { <BuilderScreen /> }.into_any(),
        Page::Compare => view! { <CompareScreen /> }.into_any(),
    }
}
