//! A board's parameters as the author has typed them, and the link that they make.

use crate::{
    app::{
        base::{
            choices::{BoardKind, Chart, Choice, Colours, Opponent, Practice, Show},
            form::{self, Form},
            problem::LinkError,
            query::{Query, QueryWriter},
            typed::{joined, narrow},
        },
        bulls::{ClueSheet, Lock, read_code},
        figure::{Figure, MOST_CAPTION, Replay, Scene, write_captions},
        nim::{NimSetup, Stage, rule_words},
        refusals,
        routes::{Link, Route},
        store::{from_json, to_json},
        text as t,
    },
    engine::{
        bulls::Length,
        dice,
        nim::{Level, Mode},
        takeaway::{Kind, Terms},
    },
};

const EXAMPLE_CLUES: &str = "682:1-0, 614:0-1, 738:0-0";
pub(super) const LOOKS: [&str; 6] = ["lang", "theme", "accent", "background", "text", "radius"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub kind: BoardKind,
    /// Whether the board is for a task set, which offers fewer choices.
    pub is_task: bool,
    pub(super) values: Vec<(String, String)>,
}

/// Why a draft makes no board, and the control at which to show the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub field: String,
    pub message: String,
}

impl Default for Draft {
    fn default() -> Self {
        let mut draft = Self::empty(BoardKind::Nim);
        draft.set("heaps", "3,5,7".to_owned());
        draft
    }
}

impl Draft {
    pub fn empty(kind: BoardKind) -> Self {
        Self { kind, is_task: false, values: Vec::new() }
    }

    pub fn for_task() -> Self {
        Self { is_task: true, ..Self::empty(BoardKind::Puzzle) }
    }

