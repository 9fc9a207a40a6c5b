//! What a round is called where it is not on screen.

use super::{
    base::typed::joined,
    bulls, daily, nim,
    routes::{Link, Route},
    text as t,
};

/// The label of a link that continues the round with this query. It names the round as its screen does.
pub fn to_continue(query: &str) -> String {
    let Ok(route) = Link::parse(query).route else { return t::resume() };
    let heading = match &route {
        Route::Nim(setup) => nim::play::title(setup),
        Route::Stage(name) => nim::Stage::named(name).map(nim::Stage::title).unwrap_or_default(),
        Route::Blitz => t::blitz(),
        Route::Bulls(setup) => bulls::words::length(setup.length),
        Route::Reverse(_) => t::computer_guesses(),
        Route::Party(_) => t::party(),
        Route::Duel(_) => t::duel(),
        Route::Lock(_) => t::crack_the_lock(),
        _ => return t::resume(),
    };
    // Without its date, an earlier day's puzzle would pass for today's.
    let date = route.daily().map(daily::words::date);
    joined([t::continue_with(heading)].into_iter().chain(date), " · ")
}

pub fn of_round(route: &Route) -> String {
    let [game, detail] = match route {
        Route::Nim(setup) => {
            let heaps = setup.heaps.as_ref().map(|heaps| joined(heaps, ", "));
            let mode = setup.mode.filter(|_| heaps.is_none()).map(nim::words::mode_title);
            let start = joined(
                setup.rule.iter().map(nim::words::rule_title).chain(heaps).chain(mode),
                " · ",
            );
            [t::nim(), [start, nim::play::opponent(setup)].join(" · ")]
        }
        Route::Stage(name) => {
            [t::path(), nim::Stage::named(name).map(nim::Stage::title).unwrap_or_default()]
        }
        Route::Blitz => [t::nim(), t::blitz()],
        Route::Bulls(setup) => [t::bulls_and_cows(), bulls::words::length(setup.length)],
        Route::Reverse(setup) => [t::computer_guesses(), bulls::words::length(setup.length)],
        Route::Party(setup) => [t::party(), bulls::words::length(setup.length)],
        Route::Duel(bulls::DuelLink::Kept(setup)) => {
            [t::duel(), bulls::words::length(setup.length)]
        }
        Route::Lock(setup) => [t::lock(), setup.name()],
        _ => return t::app_name(),
    };
    joined(route.daily().map(|_| t::daily()).into_iter().chain([game, detail]), " · ")
}
