//! A row whose pieces keep their places, so that a move may split it.

pub const MAX_ROWS: usize = 12;
pub const MAX_ROW: u32 = 40;

/// Places count from 0, and never close up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    places: u32,
    /// A bit for each place, with the first place lowest.
    standing: u64,
}

/// Neighbours that stand between two gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u32,
    pub length: u32,
}

/// What a move does to its run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub length: u32,
    /// What is left before the move's pieces and after them. Either may be 0.
    pub parts: [u32; 2],
}

impl Row {
    /// `places` is at most [`MAX_ROW`].
    pub(super) fn full(places: u32) -> Self {
        Self { places, standing: ones(places) }
    }

    pub fn places(self) -> u32 {
        self.places
    }

    pub fn stands(self, place: u32) -> bool {
        self.standing_from(place) > 0
    }

    /// How many stand from this place up to the next gap.
    pub fn standing_from(self, place: u32) -> u32 {
        self.standing.unbounded_shr(place).trailing_ones()
    }

    pub fn runs(self) -> impl Iterator<Item = Run> {
        let begins_run =
            move |&place: &u32| self.stands(place) && (place == 0 || !self.stands(place - 1));
        let run = move |first| Run { first, length: self.standing_from(first) };
        (0..self.places).filter(begins_run).map(run)
    }

    /// The `count` pieces from `first` on must stand.
    pub fn split(self, first: u32, count: u32) -> Split {
        let before = self.standing.unbounded_shl(u64::BITS - first).leading_ones();
        let onwards = self.standing_from(first);
        Split { length: before + onwards, parts: [before, onwards - count] }
    }

    pub(super) fn without(self, first: u32, count: u32) -> Self {
        Self { standing: self.standing & !(ones(count) << first), ..self }
    }
}

fn ones(count: u32) -> u64 {
    (1 << count) - 1
}
