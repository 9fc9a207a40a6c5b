//! The app in another page's frame: the events that the page can hear, the way out to the whole
//! app, and a diagram's colours.

use super::{
    base::{
        choices::{Opponent, Side, Theme},
        colour::ink_on,
    },
    bulls::{BullsRound, BullsSetup, Challenge},
    display::Ending,
    figure::Palette,
    figure::Subject,
    nim::{NimRound, NimSetup, SeatedGame},
    round::Round,
    routes::{Appearance, Route},
};
use crate::engine::{
    bulls::{Game, Turn},
    nim::Mode,
    takeaway::Source,
};

/// As JSON. No value needs escaping: all are numbers and fixed names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event(pub String);

impl Event {
    fn new(kind: &str, game: &str, fields: &str) -> Self {
        Self(format!(r#"{{"type":"{kind}","game":"{game}"{fields}}}"#))
    }

    /// A screen is there to be played on. `public/guest.js` passes on the first of these only.
    pub fn ready(route: &Route) -> Self {
        let game = match route {
            Route::Nim(_) | Route::Lesson(_) | Route::Stage(_) | Route::Blitz => "nim",
            Route::Bulls(_) | Route::Reverse(_) | Route::Party(_) | Route::Reply(_) => "bulls",
            Route::Figure(figure) if matches!(figure.subject, Subject::Nim(_)) => "nim",
            Route::Figure(_) => "bulls",
            Route::Lock(_) | Route::Solve(_) | Route::Habit(_) => "bulls",
            _ => "",
        };
        Self::new("ready", game, "")
    }

    pub fn latest_nim_move(seated: &SeatedGame) -> Option<Self> {
        let game = &seated.game;
        let step = game.moves().last()?;
        let by =
            if seated.side_at(game.moves().len() - 1) == Side::You { "you" } else { "opponent" };
        let heap = match step.from {
            Source::Heap(heap) => (heap + 1).to_string(),
            Source::Both => r#""both""#.to_owned(),
        };
        let (count, heaps) = (step.count, seated.written_heaps());
        let fields = format!(r#","by":"{by}","heap":{heap},"count":{count},"heaps":[{heaps}]"#);
        Some(Self::new("move", "nim", &fields))
    }

    pub fn guess(Turn { guess, clue }: Turn) -> Self {
        let fields = format!(r#","guess":"{guess}","bulls":{},"cows":{}"#, clue.bulls, clue.cows);
        Self::new("move", "bulls", &fields)
    }

    pub fn end(game: &str, ending: Ending, moves: usize) -> Self {
        Self::new("end", game, &format!(r#","outcome":"{}","moves":{moves}"#, ending.name()))
    }
}

/// The game as it stands, since the whole app may not share the frame's storage. A game that is
/// over is played again.
pub fn same_nim_game(round: &NimRound) -> Route {
    let (setup, seated) = (round.setup(), round.seated());
    let is_drawn = setup.mode.map_or(setup.heaps.is_none(), |mode| mode != Mode::TwentyOne);
    let is_as_linked = seated.game.moves() == setup.moves && (!is_drawn || setup.daily.is_some());
    if round.is_over() || is_as_linked {
        return Route::Nim(setup.clone());
    }
    Route::Nim(NimSetup {
        level: setup.level,
        first: Some(seated.opener).filter(|_| setup.opponent != Opponent::ByLink),
        practice: round.is_practice(),
        theory: setup.theory,
        ..NimSetup::of_game(&seated.game, setup.opponent, setup.look)
    })
}

/// Like [`same_nim_game`].
pub fn same_bulls_round(round: &BullsRound) -> Route {
    let (setup, game) = (round.setup().clone(), &round.game);
    if round.is_over() || game.turns().is_empty() {
        return Route::Bulls(setup);
    }
    Route::Bulls(BullsSetup {
        secret: Some(game.secret()),
        guesses: game.guesses(),
        daily: None,
        ..setup
    })
}

/// A secret travels as a challenge, so that it is not in the document.
pub fn query_for_whole_app(mut route: Route, appearance: Appearance) -> String {
    if let Route::Bulls(setup) = &mut route
        && let Some(secret) = setup.secret.take()
    {
        setup.challenge.get_or_insert(Challenge { game: Game::new(secret), id: None });
    }
    route.query(Appearance { lang: appearance.lang, ..Appearance::default() })
}

/// The colours of a diagram's file. It is for a light page, unless the link asks for another.
pub fn palette(Appearance { theme, background, text, .. }: Appearance) -> Palette {
    let is_dark = background.map(|colour| ink_on(colour) == "#fff");
    let is_dark = is_dark.or(text.map(|colour| ink_on(colour) == "#000"));
    let usual =
        if is_dark.unwrap_or(theme == Some(Theme::Dark)) { Palette::DARK } else { Palette::LIGHT };
    Palette { background: background.unwrap_or(usual.background), text: text.unwrap_or(usual.text) }
}
