//! Everything that is one of a few named values. Links and saves use these names, so they are
//! never changed.

use crate::engine::{
    bulls::{Length, lock::Level as LockLevel},
    nim::{Last, Level, Mode},
};

pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// The name of the link parameter, and of the setting.
    const KEY: &'static str;
    const ALL: &'static [Self];
    /// In the order of [`ALL`](Self::ALL).
    const NAMES: &'static [&'static str];

    /// This value's index in [`ALL`](Self::ALL).
    fn index(self) -> usize {
        Self::ALL.iter().position(|&choice| choice == self).unwrap_or(0)
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index])
    }
}

/// Names the variants of one of the engine's enums, or defines an enum with named variants.
macro_rules! choice {
    (impl $type:ident as $key:literal { $($variant:ident = $name:literal),+ }) => {
        impl Choice for $type {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];
        }
    };
    ($(#[$meta:meta])* enum $type:ident as $key:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $type { $($(#[$variant_meta])* #[serde(rename = $name)] $variant),+ }

        choice!(impl $type as $key { $($variant = $name),+ });
    };
}

/// The `mode` of the game with clocks against the bot.
pub const BLITZ: &str = "blitz";

choice!(impl Mode as "mode" { TwentyOne = "21", Limit = "limit", Heaps = "heaps" });
choice!(impl Last as "last" { Wins = "wins", Loses = "loses" });
choice!(impl Level as "level" { Easy = "easy", Medium = "medium", Hard = "hard" });
choice!(impl LockLevel as "level" { Easy = "easy", Medium = "medium", Hard = "hard" });
choice!(impl Length as "digits" { Three = "3", Four = "4", Five = "5", Six = "6" });

choice! {
    enum GameKind as "game" { Nim = "nim", Bulls = "bulls" }
}

choice! {
    /// A screen that is not a game.
    enum Page as "view" {
        Stats = "stats",
        Settings = "settings",
        Daily = "daily",
        Learn = "learn",
        Sprint = "sprint",
        Friends = "friends",
        Party = "party",
        Challenge = "challenge",
        Builder = "builder",
        Compare = "compare",
        Lock = "lock",
        SetLock = "set-lock",
        Solve = "solve",
        Rounds = "rounds",
        Duel = "duel",
        Tasks = "tasks",
        LearnBulls = "learn-bulls",
        LearnMore = "learn-more",
        Here = "here",
        ByLink = "by-link",
        Live = "live",
        Teach = "teach",
        Train = "train",
        Values = "values",
    }
}

impl Page {
    /// The screen on which this page appears. Some pages are a section of another.
    pub fn host(self) -> Self {
        match self {
            Self::Lock => Self::LearnBulls,
            Self::Rounds => Self::Stats,
            own => own,
        }
    }
}

choice! {
    /// The lessons of the Nim course, in order.
    enum Lesson as "lesson" {
        Backwards = "backwards",
        Fours = "fours",
        Limits = "limits",
        Misere = "misere",
        Counting = "counting",
        Mirror = "mirror",
        Columns = "columns",
    }
}

choice! {
    /// The lessons of Bulls and Cows, in order. Their names must differ from the Nim lessons',
    /// because records are keyed by the name alone.
    enum Habit as "habit" {
        Add = "add",
        Fit = "fit",
        Cases = "cases",
        Second = "second",
        Probe = "probe",
    }
}

impl Habit {
    /// Its own name, and those of the earlier lessons that it has taken in. Links and records have them.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let earlier: &[_] = match self {
            Self::Add => &["miss", "change", "digits"],
            Self::Fit => &["check"],
            Self::Cases | Self::Second | Self::Probe => &[],
        };
        [self.name()].into_iter().chain(earlier.iter().copied())
    }

    /// The lesson that has this name, or has taken its place.
    pub fn known_as(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|habit| habit.names().any(|own| own == name))
    }
}

choice! {
    /// What the builder makes.
    enum BoardKind as "board-kind" {
        Nim = "nim",
        Puzzle = "puzzle",
        Bulls = "bulls",
        Lock = "lock",
        Clues = "clues",
        Stage = "stage",
        Safe = "safe",
        Values = "values",
        Other = "other",
    }
}

