//! A diagram or a replay as a link describes it.

use crate::{
    app::{
        base::{
            choices::{Ask, Chart, Choice, GameKind, Page, Show},
            colour::read_colour,
            form::Form,
            problem::{LinkError, Problem},
            query::{Query, QueryWriter, prose},
            typed::{self, joined},
        },
        bulls::{BullsSetup, LockSetup},
        nim::{
            NimSetup, read_moves_for,
            values::{MOST_SIZE, TableSetup},
            write_moves,
        },
    },
    engine::{
        dice,
        takeaway::{Move, Position, Proof},
    },
};

/// The limit for a caption, in characters. This much fits under a replay on a phone.
pub const MOST_CAPTION: usize = 200;
const ALL: &str = "all";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub show: Show,
    pub subject: Subject,
    /// Only a diagram has marks.
    pub marks: Marks,
    /// Only a replay has captions, one for each move. Any may be empty.
    pub captions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Nim(NimSetup),
    Bulls(BullsSetup),
    /// The clues as they were written. [`Scene`](super::Scene) checks them.
    Clues(Form, String),
    Lock(LockSetup),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub step: Option<Move>,
    pub columns: bool,
    pub chart: Chart,
    pub out: Out,
    /// The colour of the move and of the strokes, as 0xRRGGBB. It is written into a link as part of
    /// the link's appearance.
    pub accent: Option<u32>,
}

/// The digits that are crossed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Out {
    These(Vec<u8>),
    /// All that the clues rule out.
    Proven,
}

impl Default for Out {
    fn default() -> Self {
        Self::These(Vec::new())
    }
}

impl Figure {
    pub fn read(search: &str) -> Result<Self, LinkError> {
        let query = &Query::parse(search);
        let (show, subject) = (query.choice()?.unwrap_or_default(), Subject::read(query)?);
        if show != Show::Replay {
            let marks = Marks::read(query, &subject)?;
            return Ok(Self { show, subject, marks, captions: Vec::new() });
        }
        let captions = read_captions(&prose(search, "captions").unwrap_or_default());
        if captions.iter().any(|caption| caption.chars().count() > MOST_CAPTION) {
            return Err(query.refuse("captions", Problem::CaptionTooLong(MOST_CAPTION)));
        }
        if let Some(moves) = subject.moves().filter(|&moves| moves < captions.len()) {
            return Err(query.refuse("captions", Problem::TooManyCaptions(moves)));
        }
        Ok(Self { show, subject, marks: Marks::default(), captions })
    }

    pub fn query(&self) -> String {
        QueryWriter::written(|query| {
            query.choice(Some(self.show));
            self.subject.write(query);
            query.text("move", &write_moves(self.marks.step.as_slice()));
            query.flag("columns", self.marks.columns);
            if self.marks.chart != Chart::Position {
                query.choice(Some(self.marks.chart));
                query.turn_older_releases_away();
            }
            match &self.marks.out {
                Out::These(digits) => query.text("out", &joined(digits, ",")),
                Out::Proven => query.text("out", ALL),
            }
            query.prose("captions", &write_captions(&self.captions));
        })
    }
}

impl Subject {
    fn read(query: &Query) -> Result<Self, LinkError> {
        // A figure must not give a daily puzzle away, least of all a future one.
        if query.daily()?.is_some() {
            return Err(query.refuse("daily", Problem::FigureNeedsFixedStart));
        }
        let has_codes = ["secret", "guesses"].iter().any(|name| query.get(name).is_some());
        match query.choice()? {
            _ if query.get("clues").is_some() => {
                Ok(Self::Clues(Form::read(query, None)?, query.text("clues").unwrap_or_default()))
            }
            Some(GameKind::Bulls) => BullsSetup::read_reversed(query).map(Self::Bulls),
            None if has_codes => BullsSetup::read_reversed(query).map(Self::Bulls),
            None if query.get(Page::KEY).is_some() => {
                let lock =
                    LockSetup::read(query)?.filter(|_| query.choice() == Ok(Some(Page::Lock)));
                let refusal = || query.refuse(Page::KEY, Problem::FigureNeedsFixedStart);
                lock.map(Self::Lock).ok_or_else(refusal)
            }
            _ => read_nim(query).map(Self::Nim),
        }
    }

    fn write(&self, query: &mut QueryWriter) {
        match self {
            Self::Nim(setup) => setup.write(query),
            Self::Bulls(setup) => setup.write(query),
            Self::Lock(setup) => setup.write(query),
            Self::Clues(form, clues) => {
                query.choice(Some(Page::Solve));
                form.write_unless_basic(query);
                query.escaped("clues", clues);
            }
        }
    }

