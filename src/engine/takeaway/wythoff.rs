//! Wythoff's game: any number from one of two heaps, or equally many from both.

use rand::RngExt;

use super::{Allowed, Heaps, MAX_STONES, Proof, Rule, SetupError, Shape, Terms, rule::check_heaps};
use crate::engine::{Dice, nim::Last};

struct Wythoff {
    last: Last,
    /// For each heap, the one other heap that makes a lost pair with it.
    partners: Vec<u32>,
}

/// Each lost pair starts with the smallest number that no earlier pair has used. Its gap is one
/// larger than the previous pair's.
pub(super) fn rule(Terms { last, .. }: Terms) -> impl Rule {
    let (mut partners, mut gap) = (vec![0; 2 * MAX_STONES as usize], 0);
    for smaller in 1..=MAX_STONES {
        if partners[smaller as usize] == 0 {
            gap += 1;
            partners[smaller as usize] = smaller + gap;
            partners[(smaller + gap) as usize] = smaller;
        }
    }
    if last == Last::Loses {
        partners[..3].copy_from_slice(&[1, 0, 2]);
    }
    Wythoff { last, partners }
}

impl Rule for Wythoff {
    fn terms(&self) -> Terms {
        Terms { last: self.last, ..Terms::default() }
    }

    fn check(&self, stones: &[u32]) -> Result<(), SetupError> {
        check_heaps(stones, 2)
    }

    fn draw(&self, dice: &mut Dice) -> Vec<u32> {
        vec![dice.random_range(6..=11), dice.random_range(10..=16)]
    }

    fn allowed(&self, _: &Heaps) -> Allowed<'_> {
        Allowed::UpTo(u32::MAX)
    }

    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn is_won(&self, heaps: &Heaps) -> bool {
        self.partners[heaps.stones[0] as usize] != heaps.stones[1]
    }

    fn proof(&self, heaps: &Heaps) -> Proof {
        let size = heaps.stones[0].max(heaps.stones[1]);
        let pairs = (0..=size).map(|heap| [heap, self.partners[heap as usize]]);
        Proof::Grid(pairs.filter(|&[_, partner]| partner <= size).collect())
    }
}
