//! Kayles: one pin, or two neighbours.

use rand::RngExt;

use super::{Allowed, Rule, Terms, splitting::Splitting};

pub(super) fn rule(Terms { last, .. }: Terms) -> impl Rule {
    Splitting::new(Allowed::UpTo(2), last, |dice| {
        let rows = dice.random_range(2..=3u32);
        (0..rows).map(|_| dice.random_range(4..=9)).collect()
    })
}
