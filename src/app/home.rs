//! What the start screen offers.

use super::{
    base::day::Day,
    bulls::{self, BullsRound, BullsSetup, best_of},
    daily::Today,
    nim::{NimRound, NimSetup, Options},
    refusals,
    routes::{Appearance, Link, Route},
    saved_rounds::start_label,
    store::Store,
    text as t, titles,
    under_way::UnderWay,
};

/// A link with its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub label: String,
    pub route: Route,
}

/// One game, as the player has set it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOffer {
    pub name: String,
    pub caption: String,
    /// The chosen options, in a few words.
    pub options: String,
    /// Or what is wrong with a custom game.
    pub play: Result<Offer, String>,
}

impl GameOffer {
    pub fn nim(store: &mut Store) -> Self {
        let chosen = NimSetup::chosen(store).map_err(refusals::explain);
        let Options { goal, summary } = Options::of(chosen.clone().ok(), store);
        let play = chosen.map(|setup| Offer {
            label: start_label::<NimRound>(&setup, t::play(), store),
            route: Route::Nim(setup),
        });
        Self { name: t::nim(), caption: goal, options: summary, play }
    }

    pub fn bulls(store: &mut Store) -> Self {
        let setup = BullsSetup::standard(store.choice().unwrap_or_default());
        let best = store.results_if_read().and_then(|results| best_of(results, setup.length));
        let label = start_label::<BullsRound>(&setup, t::lets_go(), store);
        Self {
            name: t::bulls_and_cows(),
            caption: best.map_or_else(t::find_the_secret, t::best),
            options: bulls::words::length(setup.length),
            play: Ok(Offer { label, route: Route::Bulls(setup) }),
        }
    }
}

/// The latest round under way that no other control of the start screen continues.
pub fn round_to_continue(today: Day, store: &mut Store) -> Option<Offer> {
    let nim = NimSetup::chosen(store).ok().map(|setup| setup.query());
    let bulls = BullsSetup::standard(store.choice().unwrap_or_default()).query();
    let is_offered = |query: &String| {
        *query == bulls || nim.as_ref() == Some(query) || query.ends_with(&today.to_string())
    };
    let query = UnderWay::saved(store).0.into_iter().find(|query| !is_offered(query))?;
    Some(Offer { label: titles::to_continue(&query), route: Link::parse(&query).route.ok()? })
}

/// Today's puzzles, of which those that are begun say so.
pub fn todays_puzzles(today: Day, store: &mut Store) -> Today {
    let (mut puzzles, under_way) = (Today::of(today, store), UnderWay::saved(store));
    for tile in &mut puzzles.tiles {
        let query = Route::of_puzzle(tile.puzzle, today).query(Appearance::default());
        if store.result(&tile.puzzle.id(today)).is_none() && under_way.has(&query) {
            (tile.sign, tile.state) = ("…".to_owned(), t::resume());
        }
    }
    puzzles
}
