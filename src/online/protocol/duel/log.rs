//! The log of everything that one side has done in a live duel. A log only ever grows.

use serde::{Deserialize, Serialize};

use crate::online::hash::{Bytes32, Key};

/// A duel's only message. It holds the sender's whole log, so any one message makes up for all lost
/// ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelState {
    pub pass: Bytes32,
    /// Together with `at`, this orders those of a sender's messages whose logs have the same size.
    pub run: u64,
    pub at: u64,
    /// Set by the host only.
    pub terms: Option<HostTerms>,
    /// The opponent, once there is one.
    pub to: Option<Key>,
    /// 0, and one more for each rematch.
    #[serde(rename = "match")]
    pub number: u32,
    #[serde(rename = "account")]
    pub log: PlayerLog,
    /// The size of the sender's copy of the receiver's log.
    pub seen: usize,
    /// The sender wants an answer.
    pub ask: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostTerms {
    pub digits: usize,
    pub rounds: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerLog {
    pub rounds: Vec<RoundLog>,
    pub left: bool,
    pub rematch: bool,
}

/// What one side has done in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLog {
    /// The hash that commits this side to its secret.
    pub commit: Bytes32,
    /// This side's guesses at the opponent's secret.
    pub guesses: Vec<String>,
    /// The bulls and cows that this side gave for each of the opponent's guesses.
    pub clues: Vec<(u8, u8)>,
    pub gave_up: bool,
    pub reveal: Option<Reveal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub secret: String,
    pub salt: Bytes32,
}

impl PlayerLog {
    /// The number of entries, counting each flag that is set. Every change to the log raises it.
    pub fn size(&self) -> usize {
        let flags = |flags: [bool; 2]| flags.into_iter().filter(|&is_set| is_set).count();
        let round_log = |round_log: &RoundLog| {
            1 + round_log.guesses.len()
                + round_log.clues.len()
                + flags([round_log.gave_up, round_log.reveal.is_some()])
        };
        self.rounds.iter().map(round_log).sum::<usize>() + flags([self.left, self.rematch])
    }

    /// Whether this log keeps everything that the earlier one holds.
    pub fn continues(&self, earlier: &Self) -> bool {
        let continues = |(round_log, earlier): (&RoundLog, &RoundLog)| {
            round_log.commit == earlier.commit
                && round_log.guesses.starts_with(&earlier.guesses)
                && round_log.clues.starts_with(&earlier.clues)
                && (!earlier.gave_up || round_log.gave_up && round_log.guesses == earlier.guesses)
                && (earlier.reveal.is_none() || round_log.reveal == earlier.reveal)
        };
        self.rounds.len() >= earlier.rounds.len()
            && self.rounds.iter().zip(&earlier.rounds).all(continues)
            && self.left >= earlier.left
            && self.rematch >= earlier.rematch
    }
}
