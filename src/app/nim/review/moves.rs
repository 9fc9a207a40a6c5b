//! A finished game, move by move: who was winning, and where it tipped.

use super::{
    attempt::Attempt,
    theory::{self, ExplanationPart},
};
use crate::{
    app::{
        base::choices::{Look, Opponent, Side},
        display::{Drawing, Status, path_through, sentences, two_sentences},
        nim::{
            boards::board::{Access, Board},
            path::stage::Stage,
            round::seated::SeatedGame,
            timed::early_end::EarlyEnd,
            words,
        },
        store::Store,
        text as t,
    },
    engine::takeaway::{Mistake, Position},
};

/// With more mistakes than this, only the decisive one and the one on the board are explained.
const MOST_EXPLAINED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimReview {
    seated: SeatedGame,
    opponent: Opponent,
    pub look: Look,
    mistakes: Vec<Mistake>,
    /// Who is winning at the start, and after each move.
    leaders: Vec<Side>,
    early_end: Option<EarlyEnd>,
    /// If set, the review shows where the game turned, but neither the winning moves nor the
    /// pattern.
    pub keeps_secret: bool,
    /// While the player may ask for the pattern: the stage in which they could find it instead.
    pub unfound_trick: Option<&'static Stage>,
}

/// A mistake, or the early end of a game that the side ahead did not win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakeCard {
    pub ply: usize,
    pub title: String,
    /// Says where in the game this happened.
    pub place: String,
    /// Whether the card is about the early end instead of a move.
    pub is_end: bool,
    pub is_decisive: bool,
    /// Whether this card comes first. The first retry opens its position.
    pub is_featured: bool,
    /// Whether the explanation stays open while the board shows another move.
    pub is_always_explained: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub what_happened: String,
    /// Each move that would have won, and what it leaves.
    pub wins: Vec<(String, Option<String>)>,
    pub reasons: Vec<ExplanationPart>,
}

impl Explanation {
    fn without_reasons(what_happened: String) -> Self {
        Self { what_happened, wins: Vec::new(), reasons: Vec::new() }
    }
}

impl NimReview {
    pub fn new(seated: SeatedGame, opponent: Opponent, look: Look) -> Self {
        let leaders = seated.game.leaders().into_iter().map(|seat| seated.side(seat)).collect();
        Self {
            mistakes: seated.game.mistakes(),
            leaders,
            seated,
            opponent,
            look,
            early_end: None,
            keeps_secret: false,
            unfound_trick: None,
        }
    }

    /// Keeps the pattern back, unless the player has found this rule's trick.
    pub fn guard_trick(&mut self, store: &mut Store) {
        let stage = Stage::behind(self.seated.game.start(), self.look);
        self.unfound_trick = stage.filter(|stage| !stage.is_passed(store));
        self.keeps_secret = self.unfound_trick.is_some();
    }

    pub fn show_trick(&mut self) {
        (self.keeps_secret, self.unfound_trick) = (false, None);
    }

    /// Adds the early end of a game that was decided away from the board, as by time or
    /// resignation.
    #[must_use]
    pub fn ended(self, early_end: Option<EarlyEnd>) -> Self {
        Self { early_end, ..self }
    }

    /// Who is winning in the last position.
    fn last_leader(&self) -> Side {
        self.leaders[self.moves()]
    }

    /// An early end that took the win from the side that was ahead. No move decided such a game.
    fn upset(&self) -> Option<EarlyEnd> {
        self.early_end.filter(|end| end.winner() != Some(self.last_leader()))
    }

    /// Where a win was given away: at each mistake, and at the end if that was an upset.
    fn turning_plies(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.mistakes.iter().map(|mistake| mistake.ply).chain(self.upset().map(|_| self.moves()))
    }

    pub fn seated(&self) -> &SeatedGame {
        &self.seated
    }

    pub fn moves(&self) -> usize {
        self.seated.game.moves().len()
    }

    /// The move that decided the game, where the board starts.
    pub fn decisive_ply(&self) -> usize {
        self.turning_plies().next_back().unwrap_or(0)
    }

    /// The board before the move with this index, which it points out.
    pub fn board(&self, ply: usize) -> Board {
        let shown = self.seated.game.moves().get(ply).copied();
        Board { shown, ..Board::new(self.seated.rewound(ply), self.look, Access::Still) }
    }

    pub fn caption(&self, ply: usize) -> Status {
        if ply < self.moves() {
            let made = words::latest_move(&self.seated.rewound(ply + 1), self.opponent, self.look);
            return Status::new(t::move_of(ply + 1, self.moves()), made);
        }
        let winner = self.early_end.map_or(self.seated.winner(), EarlyEnd::winner);
        Status::new(t::the_end(), winner.map(|winner| words::winner(winner, self.opponent)))
    }

    pub fn player(&self, side: Side) -> String {
        words::player(side, self.opponent)
    }

    /// A line that runs high while the first-named player is winning.
    pub fn graph(&self) -> Drawing {
        let point = |at: usize| (2 * at, if self.leaders[at] == Side::You { 1 } else { 5 });
        let dot = |mistake: &Mistake| path_through([point(mistake.ply + 1)]) + "h0";
        let width = 2 * self.moves().max(1) as u32;
        let paths = vec![
            ("axis", format!("M0 3H{width}")),
            ("line", path_through((0..self.leaders.len()).map(point))),
            ("dots", self.mistakes.iter().map(dot).collect()),
        ];
        Drawing { width, height: 6, paths }
    }