choice! {
    #[derive(Default)]
    enum Show as "show" { #[default] Board = "board", Diagram = "diagram", Replay = "replay" }
}

choice! {
    /// Whether a diagram of Nim has the columns.
    #[derive(Default)]
    enum Columns as "columns" { #[default] Off = "0", On = "1" }
}

choice! {
    /// What a table of sizes holds: which of them are safe, or their values.
    enum Ask as "ask" { Safe = "safe", Values = "values" }
}

choice! {
    /// What a diagram of Nim draws: the position, or what its rule makes of all smaller ones.
    #[derive(Default)]
    enum Chart as "chart" { #[default] Position = "position", Safe = "safe", Values = "values" }
}

impl Chart {
    pub fn ask(self) -> Option<Ask> {
        Ask::named(self.name())
    }
}

choice! {
    /// Whose colours a board from the builder has.
    #[derive(Default)]
    enum Colours as "theme" {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
        /// The colours of the host page, which only `embed.js` can read.
        Page = "page",
    }
}

choice! {
    /// What a teacher does with a task set.
    #[derive(Default)]
    enum TeacherTab as "desk" {
        #[default]
        Share = "share",
        Project = "project",
        Change = "change",
        Results = "results",
        Print = "print",
    }
}

choice! {
    /// Whether a board from the builder gives hints.
    #[derive(Default)]
    enum Practice as "practice" { #[default] Off = "0", On = "1" }
}

choice! {
    /// Whether a board from the builder shows its rule's picture from the start.
    #[derive(Default)]
    enum Theory as "theory" { #[default] Off = "0", On = "1" }
}

choice! {
    #[derive(Default)]
    enum Guesser as "guesser" { #[default] You = "you", Bot = "bot" }
}

choice! {
    /// A language. Each has its file in `public/locales`.
    #[derive(Default)]
    enum Lang as "lang" {
        De = "de",
        #[default]
        En = "en",
        Es = "es",
        Ru = "ru",
        Ko = "ko",
        Ja = "ja",
        Zh = "zh",
    }
}

impl Lang {
    /// The languages in which the articles are written.
    pub const OF_ARTICLES: [Self; 2] = [Self::En, Self::De];

    /// Every installation has these. The app falls back on English where another does not load.
    pub const BUILT_IN: [Self; 2] = [Self::De, Self::En];

    /// The first of the browser's languages that the app speaks.
    pub fn preferred(tags: &[String]) -> Self {
        let language = |tag: &String| Self::named(&tag.split('-').next()?.to_ascii_lowercase());
        tags.iter().find_map(language).unwrap_or_default()
    }

    /// The language of the articles that a speaker of this one is led to.
    pub fn for_articles(self) -> Self {
        if Self::OF_ARTICLES.contains(&self) { self } else { Self::default() }
    }
}

choice! {
    #[derive(Default)]
    enum Theme as "theme" { #[default] System = "system", Light = "light", Dark = "dark" }
}

choice! {
    /// What the start screen offers for Nim: the modes, and a game of one's own.
    #[derive(Default)]
    enum NimTab as "nim-tab" {
        #[default]
        TwentyOne = "21",
        Limit = "limit",
        Heaps = "heaps",
        Custom = "custom",
    }
}

impl NimTab {
    pub fn mode(self) -> Option<Mode> {
        Mode::named(self.name())
    }
}

choice! {
    #[derive(Default)]
    enum Opponent as "vs" {
        #[default]
        Bot = "bot",
        /// On the same device.
        Friend = "friend",
        /// By correspondence: each move is sent as a link.
        ByLink = "post",
        Online = "online",
    }
}

impl Opponent {
    /// The opponents who play at the same screen.
    pub const PRESENT: &[Self] = &[Self::Bot, Self::Friend];
}

choice! {
    /// A Nim player as this device sees them. Between friends, `You` is player 1.
    #[derive(Default)]
    enum Side as "first" { #[default] You = "you", Opponent = "bot" }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Opponent,
            Self::Opponent => Self::You,
        }
    }
}

choice! {
    #[derive(Default)]
    enum Look as "look" {
        #[default]
        Stones = "stones",
        Matches = "matches",
        Coins = "coins",
        /// Counting aloud to the target. For one heap only.
        Count = "count",
    }
}

choice! {
    /// How Wythoff's game is shown, while it is small enough for the queen's grid.
    #[derive(Default)]
    enum WythoffView as "wythoff-view" { #[default] Queen = "queen", Stones = "stones" }
}

choice! {
    /// Whether the app plays sounds and vibrates.
    #[derive(Default)]
    enum Sounds as "sounds" { #[default] On = "on", Off = "off" }
}

choice! {
    enum Notation as "notation" {
        BullsCows = "bulls-cows",
        StrikeBall = "strike-ball",
        HitBlow = "hit-blow",
        Letters = "1a2b",
    }
}

/// The values that a setting may have, if it is a choice.
pub fn names_of(setting: &str) -> Option<&'static [&'static str]> {
    const fn of<T: Choice>() -> (&'static str, &'static [&'static str]) {
        (T::KEY, T::NAMES)
    }
    const SETTINGS: [(&str, &[&str]); 13] = [
        of::<Lang>(),
        of::<Theme>(),
        of::<NimTab>(),
        of::<Mode>(),
        of::<Last>(),
        of::<Opponent>(),
        of::<Level>(),
        of::<Side>(),
        of::<Look>(),
        of::<Length>(),
        of::<Notation>(),
        of::<Sounds>(),
        of::<WythoffView>(),
    ];
    SETTINGS.iter().find(|(key, _)| *key == setting).map(|(_, names)| *names)
}
