//! The app in another page's frame: the events that the page can hear, the way out to the whole
//! app, and a diagram's colours.

use serde::Serialize;
use serde_json::Value;

use super::{
    base::{
        choices::{Opponent, Side, Theme},
        colour::ink_on,
    },
    bulls::{BullsRound, BullsSetup, Challenge},
    display::Ending,
    figure::Palette,
    figure::Subject,
    nim::{NimRound, NimSetup, SeatedGame, write_rows},
    round::Round,
    routes::{Appearance, Route},
    store::to_json,
};
use crate::engine::{
    bulls::{Clue, Game, Turn},
    nim::Mode,
};

/// An event for the host page, as JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event(pub String);

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Payload<'a> {
    Ready {
        game: &'a str,
    },
    #[serde(rename = "move")]
    NimMove {
        game: &'a str,
        by: &'a str,
        /// The heap's number from 1, or `"both"`.
        heap: Value,
        count: u32,
        heaps: &'a [u32],
        /// In a row: the place where the move begins, from 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rows: Option<String>,
    },
    #[serde(rename = "move")]
    Guess {
        game: &'a str,
        guess: String,
        bulls: u8,
        cows: u8,
    },
    End {
        game: &'a str,
        outcome: &'a str,
        moves: usize,
    },
}

impl Event {
    fn new(payload: Payload) -> Self {
        Self(to_json(&payload))
    }

    /// Says that a screen is ready to be played on. `public/guest.js` passes on only the first of
    /// these.
    pub fn ready(route: &Route) -> Self {
        let game = match route {
            Route::Nim(_) | Route::Lesson(_) | Route::Stage(_) | Route::Table(_) | Route::Blitz => {
                "nim"
            }
            Route::Bulls(_) | Route::Reverse(_) | Route::Party(_) | Route::Reply(_) => "bulls",
            Route::Figure(figure) if matches!(figure.subject, Subject::Nim(_)) => "nim",
            Route::Figure(_) => "bulls",
            Route::Lock(_) | Route::Solve(..) | Route::Habit(_) => "bulls",
            _ => "",
        };
        Self::new(Payload::Ready { game })
    }

    pub fn latest_nim_move(seated: &SeatedGame) -> Option<Self> {
        let game = &seated.game;
        let step = game.moves().last()?;
        let by =
            if seated.side_at(game.moves().len() - 1) == Side::You { "you" } else { "opponent" };
        let heap = step.from.heap().map_or(Value::from("both"), |heap| Value::from(heap + 1));
        let (at, rows) =
            (step.places().map(|(_, places)| places.start + 1), write_rows(game.position()));
        let (count, heaps) = (step.count, game.position().heaps());
        Some(Self::new(Payload::NimMove { game: "nim", by, heap, count, heaps, at, rows }))
    }

    pub fn guess(Turn { guess, clue }: Turn) -> Self {
        let Clue { bulls, cows } = clue;
        Self::new(Payload::Guess { game: "bulls", guess: guess.to_string(), bulls, cows })
    }

    pub fn end(game: &str, ending: Ending, moves: usize) -> Self {
        Self::new(Payload::End { game, outcome: ending.name(), moves })
    }
}

/// The route that continues this game in the whole app. It carries the moves, since the whole app
/// may not share the frame's storage. A finished game starts again.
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

/// The query that opens this route in the whole app. A secret is scrambled as a challenge, so that
/// it cannot be read in the document.
pub fn query_for_whole_app(mut route: Route, appearance: Appearance) -> String {
    if let Route::Bulls(setup) = &mut route
        && let Some(Ok(game)) = setup.secret.take().map(|it| Game::under(setup.form.rules(), it))
    {
        setup.challenge.get_or_insert(Challenge { form: setup.form, game, id: None });
    }
    route.query(Appearance { lang: appearance.lang, ..Appearance::default() })
}

/// The colours of a diagram that is saved as a file. They suit a light page, unless the link asks
/// for others.
pub fn palette(Appearance { theme, background, text, .. }: Appearance) -> Palette {
    let is_dark = background.map(|colour| ink_on(colour) == "#fff");
    let is_dark = is_dark.or(text.map(|colour| ink_on(colour) == "#000"));
    let usual =
        if is_dark.unwrap_or(theme == Some(Theme::Dark)) { Palette::DARK } else { Palette::LIGHT };
    Palette { background: background.unwrap_or(usual.background), text: text.unwrap_or(usual.text) }
}
