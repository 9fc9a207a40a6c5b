//! Which pieces the player has touched, and so which ones leave the board. The game itself knows
//! only counts.

use super::pick::Pick;
use crate::engine::takeaway::{Move, Position, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub pick: Option<Pick>,
    /// The pick was gathered piece by piece, so a tap adds one piece or puts one back.
    pub is_gathering: bool,
    /// For each heap, its places in reverse order of removal: the place that is emptied last comes
    /// first.
    order: Vec<Vec<u32>>,
}

impl Hand {
    /// A hand that holds nothing. Until it touches a piece, each heap is emptied from the top.
    pub fn over(start: &Position, is_drawn: bool) -> Self {
        let places = |&stones: &u32| (0..if is_drawn { stones } else { 0 }).collect();
        Self { pick: None, is_gathering: false, order: start.heaps().iter().map(places).collect() }
    }

    pub fn has_places_of(&self, other: &Self) -> bool {
        self.order.iter().map(Vec::len).eq(other.order.iter().map(Vec::len))
    }

    pub fn holding(&self, pick: Option<Pick>) -> Self {
        let is_gathering = self.is_gathering && pick == self.pick;
        Self { pick, is_gathering, order: self.order.clone() }
    }

    /// How many pieces of the heap outlast the one at this place.
    pub fn below(&self, heap: usize, place: u32) -> u32 {
        let order =
            self.order.get(heap).and_then(|order| order.iter().position(|&other| other == place));
        order.map_or(u32::MAX, |below| below as u32)
    }

    /// How many pieces of this heap are picked. It is capped at the heap's size, since a typed
    /// count may be larger.
    fn count_in(&self, heap: usize, position: &Position) -> u32 {
        let stones = position.heaps().get(heap).copied().unwrap_or(0);
        self.pick.map_or(0, |pick| pick.count_in(heap)).min(stones)
    }

    /// Picks this piece up, or puts it back. A piece of another heap starts a new pick, unless the
    /// rule takes from both.
    pub fn touching(&self, heap: usize, place: u32, position: &Position) -> Option<Self> {
        let (below, held) = (self.below(heap, place), self.count_in(heap, position));
        let stones = position.heaps().get(heap).copied().filter(|&stones| below < stones)?;
        let (count, goal) = match below >= stones - held {
            true => (held - 1, stones - held),
            false => (held + 1, stones - held - 1),
        };
        let mut order = self.order.clone();
        order[heap].remove(below as usize);
        order[heap].insert(goal as usize, place);
        let beside =
            if position.rule().takes_from_both() { self.count_in(1 - heap, position) } else { 0 };
        let pick = match (count, beside) {
            (0, 0) => None,
            (_, 0) => Some(Pick::Move(Move::new(heap, count))),
            (0, _) => Some(Pick::Move(Move::new(1 - heap, beside))),
            _ if count == beside => Some(Pick::Move(Move { from: Source::Both, count })),
            _ => Some(Pick::Uneven(if heap == 0 { [count, beside] } else { [beside, count] })),
        };
        Some(Self { pick, is_gathering: pick.is_some(), order })
    }

    /// A finger that sweeps does not stray into another heap.
    pub fn may_sweep(&self, heap: usize, position: &Position) -> bool {
        self.pick.is_none()
            || self.count_in(heap, position) > 0
            || position.rule().takes_from_both()
    }

    /// A finger that passes over a piece only ever adds it.
    pub fn sweeping(&self, heap: usize, place: u32, position: &Position) -> Option<Self> {
        let held = self.count_in(heap, position);
        self.touching(heap, place, position).filter(|hand| hand.count_in(heap, position) > held)
    }
}
