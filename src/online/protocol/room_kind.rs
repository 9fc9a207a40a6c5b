//! Where players meet: the lobby, or the room that an invitation's code opens.

use serde::{Deserialize, Serialize};

use crate::online::hash::{Bytes32, Entropy, Key, tagged};

/// Without the characters that are mistaken for one another.
const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const CODE_LENGTH: usize = 12;

/// An invitation's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub fn generate(entropy: &mut Entropy) -> Self {
        let letter = |_| char::from(ALPHABET[entropy.below(ALPHABET.len() as u64) as usize]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    /// Forgives case, spaces and punctuation, since people type and paste codes.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = text.chars().filter(|letter| letter.is_alphanumeric());
        let code: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        let is_code = code.len() == CODE_LENGTH && code.bytes().all(|b| ALPHABET.contains(&b));
        is_code.then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The room that the player is in, and their role if it is an invitation's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomKind {
    Lobby,
    Host(Code),
    Guest(Code),
}

impl RoomKind {
    pub fn code(&self) -> Option<&Code> {
        match self {
            Self::Lobby => None,
            Self::Host(code) | Self::Guest(code) => Some(code),
        }
    }

    fn word(&self) -> &[u8] {
        self.code().map_or("lobby", Code::as_str).as_bytes()
    }

    pub fn topic(&self) -> Bytes32 {
        tagged("room", &[self.word()])
    }

    /// Shows that this key knows the code, without telling the code to those who read the relay.
    pub fn pass(&self, key: &Key) -> Bytes32 {
        tagged("pass", &[&key.0, self.word()])
    }
}
