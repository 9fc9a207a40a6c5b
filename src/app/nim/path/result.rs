//! The end of a stage's game: one more to win, another try, or the idea.

use super::{idea::Idea, round::StageRound, stage::Stage};
use crate::{
    app::{
        base::choices::Opponent,
        display::{Ending, NextStep},
        nim::{
            review::{
                moves::NimReview,
                theory::{self, ExplanationPart},
            },
            words,
        },
        round::Round,
        store::Store,
        text as t,
    },
    engine::takeaway::Position,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageResult {
    pub ending: Ending,
    pub title: String,
    pub standing: String,
    /// Once the stage is passed: the idea's name, and why it works.
    pub discovery: Option<(String, Vec<ExplanationPart>)>,
    pub review: NimReview,
    /// Whether to offer this stage again, because the main button leads elsewhere.
    pub offers_same_again: bool,
    pub next_step: (String, NextStep<&'static Stage>),
}

impl StageResult {
    /// `None` for a round that is not over.
    pub fn of(round: &StageRound, store: &mut Store) -> Option<Self> {
        let (stage, seated) = (*round.setup(), round.seated());
        let (winner, is_passed) = (
            words::winner(seated.winner()?, Opponent::Bot),
            round.passes() || stage.is_passed(store),
        );
        let mut review = NimReview::new(seated.clone(), Opponent::Bot, stage.look());
        // Hide the theory until the stage is passed. After a faultless win, hide it too, since it
        // would only repeat the idea.
        review.keeps_secret = !is_passed || round.is_won() && seated.game.mistakes().is_empty();
        let discovery = is_passed.then(|| stage.discovery(seated.game.start()));
        let (title, standing) = match round.is_won() {
            _ if round.passes() => (t::stage_passed(), t::twice_in_a_row()),
            true => (winner, t::one_more_to_go()),
            false if round.follows_win => (winner, t::wins_start_again()),
            false => (winner, t::look_where_it_turned()),
        };
        let next_step = match round.passes().then(|| stage.next_open(store)) {
            Some(Some(next)) => (t::next_lesson(next.title()), NextStep::Open(next)),
            Some(None) => (t::path(), NextStep::Path),
            None => (t::fresh_start(), NextStep::SameAgain),
        };
        let ending = Ending::won_if(round.is_won());
        Some(Self {
            ending,
            title,
            standing,
            discovery,
            review,
            offers_same_again: round.passes(),
            next_step,
        })
    }
}

impl Stage {
    /// The idea's name, and why it works from this start. A famous game is explained from its
    /// famous start instead, and the columns of rows from an example, since the text names those.
    pub fn discovery(&self, start: &Position) -> (String, Vec<ExplanationPart>) {
        let famous = self.famous_start();
        let start = famous.as_ref().unwrap_or(start);
        let illustration = |position: &Position| theory::illustration(position, self.look());
        let of_rows = match self.idea {
            // The values would explain these too, but finding those is a later stage.
            Idea::Mirror | Idea::EqualRows => theory::twins(start),
            Idea::RunsAsHeaps | Idea::EqualRowValues | Idea::EvenValues => {
                let safe = self.examples.last().map(|runs| runs.to_vec());
                safe.and_then(|runs| Position::new(runs, start.rule().clone()).ok())
                    .map(|safe| illustration(&safe))
            }
            _ => None,
        };
        let picture = of_rows.unwrap_or_else(|| illustration(start));
        (self.idea_name(), vec![ExplanationPart::Words(self.texts().why), picture])
    }
}
