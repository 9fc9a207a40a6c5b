//! The shapes in which view models hand their content to views.

use super::daily::Puzzle;

/// Whether a text is good news, bad news or neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn good_if(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

/// A few words that stand out, and a sentence or two behind them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub title: String,
    pub detail: String,
    /// The tone of the title.
    pub tone: Tone,
}

impl Status {
    pub fn new(title: String, detail: Option<String>) -> Self {
        Self { title, detail: detail.unwrap_or_default(), tone: Tone::Plain }
    }

    pub fn spoken(&self) -> String {
        sentences([Some(self.title.clone()), Some(self.detail.clone())])
    }
}

/// Joins the sentences that are present into one text.
pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    let mut whole = String::new();
    for sentence in all.into_iter().flatten().filter(|sentence| !sentence.is_empty()) {
        // Full-width punctuation brings its own gap.
        if !whole.is_empty() && !whole.ends_with(['。', '！', '？']) {
            whole.push(' ');
        }
        whole.push_str(&sentence);
    }
    whole
}

pub fn two_sentences(first: String, second: String) -> String {
    sentences([Some(first), Some(second)])
}

/// How a game ended for the player. Test hooks and embed events use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    GaveUp,
    Aborted,
    Drawn,
}

impl Ending {
    pub fn won_if(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Lost }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::GaveUp => "gave-up",
            Self::Aborted => "aborted",
            Self::Drawn => "drawn",
        }
    }
}

/// Where a result's main button leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep<Setup> {
    SameAgain,
    Open(Setup),
    /// One of today's puzzles.
    Daily(Puzzle),
    Calendar,
    /// The path of discoveries.
    Path,
}

/// A button's label, and the text that it passes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub label: String,
    pub text: String,
}

impl Share {
    /// The link that ends its text.
    pub fn link(&self) -> &str {
        self.text.rsplit([' ', '\n']).next().unwrap_or_default()
    }
}

/// A number with what it counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistic {
    pub value: String,
    pub caption: String,
}

impl Statistic {
    pub fn new(value: impl ToString, caption: String) -> Self {
        Self { value: value.to_string(), caption }
    }
}

/// A table whose first row and first column are headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<(String, Vec<Cell>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String, Tone),
    /// A dot, and what a screen reader calls it.
    Dot(String),
}

impl Cell {
    pub fn plain(text: impl ToString) -> Self {
        Self::Text(text.to_string(), Tone::Plain)
    }
}

/// SVG paths, each with its class, in a box of this size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub width: u32,
    pub height: u32,
    pub paths: Vec<(&'static str, String)>,
}

/// The SVG path through these points.
pub fn path_through(points: impl IntoIterator<Item = (usize, u32)>) -> String {
    let step = |(index, (x, y))| format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' });
    points.into_iter().enumerate().map(step).collect()
}
