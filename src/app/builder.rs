//! The builder's draft of a board, and the link and snippets that it becomes.

use super::{
    base::{
        choices::{BoardKind, Choice, Opponent},
        html::escape,
        problem::LinkError,
        query::QueryWriter,
        typed::joined,
    },
    nim::NimSetup,
    refusals,
    routes::Link,
    store::{from_json, to_json},
    text as t,
};
use crate::engine::{
    dice,
    nim::{Level, Mode},
    takeaway::{Kind, Terms},
};

/// Parameters as the author has set them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub kind: BoardKind,
    values: Vec<(String, String)>,
}

impl Default for Draft {
    fn default() -> Self {
        Self { kind: BoardKind::Nim, values: vec![("heaps".to_owned(), "3,5,7".to_owned())] }
    }
}

impl Draft {
    pub fn get(&self, name: &str) -> &str {
        self.values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value)
    }

    pub fn choice<T: Choice>(&self) -> Option<T> {
        T::named(self.get(T::KEY))
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.values.retain(|(known, _)| *known != name);
        self.values.push((name.to_owned(), value));
    }

    /// `None` for the classic one.
    pub fn rule(&self) -> Option<Kind> {
        Kind::named(self.get("mode"))
    }

    /// With a start that suits it, since the one before may not.
    pub fn set_rule(&mut self, kind: Option<Kind>) {
        let counts = vec![1, 3, 4];
        if self.get("take").is_empty() {
            self.set("take", joined(&counts, ","));
        }
        let rule = kind.and_then(|kind| kind.rule(Terms { counts, ..Terms::default() }).ok());
        let example = NimSetup { rule, ..NimSetup::standard(Mode::Heaps, Level::default()) };
        self.set("heaps", joined(example.game(true, &mut dice(0)).start().heaps(), ","));
        self.set("moves", String::new());
        self.set("mode", joined(kind.map(|kind| kind.name), ""));
    }

    /// As it was typed, faults and all.
    pub fn write(&self) -> String {
        to_json(&(self.kind.name(), &self.values))
    }

    pub fn read(text: &str) -> Option<Self> {
        let (kind, values): (String, _) = from_json(text)?;
        Some(Self { kind: BoardKind::named(&kind)?, values })
    }

    /// Codes bring their own length.
    fn has_codes(&self) -> bool {
        !self.get("secret").is_empty() || !self.get("guesses").is_empty()
    }

    /// Whether the form has a control for this parameter.
    pub fn asks_for(&self, name: &str) -> bool {
        match name {
            "title" => true,
            "digits" if self.has_codes() => false,
            "take" if !self.rule().is_some_and(|kind| kind.has_counts) => false,
            "max" if self.rule().is_some() => false,
            "level" if self.choice() == Some(Opponent::Friend) => false,
            _ => self.names().contains(&name),
        }
    }

    pub fn title(&self) -> String {
        match self.get("title").trim() {
            "" => t::play_on_knobel(),
            title => title.to_owned(),
        }
    }

    /// The names that this kind of board has.
    fn names(&self) -> &'static [&'static str] {
        match self.kind {
            BoardKind::Nim => &[
                "mode", "take", "heaps", "max", "moves", "last", "look", "vs", "level", "first",
                "practice", "lang", "theme", "accent",
            ],
            BoardKind::Puzzle => &[
                "mode", "take", "heaps", "max", "moves", "last", "look", "lang", "theme", "accent",
            ],
            BoardKind::Bulls => {
                &["digits", "secret", "guesses", "practice", "lang", "theme", "accent"]
            }
        }
    }

    /// The board's link in its plainest form, without its `?`.
    pub fn query(&self) -> Result<String, LinkError> {
        let mut typed = QueryWriter::default();
        typed.text("game", if self.kind == BoardKind::Bulls { "bulls" } else { "nim" });
        typed.flag("puzzle", self.kind == BoardKind::Puzzle);
        for name in self.names().iter().filter(|name| self.asks_for(name)) {
            typed.escaped(name, self.get(name));
        }
        let link = Link::parse(&typed.finish());
        Ok(link.route?.query(link.appearance))
    }

    /// What is wrong with this parameter's control. A puzzle's fault is its position's.
    pub fn fault_at(&self, name: &str) -> Option<String> {
        let error = self.query().err()?;
        let field = if self.asks_for(error.parameter) { error.parameter } else { "heaps" };
        (field == name).then(|| refusals::explain(error.problem))
    }

    /// The `<knobel-game>` snippet. `app` is the app's address, and `title` the author's own text.
    pub fn element(app: &str, query: &str, title: &str) -> String {
        let folder = escape(&app[..app.rfind('/').map_or(0, |slash| slash + 1)]);
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let attributes =
            joined(pairs.map(|(name, value)| format!(r#"{name}="{}""#, escape(value))), " ");
        let (link, title) = (escape(&format!("{app}?{query}")), escape(title));
        format!(
            "<script src=\"{folder}embed.js\" defer></script>\n<knobel-game {attributes} title=\"{title}\">\n  <a href=\"{link}\">{title}</a>\n</knobel-game>"
        )
    }

    /// The snippet for pages that allow no scripts.
    pub fn iframe(app: &str, query: &str, title: &str) -> String {
        let (link, title) = (escape(&format!("{app}?{query}&embed=1")), escape(title));
        format!(
            r#"<iframe src="{link}" title="{title}" width="100%" height="560" loading="lazy" frameborder="0"></iframe>"#
        )
    }
}
