//! Sets of clues, by their indices.

/// The most clues that can be reasoned about at once.
pub const MAX_CLUES: usize = 50;
/// The most clues that one step may use.
pub const MOST_CITED: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cited(u64);

impl Cited {
    pub const NONE: Self = Self(0);

    /// Every way to choose `size` of the first `clues` clues, the earliest clues first.
    pub(super) fn choices(clues: usize, size: usize) -> impl Iterator<Item = Self> {
        // Gosper's hack: the next larger number with as many bits set.
        let next = |&bits: &u64| {
            let lowest = bits & bits.wrapping_neg();
            let carried = bits + lowest;
            Some(((carried ^ bits) >> 2).checked_div(lowest)? | carried)
        };
        let all = std::iter::successors(Some((1 << size) - 1), next);
        all.take_while(move |bits| bits >> clues == 0).map(Self)
    }

    #[must_use]
    pub fn with(self, clue: usize) -> Self {
        Self(self.0 | 1 << clue)
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, clue: usize) -> bool {
        clue < MAX_CLUES && self.0 >> clue & 1 == 1
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let clue = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(clue)
        })
    }
}

impl FromIterator<usize> for Cited {
    fn from_iter<T: IntoIterator<Item = usize>>(clues: T) -> Self {
        clues.into_iter().fold(Self::NONE, Self::with)
    }
}
