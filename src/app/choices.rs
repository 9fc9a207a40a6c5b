//! Everything that is one of a few named values. Links and saves use these names, so they are
//! never changed.

use super::{builder::Board, store::Store};
use crate::engine::{
    bulls::Length,
    nim::{Last, Level, Mode},
};

pub trait Choice: Copy + PartialEq + 'static {
    /// The name of the link parameter, and of the setting.
    const KEY: &'static str;
    const ALL: &'static [Self];
    /// In the order of [`ALL`](Self::ALL).
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str {
        Self::NAMES[Self::ALL.iter().position(|&choice| choice == self).unwrap_or(0)]
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index])
    }

    /// What the player last chose on this device.
    fn saved(store: &mut Store) -> Option<Self> {
        store.setting(Self::KEY, Self::NAMES).map(|index| Self::ALL[index])
    }

    fn save(self, store: &mut Store) {
        store.set_setting(Self::KEY, self.name());
    }
}

macro_rules! choices {
    ($($type:ident as $key:literal { $($variant:ident = $name:literal),+ })+) => {
        $(impl Choice for $type {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];
        })+

        /// The values that the choice with this key may have.
        pub fn names_of(key: &str) -> Option<&'static [&'static str]> {
            [$(($key, $type::NAMES)),+].iter().find(|(known, _)| *known == key).map(|(_, names)| *names)
        }
    };
}

choices! {
    GameKind as "game" { Nim = "nim", Bulls = "bulls" }
    Page as "view" { Stats = "stats", Settings = "settings", Daily = "daily", Learn = "learn", Sprint = "sprint", Friends = "friends", Party = "party", Challenge = "challenge", Builder = "builder", Compare = "compare" }
    Lesson as "lesson" { Backwards = "backwards", Fours = "fours", Limits = "limits", Misere = "misere", Counting = "counting", Mirror = "mirror", Columns = "columns" }
    Board as "board-kind" { Nim = "nim", Puzzle = "puzzle", Bulls = "bulls" }
    Practice as "practice" { Off = "0", On = "1" }
    Guesser as "guesser" { You = "you", Bot = "bot" }
    Lang as "lang" { De = "de", En = "en" }
    Theme as "theme" { System = "system", Light = "light", Dark = "dark" }
    Mode as "mode" { TwentyOne = "21", Limit = "limit", Heaps = "heaps" }
    NimTab as "nim-tab" { TwentyOne = "21", Limit = "limit", Heaps = "heaps", Custom = "custom" }
    Last as "last" { Wins = "wins", Loses = "loses" }
    Opponent as "vs" { Bot = "bot", Friend = "friend", Post = "post", Online = "online" }
    Level as "level" { Easy = "easy", Medium = "medium", Hard = "hard" }
    Side as "first" { You = "you", Opponent = "bot" }
    Look as "look" { Stones = "stones", Matches = "matches", Coins = "coins", Count = "count" }
    Length as "digits" { Three = "3", Four = "4" }
    Notation as "notation" { BullsCows = "bulls-cows", StrikeBall = "strike-ball", HitBlow = "hit-blow", Letters = "1a2b" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Nim,
    Bulls,
}

/// A screen that is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Stats,
    Settings,
    Daily,
    Learn,
    Sprint,
    Friends,
    Party,
    Challenge,
    Builder,
    Compare,
}

/// The steps of the Nim course, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Backwards,
    Fours,
    Limits,
    Misere,
    Counting,
    Mirror,
    Columns,
}

/// Whether a board from the builder gives hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Practice {
    #[default]
    Off,
    On,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guesser {
    #[default]
    You,
    Bot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    De,
    #[default]
    En,
}

impl Lang {
    /// The first of the browser's languages that the app speaks.
    pub fn preferred(tags: &[String]) -> Self {
        let language = |tag: &String| Self::named(&tag.split('-').next()?.to_ascii_lowercase());
        tags.iter().find_map(language).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// What the start screen offers for Nim: the modes, and a game of one's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NimTab {
    #[default]
    TwentyOne,
    Limit,
    Heaps,
    Custom,
}

impl NimTab {
    pub fn mode(self) -> Option<Mode> {
        Mode::named(self.name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Bot,
    /// On the same device.
    Friend,
    /// By correspondence: each move is sent as a link.
    Post,
    Online,
}

/// A Nim player as this device sees them. Between friends, `You` is player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    You,
    Opponent,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Opponent,
            Self::Opponent => Self::You,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Stones,
    Matches,
    Coins,
    /// Counting aloud to the target. For one heap only.
    Count,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    BullsCows,
    StrikeBall,
    HitBlow,
    Letters,
}
