//! What a round is called where it is not on screen.

use super::{base::typed::joined, bulls, nim, routes::Route, text as t};

pub fn of_round(route: &Route) -> String {
    let [game, detail] = match route {
        Route::Nim(setup) => {
            let start = match (&setup.heaps, setup.mode) {
                (None, Some(mode)) => nim::words::mode_title(mode),
                (heaps, _) => joined(heaps.iter().flatten(), ", "),
            };
            [t::nim(), [start, nim::play::opponent(setup)].join(" · ")]
        }
        Route::Bulls(setup) => [t::bulls_and_cows(), bulls::words::length(setup.length)],
        Route::Reverse(setup) => [t::computer_guesses(), bulls::words::length(setup.length)],
        Route::Party(setup) => [t::party(), bulls::words::length(setup.length)],
        Route::Lock(setup) => [t::lock(), setup.name()],
        _ => return t::app_name(),
    };
    joined(route.daily().map(|_| t::daily()).into_iter().chain([game, detail]), " · ")
}
