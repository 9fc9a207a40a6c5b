//! SHA-256, and the 32-byte values that keys, ids and secrets are.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Written as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bytes32(#[serde(with = "hex")] pub [u8; 32]);

/// A player's public key.
pub type Key = Bytes32;

impl Bytes32 {
    /// The first eight bytes as a number.
    pub fn number(&self) -> u64 {
        self.0.iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

impl fmt::Display for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub fn sha256(bytes: &[u8]) -> Bytes32 {
    Bytes32(Sha256::digest(bytes).into())
}

/// The hash of `knobel/1/PURPOSE/` and the parts, so that no hash can serve a second purpose.
pub fn tagged(purpose: &str, parts: &[&[u8]]) -> Bytes32 {
    let prefix = Sha256::new().chain_update("knobel/1/").chain_update(purpose).chain_update("/");
    Bytes32(parts.iter().fold(prefix, Digest::chain_update).finalize().into())
}

/// Any number of secrets from one. None of them tells anything about another.
pub struct Entropy {
    seed: [u8; 32],
    drawn: u64,
}

impl Entropy {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, drawn: 0 }
    }

    pub fn secret(&mut self) -> Bytes32 {
        self.drawn += 1;
        tagged("entropy", &[&self.seed, &self.drawn.to_be_bytes()])
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.secret().number() % bound.max(1)
    }
}
