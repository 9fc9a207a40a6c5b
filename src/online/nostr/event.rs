//! Events, their ids and their BIP-340 signatures.

use k256::schnorr::{
    Signature, SigningKey, VerifyingKey,
    signature::hazmat::{PrehashSigner, PrehashVerifier},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::online::hash::{Bytes32, Entropy, Key, sha256};

/// An event before it has an author and a time.
pub struct Draft {
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
}

/// An event as it was received. It cannot be trusted until its id and its signature are checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub id: Bytes32,
    pub pubkey: Key,
    /// In seconds.
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    pub sig: [u8; 64],
}

impl Event {
    /// The value of the first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&String> {
        self.tags.iter().find(|tag| tag.first().is_some_and(|first| first == name))?.get(1)
    }

    /// Whether relays pass the event on without storing it.
    pub fn is_ephemeral(&self) -> bool {
        (20_000..30_000).contains(&self.kind)
    }

    pub fn has_right_id(&self) -> bool {
        self.id == self.digest()
    }

    /// Whether the author signed the id. This is the costly check.
    pub fn is_signed(&self) -> bool {
        let verify = || {
            let signature = Signature::from_slice(&self.sig)?;
            VerifyingKey::from_slice(&self.pubkey.0)?.verify_prehash(&self.id.0, &signature)
        };
        verify().is_ok()
    }

    /// The frame that publishes it.
    pub fn frame(&self) -> String {
        json!(["EVENT", self]).to_string()
    }

    /// The frame that logs in with it.
    pub fn login_frame(&self) -> String {
        json!(["AUTH", self]).to_string()
    }

    fn digest(&self) -> Bytes32 {
        let fields = json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content]);
        sha256(fields.to_string().as_bytes())
    }
}

/// A player's pair of keys.
pub struct Identity(SigningKey);

impl Identity {
    pub fn generate(entropy: &mut Entropy) -> Self {
        loop {
            // All but one in 2^128 secrets are keys.
            if let Ok(key) = SigningKey::from_slice(&entropy.secret().0) {
                return Self(key);
            }
        }
    }

    pub fn from_hex(secret: &str) -> Option<Self> {
        let bytes: [u8; 32] = hex::FromHex::from_hex(secret).ok()?;
        SigningKey::from_slice(&bytes).ok().map(Self)
    }

    pub fn to_hex(&self) -> String {
        hex::encode(self.0.to_bytes())
    }

    pub fn key(&self) -> Key {
        Bytes32(self.0.verifying_key().to_bytes().into())
    }

    /// Signs the digest as it is. k256's plain `sign` would hash it again, which no relay accepts.
    pub fn signature(&self, digest: &Bytes32) -> Option<[u8; 64]> {
        self.0.sign_prehash(&digest.0).ok().map(|signature: Signature| signature.to_bytes())
    }

    pub fn sign(&self, Draft { kind, tags, content }: Draft, created_at: u64) -> Option<Event> {
        let (id, sig) = (Bytes32([0; 32]), [0; 64]);
        let mut event = Event { id, pubkey: self.key(), created_at, kind, tags, content, sig };
        event.id = event.digest();
        event.sig = self.signature(&event.id)?;
        Some(event)
    }
}
