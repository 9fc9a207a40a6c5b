//! A Nim game as a link describes it, and the start that follows from that.

use crate::{
    app::{
        base::{
            choices::{Choice, GameKind, Look, Opponent, Side},
            day::Day,
            problem::{LinkError, Problem},
            query::{Query, QueryWriter},
            typed::{self, joined},
        },
        nim::notation::{read_counts, read_moves_for, write_moves},
    },
    engine::{
        Dice, dice,
        nim::{self, Last, Level, Mode, Rules},
        takeaway::{AnyRule, Game, Kind, Move, Position, SetupError, Terms},
    },
};

const CLASSIC_HEAPS: [u32; 3] = [3, 5, 7];
const NOT_A_LIMIT: SetupError = SetupError::Classic(nim::SetupError::Limit);
/// Under any rule most starts are won, so this many draws do not miss one.
const DRAWS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NimSetup {
    /// `None` only together with `heaps` or `rule`.
    pub mode: Option<Mode>,
    /// A rule other than the classic one. The classic rule is described by `max` and `last`.
    pub rule: Option<AnyRule>,
    pub heaps: Option<Vec<u32>>,
    pub max: Option<u32>,
    pub last: Last,
    pub opponent: Opponent,
    pub level: Level,
    pub first: Option<Side>,
    pub look: Look,
    pub moves: Vec<Move>,
    pub practice: bool,
    /// In practice, the columns or the remainder are in view from the start.
    pub theory: bool,
    /// The player only has to find the winning move, instead of playing a whole game.
    pub puzzle: bool,
    pub daily: Option<Day>,
    /// By correspondence: tells the game from others that have gone the same way so far.
    pub id: Option<u32>,
}

impl NimSetup {
    /// The take-away rule that `mode` names, unless it names one of classic Nim's modes.
    fn read_rule(query: &Query) -> Result<Option<AnyRule>, LinkError> {
        if query.choice::<Mode>().is_ok() {
            return Ok(None);
        }
        let kind = query.get(Mode::KEY).and_then(Kind::named);
        let kind = kind.ok_or_else(|| query.refuse(Mode::KEY, Problem::NotAMode))?;
        let terms = Terms {
            counts: read_counts(query.get("take").unwrap_or_default()),
            max: query.get("max").map(|text| typed::number(text).unwrap_or(0)),
            last: query.choice()?.unwrap_or_default(),
        };
        let rule = kind.rule(terms);
        rule.map(Some).map_err(|error| query.refuse(at_fault(error), Problem::Setup(error)))
    }

    pub fn read(query: &Query) -> Result<Self, LinkError> {
        if let Some(day) = query.daily()? {
            return Ok(Self { look: query.choice()?.unwrap_or_default(), ..Self::daily(day) }
                .with_fitting_look());
        }
        let rule = Self::read_rule(query)?;
        let heaps = query.read("heaps", |text| typed::numbers(text).ok_or(Problem::NotHeaps))?;
        let opponent = query.choice()?.unwrap_or_default();
        let has_rows = rule.as_ref().is_some_and(AnyRule::has_rows);
        let look = query.choice()?.filter(|_| !has_rows);
        let setup = Self {
            mode: if rule.is_some() {
                None
            } else {
                query.choice()?.or(heaps.is_none().then(Mode::default))
            },
            rule,
            heaps,
            max: query
                .read("max", |text| typed::number(text).ok_or(Problem::Setup(NOT_A_LIMIT)))?,
            last: query.choice()?.unwrap_or_default(),
            opponent,
            level: query.choice()?.filter(|_| opponent == Opponent::Bot).unwrap_or_default(),
            first: query.choice()?,
            look: look.unwrap_or_default(),
            moves: query.read("moves", |text| read_moves_for(text, has_rows))?.unwrap_or_default(),
            practice: query.flag("practice")?,
            theory: query.flag("theory")?,
            puzzle: query.flag("puzzle")?,
            daily: None,
            id: if opponent == Opponent::ByLink { query.id()? } else { None },
        };
        match setup.check() {
            Ok(()) => Ok(setup),
            Err((parameter, problem)) => Err(query.refuse(parameter, problem)),
        }
    }

    /// Whether the start is left to chance. Heaps counts as fixed, because a link with moves begins
    /// at its usual start.
    pub fn is_drawn(&self) -> bool {
        match self.mode {
            Some(Mode::Limit) => self.heaps.is_none() || self.max.is_none(),
            mode => mode.is_none() && self.heaps.is_none(),
        }
    }

    /// Checks the set-up. The error names the parameter at fault, and the problem.
    pub fn check(&self) -> Result<(), (&'static str, Problem)> {
        if self.is_drawn() && !self.moves.is_empty() {
            return Err(("moves", Problem::MovesNeedFixedStart));
        }
        let start = self
            .draw_start(true, &mut dice(0))
            .map_err(|error| (at_fault(error), Problem::Setup(error)))?;
        if self.look == Look::Count && start.heaps().len() > 1 {
            return Err(("look", Problem::CountingNeedsOneHeap));
        }
        let game = Game::replay(start, &self.moves)
            .map_err(|(ply, error)| ("moves", Problem::Move(ply, error)))?;
        if self.puzzle && game.position().winning_moves().is_empty() {
            return Err(("puzzle", Problem::NoWinningMove));
        }
        Ok(())
    }

