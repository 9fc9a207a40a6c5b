//! The player's rating and its history, as they are shown.

use crate::{
    app::{
        base::typed::joined,
        display::{Drawing, path_through, sentences},
        text as t,
    },
    online::api::{Profile, View},
};

const FIRST_RATING: u16 = 1500;
/// How many of the latest ratings a screen reader is told.
const SPOKEN_RATINGS: usize = 10;

/// The rating, with a question mark while it is provisional.
pub fn rating(profile: &Profile) -> String {
    format!("{}{}", profile.rating, if profile.provisional { "?" } else { "" })
}

pub fn standing(view: &View) -> String {
    sentences([Some(t::rated_games(view.rated_games)), view.me.provisional.then(t::provisional)])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingGraph {
    pub highest: u16,
    pub lowest: u16,
    pub drawing: Drawing,
    pub spoken: String,
}

/// `None` before the first rated game.
pub fn graph(view: &View) -> Option<RatingGraph> {
    let is_whole = view.history.len() as u32 == view.rated_games;
    let ratings = [is_whole.then_some(FIRST_RATING).as_slice(), &view.history].concat();
    let (lowest, highest) = (*ratings.iter().min()?, *ratings.iter().max()?);
    let line = path_through(ratings.iter().map(|rating| u32::from(highest - rating)).enumerate());
    let recent = &ratings[ratings.len().saturating_sub(SPOKEN_RATINGS)..];
    let (width, height) = (ratings.len() as u32 - 1, u32::from(highest - lowest).max(1));
    (width > 0).then(|| RatingGraph {
        highest,
        lowest,
        drawing: Drawing { width, height, paths: vec![("line", line)] },
        spoken: t::rating_history(joined(recent, ", ")),
    })
}
