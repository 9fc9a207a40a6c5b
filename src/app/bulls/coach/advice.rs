//! Advice in words: how a guess is made, what it is for, and the rule behind it.

use super::reasons::facts::{all_digits, clauses};
use crate::{
    app::{
        base::choices::Notation,
        bulls::{
            review::split::Split,
            words::{self, code},
        },
        display::{sentences, two_sentences},
        text as t,
    },
    engine::bulls::{
        Code,
        advice::{Maxim, Parting, Shape},
        reasoning::{Claim, Clues, Digits},
        review::contradiction,
    },
};

/// The rule, as it is to be remembered.
pub fn rule(maxim: Maxim) -> String {
    match maxim {
        Maxim::Fit => t::rule_fit(),
        Maxim::AnyCase => t::rule_any_case(),
        Maxim::LargestCase => t::rule_largest_case(),
        Maxim::SwapTwo => t::rule_swap_two(),
        Maxim::Part(Parting { can_win: true, .. }) => t::rule_part(),
        Maxim::Part(_) => t::rule_probe(),
    }
}

/// What a guess must do here to obey the rule.
pub fn goal(maxim: Maxim, clues: &Clues) -> String {
    let secrets = clues.fit().len();
    match maxim {
        Maxim::Fit if secrets == 1 => t::ask_secret(),
        Maxim::Fit => t::ask_fit(),
        Maxim::AnyCase => t::ask_any_case(),
        Maxim::LargestCase => t::ask_largest_case(),
        Maxim::SwapTwo => t::ask_second_guess(),
        Maxim::Part(Parting { answers, can_win }) => sentences([
            Some(if answers == secrets { t::ask_to_part_all() } else { t::ask_to_part(answers) }),
            can_win.then(t::ask_to_part_and_win),
        ]),
    }
}

/// How a good guess is made, and what it is for.
pub fn recipe(guess: Code, maxim: Option<Maxim>, clues: &Clues) -> String {
    let shape = Shape::of(guess, clues.turns()).filter(|_| clues.fit().len() > 1);
    sentences([
        shape.and_then(|shape| shape_words(shape, guess, clues)),
        Some(purpose(guess, maxim, clues)),
    ])
}

/// What any guess does, in the terms of a rule.
pub fn appraisal(guess: Code, maxim: Option<Maxim>, clues: &Clues, notation: Notation) -> String {
    match (maxim, contradiction(clues.turns(), guess)) {
        (Some(maxim), Some(found)) if maxim.needs_fit() => {
            words::breaks(guess, found, clues.turns(), notation)
        }
        (Some(Maxim::SwapTwo), _) => {
            let kept = Shape::of(guess, clues.turns())
                .map(|it| t::kept_from(code(it.from), t::number(it.kept), t::number(it.moved)));
            sentences([kept, Some(purpose(guess, maxim, clues))])
        }
        _ => purpose(guess, maxim, clues),
    }
}

/// Under a rule that needs a guess that fits, this one must.
fn purpose(guess: Code, maxim: Option<Maxim>, clues: &Clues) -> String {
    let split = Split::new(guess, clues.fit());
    match maxim.filter(|_| clues.fit().len() > 1) {
        Some(Maxim::Fit | Maxim::AnyCase) => {
            two_sentences(t::fits_every_clue(code(guess)), t::split_can_win())
        }
        Some(maxim @ Maxim::LargestCase) if maxim.is_obeyed_by(guess, clues) => {
            t::from_the_largest_case(code(guess))
        }
        Some(Maxim::LargestCase) => t::from_a_smaller_case(code(guess)),
        Some(Maxim::SwapTwo) => sentences([
            Some(t::leaves_at_most(split.largest(), split.secrets())),
            (!split.can_win()).then(t::split_cannot_win),
        ]),
        Some(Maxim::Part(_)) | None => split.words(),
    }
}

/// A guess that has nothing of the earlier one is told by the open digits that it tries.
fn shape_words(shape: Shape, guess: Code, clues: &Clues) -> Option<String> {
    let Shape { from, kept, moved, brought } = shape;
    let tried = Digits::of(guess) - clues.truth()[Claim::In] - clues.truth()[Claim::Out];
    let parts = [
        (kept, t::shape_keep(kept)),
        (moved, t::shape_move(moved)),
        (brought, t::shape_bring(brought)),
    ];
    let parts = parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words);
    match kept + moved {
        0 => (tried.len() > 1).then(|| t::shape_tries(all_digits(tried.iter()))),
        _ => Some(t::shape(code(from), clauses(parts))),
    }
}
