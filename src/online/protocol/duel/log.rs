//! What one side has said in a live duel. It only ever grows.

use serde::{Deserialize, Serialize};

use crate::online::hash::{Bytes32, Key};

/// The one message of a duel: the sender's whole account, so that any one makes up for all lost ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelState {
    pub pass: Bytes32,
    /// With `at`, this orders a sender's messages of one size.
    pub run: u64,
    pub at: u64,
    /// Only the host's has them.
    pub terms: Option<HostTerms>,
    /// The opponent, once there is one.
    pub to: Option<Key>,
    /// 0, and one more for each rematch.
    #[serde(rename = "match")]
    pub number: u32,
    #[serde(rename = "account")]
    pub log: PlayerLog,
    /// The size of the receiver's account, as the sender has it.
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

/// One side's part in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLog {
    /// To its secret.
    pub commit: Bytes32,
    /// At the other's secret.
    pub guesses: Vec<String>,
    /// Bulls and cows, for the other's guesses.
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
    /// How many things it says.
    pub fn size(&self) -> usize {
        let flags = |flags: [bool; 2]| flags.into_iter().filter(|&is_set| is_set).count();
        let round_log = |round_log: &RoundLog| {
            1 + round_log.guesses.len()
                + round_log.clues.len()
                + flags([round_log.gave_up, round_log.reveal.is_some()])
        };
        self.rounds.iter().map(round_log).sum::<usize>() + flags([self.left, self.rematch])
    }

    /// Whether it takes nothing back of the earlier one.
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
