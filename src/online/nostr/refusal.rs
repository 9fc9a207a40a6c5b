//! Telling a relay's reasons apart.

use crate::online::api::Refusal;

/// Relays word a rate limit and a wrong date in many ways, and under any prefix.
const TOO_FAST: [&str; 5] = ["rate-limit", "rate limit", "slow down", "too fast", "too many"];
const WRONG_DATE: [&str; 8] = [
    "created_at",
    "creation date",
    "timestamp",
    "expired",
    "too old",
    "too early",
    "the past",
    "future",
];

const PREFIXES: [(&str, Refusal); 5] = [
    ("auth-required:", Refusal::AuthRequired),
    ("pow:", Refusal::ProofOfWork),
    ("restricted:", Refusal::Restricted),
    ("blocked:", Refusal::Blocked),
    ("invalid:", Refusal::Invalid),
];

pub fn cause(reason: &str) -> Refusal {
    let reason = reason.to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    // Some relays put a word of their own before the prefix.
    let prefixed = PREFIXES.iter().find(|(prefix, _)| reason.contains(prefix));
    match prefixed.map_or(Refusal::Fault, |&(_, cause)| cause) {
        cause @ (Refusal::AuthRequired | Refusal::ProofOfWork | Refusal::Restricted) => cause,
        _ if has_any(&TOO_FAST) => Refusal::RateLimited,
        _ if has_any(&WRONG_DATE) => Refusal::WrongClock,
        cause => cause,
    }
}

/// Whether a refusal only means that the relay has the event already, or that nobody was listening.
pub fn is_harmless(reason: &str) -> bool {
    reason.contains("duplicate:") || reason.starts_with("mute:")
}