    /// The path that marks a move in the [`graph`](Self::graph).
    pub fn cursor(ply: usize) -> String {
        format!("M{} 0h2v6h-2z", 2 * ply)
    }

    pub fn graph_summary(&self) -> String {
        t::graph_summary(self.player(self.leaders[0]), self.mistakes.len())
    }

    /// For a game with moves and no turning point: why it went as it did.
    pub fn flawless(&self) -> Option<Vec<ExplanationPart>> {
        (self.turning_plies().next().is_none() && self.moves() > 0).then(|| {
            let subject = words::subject(self.leaders[0], self.opponent);
            let lead = subject.map_or_else(t::you_never_let_go, t::they_never_let_go);
            let why = match self.keeps_secret {
                true if self.leaders[0] == Side::You => Vec::new(),
                true => vec![ExplanationPart::Words(t::wrong_side_began())],
                false => theory::about_start(self.seated.game.start(), self.look),
            };
            [vec![ExplanationPart::Words(lead)], why].concat()
        })
    }

    pub fn cards(&self) -> Vec<MistakeCard> {
        let featured = self.plies_by_interest().first().copied();
        let card = |ply| {
            let is_end = ply == self.moves();
            let (is_decisive, is_featured) = (ply == self.decisive_ply(), Some(ply) == featured);
            let title = match (is_decisive, is_featured) {
                _ if is_end => t::where_it_ended(),
                (true, _) => t::here_it_tipped(),
                (false, true) => t::you_let_it_slip(),
                (false, false) => t::tipped_earlier(),
            };
            let is_always_explained =
                is_decisive || is_featured || self.mistakes.len() <= MOST_EXPLAINED;
            let place = if is_end { t::the_end() } else { t::move_number(ply + 1) };
            MistakeCard { ply, title, place, is_end, is_decisive, is_featured, is_always_explained }
        };
        self.turning_plies().map(card).collect()
    }

    pub fn explanation(&self, ply: usize) -> Option<Explanation> {
        if ply == self.moves() {
            return self.upset().map(|end| self.about_upset(end));
        }
        let mistake = self.mistakes.iter().find(|mistake| mistake.ply == ply)?;
        let (start, before, look) = (self.seated.game.start(), &mistake.before, self.look);
        let subject = words::subject(self.seated.side_at(ply), self.opponent);
        let place = match look {
            Look::Count => words::counted(start, before).to_string(),
            _ => words::heaps(before),
        };
        let standing = match &subject {
            Some(name) => t::they_were_winning(name, place),
            None => t::you_were_winning(place),
        };
        let played = words::report(subject, start, before, mistake.played, look);
        let what_happened = two_sentences(standing, played);
        if self.keeps_secret {
            return Some(Explanation::without_reasons(two_sentences(
                what_happened,
                t::gave_the_win_away(),
            )));
        }
        Some(Explanation {
            what_happened,
            wins: self.wins(before),
            reasons: theory::about_mistake(start, mistake, look),
        })
    }

    fn about_upset(&self, end: EarlyEnd) -> Explanation {
        let (game, leader) = (&self.seated.game, self.last_leader());
        let is_waiting = self.seated.turn() == Some(leader.other());
        let standing = end.was_winning(leader, self.opponent);
        let what_happened = sentences([Some(standing), is_waiting.then(t::other_side_was_lost)]);
        if self.keeps_secret {
            return Explanation::without_reasons(what_happened);
        }
        let reasons = match self.seated.turn() {
            Some(_) => theory::about_position(game.start(), game.position(), self.look),
            None => Vec::new(),
        };
        Explanation { what_happened, wins: self.wins(game.position()), reasons }
    }

    fn wins(&self, before: &Position) -> Vec<(String, Option<String>)> {
        let win = |step| {
            let left = before.after(step).ok().filter(|_| self.look != Look::Count);
            let leaving = left.map(|left| t::leaving(words::heaps(&left)));
            (words::command(self.seated.game.start(), before, step, self.look), leaving)
        };
        let wins = before.winning_moves();
        let others = words::unlisted_wins(wins.len()).map(|others| (others, None));
        wins.into_iter().take(words::MOST_LISTED_WINS).map(win).chain(others).collect()
    }

    /// The turning points, in the order of their interest: first the player's own and then the
    /// other side's, each with the latest first.
    fn plies_by_interest(&self) -> Vec<usize> {
        let is_own =
            |&ply: &usize| self.opponent == Opponent::Friend || self.leaders[ply] == Side::You;
        let (own, others): (Vec<_>, Vec<_>) = self.turning_plies().rev().partition(is_own);
        [own, others].concat()
    }

    /// The turning points that have a winning move to find. An early end has none if the other side
    /// was to move.
    fn retried_plies(&self) -> Vec<usize> {
        let ends_with_a_win_to_find = self.seated.turn() == Some(self.last_leader());
        let mut plies = self.plies_by_interest();
        plies.retain(|&ply| ply < self.moves() || ends_with_a_win_to_find);
        plies
    }

    /// Another try at a mistake's position. Number 0 is the featured card's, if that has one.
    pub fn retry(&self, number: usize) -> Option<Attempt> {
        let ply = *self.retried_plies().get(number)?;
        let mut attempt = Attempt::again(self.seated.rewound(ply), self.opponent, self.look);
        attempt.keeps_secret = self.keeps_secret;
        Some(attempt)
    }

    pub fn retries(&self) -> usize {
        self.retried_plies().len()
    }
}
