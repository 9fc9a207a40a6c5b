//! How a guess sorts the secrets that are left, by the clue that each would give it.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    app::{display::two_sentences, text as t},
    engine::bulls::{Clue, Code},
};

/// With more secrets than this, each group is drawn as a bar instead of a pile of its secrets.
const MOST_PILED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub guess: Code,
    /// The clue with the most right digits comes first.
    pub groups: Vec<(Clue, Vec<Code>)>,
}

impl Split {
    pub fn new(guess: Code, secrets: &[Code]) -> Self {
        let mut by_clue = BTreeMap::<_, Vec<_>>::new();
        secrets
            .iter()
            .for_each(|&secret| by_clue.entry(secret.clue(guess)).or_default().push(secret));
        let mut groups = Vec::from_iter(by_clue);
        groups.sort_by_key(|(clue, _)| Reverse((clue.right(), clue.bulls)));
        Self { guess, groups }
    }

    pub fn secrets(&self) -> usize {
        self.groups.iter().map(|(_, secrets)| secrets.len()).sum()
    }

    pub fn largest(&self) -> usize {
        self.groups.iter().map(|(_, secrets)| secrets.len()).max().unwrap_or(0)
    }

    /// The clues that these of its secrets would give, and how many of them give each.
    pub fn answers_of(&self, some: &[Code]) -> Vec<(Clue, usize)> {
        let among = |secrets: &[Code]| secrets.iter().filter(|it| some.contains(it)).count();
        let counted = self.groups.iter().map(|(clue, secrets)| (*clue, among(secrets)));
        counted.filter(|&(_, count)| count > 0).collect()
    }

    pub fn is_piled(&self) -> bool {
        self.secrets() <= MOST_PILED
    }

    pub fn is_win(&self, clue: Clue) -> bool {
        usize::from(clue.bulls) == self.guess.length().digits()
    }

    pub fn can_win(&self) -> bool {
        self.groups.iter().any(|&(clue, _)| self.is_win(clue))
    }

    pub fn words(&self) -> String {
        let sorted = || match self.largest() {
            1 => t::split_parts_all(),
            largest => t::split_groups(self.groups.len(), largest, self.secrets()),
        };
        match (self.can_win(), self.groups.len()) {
            (true, 1) => t::split_sure_win(),
            (false, 1) => t::split_tells_nothing(),
            (true, _) => two_sentences(sorted(), t::split_can_win()),
            (false, _) => two_sentences(sorted(), t::split_cannot_win()),
        }
    }
}