    pub fn get(&self, name: &str) -> &str {
        let typed =
            self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str());
        match (typed.unwrap_or_default(), name) {
            ("", "stage") => Stage::all().next().map_or("", |stage| stage.name),
            ("", "other") => "game=nim&mode=blitz",
            (typed, _) => typed,
        }
    }

    pub fn choice<T: Choice>(&self) -> Option<T> {
        T::named(self.get(T::KEY))
    }

    pub fn set(&mut self, name: &str, value: String) {
        // A code that is typed in brings its own length.
        let first_code = value.split([',', ';', '-']).next().and_then(|code| read_code(code).ok());
        if let Some(code) = first_code
            .filter(|_| name == "secret" || name == "guesses" && self.get("secret").is_empty())
        {
            self.set(Length::KEY, code.length().name().to_owned());
        }
        self.values.retain(|(known, _)| *known != name);
        self.values.push((name.to_owned(), value));
    }

    /// Changes the kind of board. A list of clues starts with example clues. They make no valid
    /// lock, so they are cleared for one. A table starts with an example rule.
    pub fn set_kind(&mut self, kind: BoardKind) {
        match (kind, self.get("clues")) {
            (BoardKind::Clues, "") => self.set("clues", EXAMPLE_CLUES.to_owned()),
            // Under the classic rule with no limit, a table would hold nothing to find.
            (BoardKind::Safe | BoardKind::Values, _)
                if self.rule() == Kind::Classic && self.get("max").is_empty() =>
            {
                self.set_rule(Kind::Set);
            }
            (BoardKind::Lock, EXAMPLE_CLUES) => self.set("clues", String::new()),
            _ => {}
        }
        let was_bulls = self.has_form();
        self.kind = kind;
        // Each game has looks of its own.
        if self.has_form() != was_bulls {
            self.set("look", String::new());
        }
    }

    /// Whether the board is one of Bulls and Cows whose form can be chosen.
    pub fn has_form(&self) -> bool {
        self.names().contains(&Length::KEY)
    }

    /// The form that the board has, or the default one while its parameters make none.
    pub fn form(&self) -> Form {
        let typed = self.typed(|name| form::PARAMETERS.contains(&name));
        let form = Form::read(&Query::parse(&typed), None).unwrap_or_default();
        let mut sheet = ClueSheet::new(form);
        sheet.add_text(if self.asks_for("clues") { self.get("clues") } else { "" });
        sheet.form()
    }

    pub fn set_form(&mut self, form: Form) {
        form::PARAMETERS.iter().zip(form.values()).for_each(|(name, value)| self.set(name, value));
    }

    pub fn rule(&self) -> Kind {
        Kind::named(self.get("mode")).unwrap_or_default()
    }

    pub fn has_rows(&self) -> bool {
        rule_words::row_piece(self.rule()).is_some()
    }

    /// Sets the rule together with heaps that suit it, since the previous heaps may not.
    pub fn set_rule(&mut self, kind: Kind) {
        let kind = Some(kind).filter(|&kind| kind != Kind::Classic);
        let counts = vec![1, 3, 4];
        if self.get("take").is_empty() {
            self.set("take", joined(&counts, ","));
        }
        let rule = kind.and_then(|kind| kind.rule(Terms { counts, ..Terms::default() }).ok());
        let example = NimSetup { rule, ..NimSetup::standard(Mode::Heaps, Level::default()) };
        let heaps = joined(example.game(true, &mut dice(0)).start().heaps(), ",");
        self.set("heaps", if self.is_task { String::new() } else { heaps });
        self.set("moves", String::new());
        self.set("move", String::new());
        self.set("mode", kind.map_or("", Kind::name).to_owned());
    }

    /// Moves on to the next lock or stage, or clears the start, so that a second tap on Add gives a
    /// different task.
    pub fn advance(&mut self) {
        match self.kind {
            BoardKind::Lock if self.get("clues").is_empty() => {
                let number = self.get("number").trim().parse::<u32>().unwrap_or(1);
                self.set("number", number.saturating_add(1).to_string());
            }
            BoardKind::Stage => {
                let next = Stage::all().skip_while(|stage| stage.name != self.get("stage")).nth(1);
                self.set("stage", next.map_or("", |stage| stage.name).to_owned());
            }
            _ => ["heaps", "secret", "clues"].iter().for_each(|name| self.set(name, String::new())),
        }
    }

    /// Whether the two drafts describe different boards.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.typed(|_| true) != other.typed(|_| true)
    }

    /// The draft as JSON, exactly as it was typed, including any faults.
    pub fn write(&self) -> String {
        to_json(&(self.kind.name(), &self.values))
    }

    pub fn read(text: &str) -> Option<Self> {
        let (kind, values): (String, _) = from_json(text)?;
        Some(Self { values, ..Self::empty(BoardKind::named(&kind)?) })
    }

    pub fn show(&self) -> Show {
        self.choice().filter(|_| self.asks_for(Show::KEY)).unwrap_or_default()
    }

    /// The parameters that this kind of board has, beside its looks.
    pub(super) fn names(&self) -> &'static [&'static str] {
        match self.kind {
            BoardKind::Nim => &[
                "show", "mode", "take", "heaps", "max", "moves", "last", "look", "vs", "level",
                "first", "practice", "theory", "move", "columns", "chart",
            ],
            BoardKind::Puzzle => &["mode", "take", "heaps", "max", "moves", "last", "look"],
            BoardKind::Bulls => &[
                "show",
                "digits",
                "symbols",
                "repeats",
                "leading-zero",
                "strict",
                "look",
                "secret",
                "guesses",
                "practice",
                "out",
            ],
            BoardKind::Lock => &[
                "show",
                "digits",
                "symbols",
                "repeats",
                "leading-zero",
                "look",
                "level",
                "number",
                "clues",
                "out",
            ],
            BoardKind::Clues => &[
                "show",
                "digits",
                "symbols",
                "repeats",
                "leading-zero",
                "strict",
                "look",
                "clues",
                "out",
            ],
            BoardKind::Stage => &["stage"],
            BoardKind::Safe => &["mode", "take", "max", "last", "up-to"],
            BoardKind::Values => &["mode", "take", "max", "up-to"],
            BoardKind::Other => &["other"],
        }
    }

    /// Whether the form has a control for this parameter.
    pub fn asks_for(&self, name: &str) -> bool {
        let has = |name| !self.get(name).trim().is_empty();
        let is_lock = self.kind == BoardKind::Lock;
        match name {
            // In a diagram the accent colours only the marks, so ask for it only if there are any.
            "accent" if self.show() == Show::Diagram => {
                ["move", "out"].into_iter().any(|mark| self.asks_for(mark) && has(mark))
            }
            _ if name == "title" || LOOKS.contains(&name) => !self.is_task,
            _ if !self.names().contains(&name) => false,
            "show" | "moves" | "guesses" => !self.is_task,
            "vs" | "first" | "practice" => !self.is_task && self.show() == Show::Board,
            "theory" => self.asks_for("practice") && self.choice() == Some(Practice::On),
            "chart" | "out" => self.show() == Show::Diagram,
            "move" | "columns" => {
                self.show() == Show::Diagram && self.choice().and_then(Chart::ask).is_none()
            }
            "look" if !self.has_form() => !self.has_rows(),
            "level" | "number" if is_lock => !has("clues"),
            "take" => self.rule().has_counts(),
            "max" => self.rule() == Kind::Classic,
            "level" if self.show() == Show::Board => self.choice() != Some(Opponent::Friend),
            "level" => self.show() == Show::Replay,
            _ => true,
        }
    }

    pub fn title(&self) -> String {
        match self.get("title").trim() {
            "" if self.show() == Show::Diagram => t::diagram(),
            "" => t::play_on_knobel(),
            title => title.to_owned(),
        }
    }

    /// The name of the caption for the move with this number.
    pub fn caption_name(number: usize) -> String {
        format!("caption-{number}")
    }

    /// The draft's parameters as a query, not yet checked and without captions.
    pub(super) fn typed(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut typed = QueryWriter::default();
        typed.append(match self.kind {
            BoardKind::Nim => "game=nim",
            BoardKind::Puzzle => "game=nim&puzzle=1",
            BoardKind::Bulls => "game=bulls",
            BoardKind::Lock => "view=lock&number=1",
            BoardKind::Clues => "view=solve",
            BoardKind::Stage => "view=learn",
            BoardKind::Safe => "view=values&ask=safe&mode=heaps",
            BoardKind::Values => "view=values&ask=values&mode=heaps",
            BoardKind::Other => self.get("other"),
        });
        if self.is_task && self.get("heaps").trim().is_empty() {
            // A task without heaps needs a mode that draws its start.
            typed.text("mode", if self.get("max").trim().is_empty() { "heaps" } else { "limit" });
        }
        let is_in_link = |name: &str| match name {
            "other" => false,
            "theme" => !self.follows_page(),
            "mode" => self.choice() != Some(Mode::TwentyOne) || self.is_plain_21(),
            "heaps" | "max" => !self.is_plain_21(),
            _ => true,
        };
        for name in self.names().iter().chain(&LOOKS) {
            if self.asks_for(name) && is_in_link(name) && is_wanted(name) {
                typed.escaped(name, &self.get(name).chars().map(narrow).collect::<String>());
            }
        }
        typed.finish()
    }

    /// Whether the form still shows the mode 21 as it was pasted. Once its heap or its limit is
    /// changed, the mode no longer applies.
    fn is_plain_21(&self) -> bool {
        self.choice() == Some(Mode::TwentyOne)
            && (self.get("heaps"), self.get("max")) == ("21", "3")
    }

    pub fn follows_page(&self) -> bool {
        self.choice() == Some(Colours::Page)
    }

    /// The replay without its captions, if the board is a replay.
    pub fn replay(&self) -> Option<Replay> {
        Replay::of(
            Figure::read(&self.typed(|_| true)).ok().filter(|_| self.show() == Show::Replay)?,
        )
        .ok()
    }

    /// The board's link in its plainest form, without its `?`.
    pub fn query(&self) -> Result<String, Fault> {
        let mut typed = QueryWriter::default();
        typed.append(&self.typed(|_| true));
        typed.prose("captions", &write_captions(&self.captions()?));
        let link = Link::parse(&typed.finish());
        let route = link.route.map_err(|error| self.fault(&error))?;
        let at_clues = |message| Fault { field: "clues".to_owned(), message };
        let route = match route {
            Route::Lock(setup) if setup.clues.is_some() || !setup.form.is_basic() => {
                Route::Lock(Lock::new(&setup).map_err(at_clues)?.setup)
            }
            Route::Solve(form, clues) => {
                let sheet = ClueSheet::of_text(form, &clues).map_err(at_clues)?;
                Route::Solve(sheet.form(), sheet.write())
            }
            Route::Figure(figure) => {
                Scene::of(&figure.subject).map_err(at_clues)?;
                Route::Figure(figure)
            }
            route => route,
        };
        Ok(route.query(link.appearance))
    }

    fn captions(&self) -> Result<Vec<String>, Fault> {
        let caption = |number| {
            let field = Self::caption_name(number);
            let caption = self.get(&field).trim().to_owned();
            let fits = caption.chars().count() <= MOST_CAPTION;
            if fits {
                Ok(caption)
            } else {
                Err(Fault { field, message: t::caption_too_long(MOST_CAPTION) })
            }
        };
        (1..=self.replay().map_or(0, |replay| replay.moves())).map(caption).collect()
    }

    /// Finds the control for an error. One with no control of its own, such as a puzzle with no
    /// winning move, is shown at the start position's.
    fn fault(&self, error: &LinkError) -> Fault {
        let is_of_form = self.has_form() && form::PARAMETERS.contains(&error.parameter);
        let places = [
            if is_of_form { Length::KEY } else { error.parameter },
            "heaps",
            "up-to",
            "clues",
            "secret",
            "other",
        ];
        let field = places.into_iter().find(|name| self.asks_for(name)).unwrap_or_default();
        Fault { field: field.to_owned(), message: refusals::explain(error.problem) }
    }

    /// What is wrong with this parameter's control.
    pub fn fault_at(&self, name: &str) -> Option<String> {
        self.query().err().filter(|fault| fault.field == name).map(|fault| fault.message)
    }
}