    /// The number of moves. `None` for clues and locks, whose number is known only once they are
    /// read.
    fn moves(&self) -> Option<usize> {
        match self {
            Self::Nim(setup) => Some(setup.moves.len()),
            Self::Bulls(setup) => Some(setup.guesses.len()),
            Self::Clues(..) | Self::Lock(_) => None,
        }
    }
}

fn read_nim(query: &Query) -> Result<NimSetup, LinkError> {
    let setup = NimSetup::read(query)?;
    if setup.is_drawn() {
        return Err(query.refuse("heaps", Problem::FigureNeedsFixedStart));
    }
    let game = setup.game(true, &mut dice(0));
    let plain = NimSetup::of_game(&game, setup.opponent, setup.look);
    Ok(NimSetup { level: setup.level, ..plain })
}

impl Marks {
    /// The marks' colour in CSS: the accent, or else `usual`.
    pub(super) fn colour(&self, usual: u32) -> String {
        format!("#{:06x}", self.accent.unwrap_or(usual))
    }

    fn read(query: &Query, subject: &Subject) -> Result<Self, LinkError> {
        let accent = query.read("accent", read_colour)?;
        let Subject::Nim(setup) = subject else {
            return Ok(Self {
                accent,
                out: query.read("out", read_out)?.unwrap_or_default(),
                ..Self::default()
            });
        };
        let game = setup.game(true, &mut dice(0));
        let step =
            query.read("move", |text| match read_moves_for(text, setup.has_rows())?[..] {
                [step] => game
                    .position()
                    .after(step)
                    .map(|_| step)
                    .map_err(|error| Problem::Move(0, error)),
                _ => Err(Problem::NotOneMove),
            })?;
        let columns = query.flag("columns")?;
        if columns && values(game.position()).is_none() {
            return Err(query.refuse("columns", Problem::RuleHasNoColumns));
        }
        let chart: Chart = query.choice()?.unwrap_or_default();
        if let Some(ask) = chart.ask() {
            table_for_chart(game.position(), ask).map_err(|it| query.refuse(Chart::KEY, it))?;
        }
        Ok(Self { step, columns, chart, out: Out::default(), accent })
    }
}

/// The table that a chart of this position draws. `None` for the queen, whose grid is her chart.
pub(super) fn table_for_chart(
    position: &Position,
    ask: Ask,
) -> Result<Option<TableSetup>, Problem> {
    let largest = position.heaps().iter().copied().max().unwrap_or(0);
    match TableSetup::new(position.rule(), largest, Some(ask)) {
        _ if largest > MOST_SIZE => Err(Problem::ChartTooLarge(MOST_SIZE)),
        _ if position.rule().takes_from_both() => match ask {
            Ask::Safe => Ok(None),
            Ask::Values => Err(Problem::GridHasNoValues),
        },
        table => table.map(Some).map_err(|(_, problem)| problem),
    }
}

/// What each heap or run counts as in the columns, under a rule that has any.
pub(super) fn values(position: &Position) -> Option<Vec<u32>> {
    match position.proof() {
        Proof::Classic(classic) => Some(classic.remainders()),
        Proof::Values(values) => Some(values),
        _ => None,
    }
}

fn read_out(text: &str) -> Result<Out, Problem> {
    if text == ALL {
        return Ok(Out::Proven);
    }
    let named =
        typed::digits(&text.replace([',', ';', '-'], "")).map_err(|_| Problem::NotDigits)?;
    Ok(Out::These((0..10).filter(|digit| named.contains(digit)).collect()))
}

/// `|` ends a caption, unless a backslash comes before it.
pub fn read_captions(text: &str) -> Vec<String> {
    let mut captions = vec![String::new()];
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && matches!(next, '|' | '\\'));
        match (letter, captions.last_mut()) {
            ('|', _) | (_, None) => captions.push(String::new()),
            (_, Some(caption)) => caption.push(escaped.unwrap_or(letter)),
        }
    }
    let mut captions: Vec<_> =
        captions.iter().map(|caption| joined(caption.split_whitespace(), " ")).collect();
    while captions.pop_if(|last| last.is_empty()).is_some() {}
    captions
}

pub fn write_captions(captions: &[String]) -> String {
    joined(captions.iter().map(|caption| caption.replace('\\', r"\\").replace('|', r"\|")), "|")
}