    /// The query of its link.
    pub fn query(&self) -> String {
        QueryWriter::written(|query| self.write(query))
    }

    pub fn write(&self, query: &mut QueryWriter) {
        query.choice(Some(GameKind::Nim));
        if self.daily.is_some() {
            query.daily(self.daily);
            return query.unless_default(self.look);
        }
        query.choice(self.mode);
        if let Some(rule) = &self.rule {
            query.text(Mode::KEY, rule.name());
            query.text("take", &joined(rule.terms().counts, ","));
        }
        query.text("heaps", &joined(self.heaps.as_deref().unwrap_or_default(), ","));
        query.number("max", self.max);
        query.unless_default(self.last);
        query.unless_default(self.opponent);
        query.choice(Some(self.level).filter(|_| self.opponent == Opponent::Bot));
        query.choice(self.first);
        query.unless_default(self.look);
        query.number("id", self.id);
        query.text("moves", &write_moves(&self.moves));
        query.flag("practice", self.practice);
        query.flag("theory", self.theory);
        query.flag("puzzle", self.puzzle);
    }

    /// A mode against the bot, as the app draws it.
    pub fn standard(mode: Mode, level: Level) -> Self {
        Self { mode: Some(mode), level, ..Self::default() }
    }

    pub fn daily(day: Day) -> Self {
        Self { daily: Some(day), ..Self::standard(Mode::Heaps, Level::Hard) }
    }

    /// The link to exactly this game, as it stands.
    pub fn of_game(game: &Game, opponent: Opponent, look: Look) -> Self {
        let start = game.start();
        let Terms { max, last, .. } = start.rule().terms();
        let rule = (!start.rule().is_classic()).then(|| start.rule().clone());
        let (heaps, moves) = (Some(start.heaps().to_vec()), game.moves().to_vec());
        Self { rule, heaps, max, last, opponent, look, moves, ..Self::default() }
    }

    /// The game as it stands after the link's moves.
    pub fn game(&self, classic: bool, dice: &mut Dice) -> Game {
        let start = self.draw_start(classic, dice).ok();
        start
            .and_then(|start| Game::replay(start, &self.moves).ok())
            .expect("the set-up was checked")
    }

    /// Replaces counting with stones if there are several heaps. Rows have pieces of their own.
    pub fn with_fitting_look(self) -> Self {
        let has_several =
            self.draw_start(true, &mut dice(0)).is_ok_and(|start| start.heaps().len() > 1);
        let fits = !(self.has_rows() || has_several && self.look == Look::Count);
        Self { look: if fits { self.look } else { Look::default() }, ..self }
    }

    pub fn has_rows(&self) -> bool {
        self.rule.as_ref().is_some_and(AnyRule::has_rows)
    }

    /// Whether the link overrides anything that the mode would decide.
    pub fn is_custom(&self) -> bool {
        self.heaps.is_some() || self.max.is_some() || self.first.is_some() || !self.moves.is_empty()
    }

    /// The start. Whatever is drawn is won for the opener if possible. In Heaps, `classic` asks for
    /// 3, 5, 7, which is also where a link's moves begin.
    pub fn draw_start(&self, classic: bool, dice: &mut Dice) -> Result<Position, SetupError> {
        if let Some(start) = self.daily.and_then(Day::position) {
            return Ok(start.into());
        }
        let max = self.max.or_else(|| self.mode?.draw_limit(dice));
        let mode = self.mode.unwrap_or_default();
        let heaps = match (&self.heaps, &self.rule) {
            (Some(heaps), _) => heaps.clone(),
            (None, Some(rule)) => {
                let mut draw = || Position::new(rule.draw(dice), rule.clone());
                let won = (0..DRAWS).find_map(|_| draw().ok().filter(Position::is_won));
                return won.map_or_else(draw, Ok);
            }
            _ if mode == Mode::Heaps && (classic || !self.moves.is_empty()) => CLASSIC_HEAPS.into(),
            _ => match mode.draw_with(Rules { max, last: self.last }, true, dice) {
                Some(start) => return Ok(start.into()),
                None => mode.draw_heaps(max, dice),
            },
        };
        self.start_from(heaps, max)
    }

    /// The position with these heaps. `max` is the classic rule's limit, which a mode may have
    /// drawn.
    pub fn start_from(&self, heaps: Vec<u32>, max: Option<u32>) -> Result<Position, SetupError> {
        let classic = || AnyRule::classic(Rules { max, last: self.last });
        Position::new(heaps, self.rule.clone().unwrap_or_else(classic))
    }

    /// In a mode whose start is lost the bot opens, so that the player can win.
    pub fn opener(&self, start: &Position) -> Side {
        if self.opponent == Opponent::ByLink {
            // Whoever opens the link is to move.
            return if self.moves.len().is_multiple_of(2) { Side::You } else { Side::Opponent };
        }
        let has_mode = self.mode.is_some() || self.rule.is_some();
        let spares_player = has_mode && self.opponent == Opponent::Bot && !start.is_won();
        self.first.unwrap_or(if spares_player { Side::Opponent } else { Side::You })
    }
}

/// The parameter that has to change.
fn at_fault(error: SetupError) -> &'static str {
    match error {
        NOT_A_LIMIT | SetupError::HasNoLimit => "max",
        SetupError::Counts => "take",
        SetupError::HasNoMisere => "last",
        _ => "heaps",
    }
}
