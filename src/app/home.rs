//! What the start screen offers.

use super::{
    base::{choices::Page, day::Day, typed::joined},
    bulls::{BullsRound, BullsSetup, best_of, form_words},
    daily::{self, Puzzle, Today},
    drills::Drill,
    motif::Motif,
    nim::{self, NimRound, NimSetup},
    onward::Offer,
    path::{Path, Signpost},
    refusals,
    routes::{Appearance, Link, Route},
    saved_rounds::start_label,
    store::Store,
    text as t, titles,
    under_way::UnderWay,
};
use crate::online::Millis;

/// One thing to do, as a picture with one button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feature {
    /// Why it is shown.
    pub lead: String,
    pub motif: Motif,
    pub title: String,
    pub caption: String,
    pub offer: Offer,
    pub is_under_way: bool,
}

impl Feature {
    /// The training if mistakes are due, or else the round under way, or else the next stop on a path.
    pub fn next_step(today: Day, now: Millis, store: &mut Store) -> Self {
        Self::training(now, store)
            .or_else(|| Self::under_way(today, store))
            .or_else(|| Self::next_stop(store))
            .unwrap_or_else(Self::after_both_paths)
    }

    fn training(now: Millis, store: &mut Store) -> Option<Self> {
        let (due, route) = (Drill::due(now, store).len(), Route::Page(Page::Train));
        (due > 0).then(|| Self {
            lead: t::time_to_train(),
            motif: Motif::of(&route),
            title: t::training(),
            caption: t::mistakes_due(due),
            offer: Offer { label: t::start(), route },
            is_under_way: false,
        })
    }

    /// Today's puzzles are left out, since they have a picture of their own.
    fn under_way(today: Day, store: &mut Store) -> Option<Self> {
        let mut routes =
            UnderWay::saved(store).0.into_iter().filter_map(|query| Link::parse(&query).route.ok());
        let route = routes.find(|route| route.daily() != Some(today))?;
        let caption = match (&route, route.daily()) {
            // Without its date, an earlier day's puzzle would pass for today's.
            (_, Some(day)) => daily::words::date(day),
            (Route::Nim(setup), _) => nim::play::opponent(setup),
            _ => t::where_you_left_off(),
        };
        Some(Self {
            lead: t::under_way(),
            motif: Motif::of(&route),
            title: titles::heading(&route)?,
            caption,
            offer: Offer { label: t::resume(), route },
            is_under_way: true,
        })
    }

    fn next_stop(store: &mut Store) -> Option<Self> {
        let (path, stop) = Path::next_on_either(store)?;
        let (chapter, index) = path.place_of(stop)?;
        let Signpost { route, motif, title, caption, .. } = stop.signpost(store);
        let lead =
            [t::next_on_your_path(), t::task_of(index + 1, path.chapters[chapter].stops.len())]
                .join(" · ");
        Some(Self {
            lead,
            motif,
            title,
            caption,
            offer: Offer { label: t::start(), route },
            is_under_way: false,
        })
    }

    fn after_both_paths() -> Self {
        Self {
            lead: t::paths_finished(),
            motif: Motif::Clock,
            title: t::against_the_clock(),
            caption: t::against_the_clock_caption(),
            offer: Offer { label: t::start(), route: Route::Page(Page::Sprint) },
            is_under_way: false,
        }
    }

    /// The puzzle that is begun, or else the first that is open. After the last one, the calendar.
    pub fn puzzle(today: Day, store: &mut Store) -> Self {
        let Today { tiles, streak } = Today::of(today, store);
        let lead = joined(
            [t::todays_puzzle()].into_iter().chain((streak > 0).then(|| t::days_in_a_row(streak))),
            " · ",
        );
        let open: Vec<_> =
            tiles.iter().filter(|tile| !tile.is_over).map(|tile| tile.puzzle).collect();
        let begun = open.iter().copied().find(|&puzzle| is_begun(puzzle, today, store));
        let Some(puzzle) = begun.or(open.first().copied()) else {
            return Self {
                lead,
                motif: Motif::Tiles(
                    tiles.iter().map(|tile| if tile.is_solved { '✓' } else { '×' }).collect(),
                ),
                title: t::done_for_today(),
                caption: t::more_tomorrow(),
                offer: Offer { label: t::calendar(), route: Route::Page(Page::Daily) },
                is_under_way: false,
            };
        };
        let (title, caption) = match puzzle {
            Puzzle::Bulls(length) => {
                (t::crack_the_number(), t::same_for_all(t::digits(length.digits())))
            }
            Puzzle::Lock => (t::crack_the_lock(), t::same_for_all(t::digits(3))),
            Puzzle::Nim => (t::daily_nim(), t::task_game_goal()),
        };
        let (route, is_under_way) = (Route::of_puzzle(puzzle, today), begun.is_some());
        let label = if is_under_way { t::resume() } else { t::play() };
        Self {
            lead,
            motif: Motif::of(&route),
            title,
            caption,
            offer: Offer { label, route },
            is_under_way,
        }
    }

    /// The button's name for a screen reader, which may meet it without its picture.
    pub fn spoken_label(&self) -> String {
        t::labelled(&self.offer.label, &self.title)
    }
}

/// One game, as the player has set it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOffer {
    pub name: String,
    /// The chosen options and the best, in a few words.
    pub options: String,
    /// Or what is wrong with a custom game.
    pub play: Result<Offer, String>,
}

impl GameOffer {
    pub fn nim(store: &mut Store) -> Self {
        let chosen = NimSetup::chosen(store).map_err(refusals::explain);
        let practice = chosen.as_ref().is_ok_and(|setup| setup.practice).then(t::practice);
        let play = chosen.map(|setup| Offer {
            label: start_label::<NimRound>(&setup, t::play(), store),
            route: Route::Nim(setup),
        });
        Self {
            name: t::nim(),
            options: joined([NimSetup::summary(store)].into_iter().chain(practice), " · "),
            play,
        }
    }

    pub fn bulls(store: &mut Store) -> Self {
        let setup = BullsSetup::chosen(store);
        let best = store.results_if_read().and_then(|results| best_of(results, setup.form.rules()));
        let detail = setup.practice.then(t::practice).or(best.map(t::short_best));
        let label = start_label::<BullsRound>(&setup, t::lets_go(), store);
        Self {
            name: t::bulls_and_cows(),
            options: joined([form_words::name(setup.form)].into_iter().chain(detail), " · "),
            play: Ok(Offer { label, route: Route::Bulls(setup) }),
        }
    }
}

/// Today's puzzles, of which those that are begun say so.
pub fn todays_puzzles(today: Day, store: &mut Store) -> Today {
    let mut puzzles = Today::of(today, store);
    for tile in puzzles.tiles.iter_mut().filter(|tile| !tile.is_over) {
        if is_begun(tile.puzzle, today, store) {
            (tile.sign, tile.state) = ("…".to_owned(), t::resume());
        }
    }
    puzzles
}

fn is_begun(puzzle: Puzzle, today: Day, store: &mut Store) -> bool {
    UnderWay::saved(store).has(&Route::of_puzzle(puzzle, today).query(Appearance::default()))
}
