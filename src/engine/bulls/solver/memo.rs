//! A fixed amount of memory for what is known about sets of secrets.

/// What is known of a least total: it is `total`, or at least that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bound {
    pub total: u32,
    pub exact: bool,
}

impl Bound {
    pub fn exactly(total: u32) -> Self {
        Self { total, exact: true }
    }

    pub fn at_least(total: u32) -> Self {
        Self { total, exact: false }
    }
}

const WAYS: usize = 4;
/// An entry is 112 bits of fingerprint, 15 of total (the largest is 26,274) and the exact flag.
const VALUE_BITS: u32 = 16;

pub struct Memo {
    buckets: Vec<[u128; WAYS]>,
}

impl Memo {
    /// A memo of at most this many bytes, but no less than one bucket.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<[u128; WAYS]>()).max(1);
        Self { buckets: vec![[0; WAYS]; 1 << buckets.ilog2()] }
    }

    pub fn get(&self, fingerprint: u128) -> Option<Bound> {
        let bucket = &self.buckets[self.index(fingerprint)];
        let value = *bucket.iter().find(|&&entry| matches(entry, fingerprint))? as u16;
        Some(Bound { total: u32::from(value >> 1), exact: value & 1 == 1 })
    }

    /// A full bucket forgets its smallest total, which is the cheapest to find again.
    pub fn insert(&mut self, fingerprint: u128, bound: Bound) {
        let index = self.index(fingerprint);
        let worth =
            |entry: u128| if matches(entry, fingerprint) { None } else { Some(entry as u16) };
        if let Some(entry) = self.buckets[index].iter_mut().min_by_key(|entry| worth(**entry)) {
            let value = bound.total << 1 | u32::from(bound.exact);
            *entry = fingerprint >> VALUE_BITS << VALUE_BITS | u128::from(value);
        }
    }

    fn index(&self, fingerprint: u128) -> usize {
        fingerprint as u32 as usize & (self.buckets.len() - 1)
    }
}

fn matches(entry: u128, fingerprint: u128) -> bool {
    (entry ^ fingerprint) >> VALUE_BITS == 0
}
