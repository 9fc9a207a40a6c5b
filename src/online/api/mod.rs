//! What the page and the online worker say to each other.
//!
//! The page includes only this part of the client, so it holds nothing but plain data. Times are
//! milliseconds on the client's own steady clock, whose reading [`Report::Time`] gives.

mod duel;
mod relays;

pub use duel::{DuelEnding, DuelMove, LiveDuel, LiveMatch};
pub use relays::{Check, Refusal, Relay, RelayStatus, RelayTest};
use serde::{Deserialize, Serialize};

/// The [`Record::version`] that this client writes and reads.
pub const RECORD_VERSION: u8 = 1;

/// From the page. A command that makes no sense at the moment is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Comes first, once, with what the page has stored. Connects to nothing.
    Start {
        key: Option<String>,
        saved: Vec<SavedPlay>,
        /// The name of the saved play that this tab showed before a reload.
        shown: Option<String>,
        records: Vec<Record>,
    },
    /// What the page already knows about the relays and the time. It comes before
    /// [`Command::Relays`].
    Known {
        /// The relays that have recently passed the probe, and so can carry a game.
        proven: Vec<String>,
        /// How far the clock of the site's server is ahead of the device's.
        site_lead: i64,
    },
    /// The relays that the player has agreed to, of which the first eight are used.
    Relays(Vec<String>),
    /// Adds records from an import or from another tab.
    Merge(Vec<Record>),
    /// Resumes the saved play, even if another tab has it. The next three commands also do this
    /// first, and do nothing more if a game is running.
    Resume,
    /// Waits in the lobby.
    Seek,
    /// Opens an invitation, or keeps the open one.
    Invite,
    /// Follows an invitation's code. Repeating it after a reload does no harm.
    Join(String),
    /// Plays the move with index `ply`, so that a double tap cannot play twice. Heaps count from 0.
    Move {
        ply: usize,
        heap: usize,
        count: u32,
    },
    Resign,
    Abort,
    /// Offers a rematch, or accepts the offered one.
    Rematch,
    /// Back to [`Phase::Idle`]. A running game is aborted if it still can be, or else resigned.
    Leave,
    /// Leaves, and closes every socket.
    Disconnect,
    /// Publishes the player's results and fetches everybody else's. `guesses` says how many guesses
    /// each counted round with this many digits took, oldest first. The last 100 are used. One
    /// [`Report::Comparison`] follows within five seconds, unless another `Compare` comes first.
    Compare {
        digits: u8,
        guesses: Vec<u16>,
    },
    /// Opens the duel with this invitation code. A saved duel is resumed. Otherwise the player is
    /// the host if `terms` gives digits and rounds, and the guest if not. [`Command::Disconnect`]
    /// only interrupts a duel, as a reload does.
    OpenDuel {
        code: String,
        terms: Option<(usize, usize)>,
        saved: Option<String>,
    },
    Duel(DuelMove),
    /// From here on the client does nothing but this test.
    TestRelay {
        url: String,
        site_lead: i64,
    },
}

/// To the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// What the client's clock read when it made the view that follows.
    Time(u64),
    View(Box<View>),
    /// Store this secret key: none was given, or the given one is damaged.
    Key(String),
    /// Store this under its name.
    Save(SavedPlay),
    /// Remove the saved play with this name.
    Forget(String),
    /// Store this under its id.
    Record(Record),
    Comparison {
        digits: u8,
        others: Option<Histogram>,
    },
    /// Store this for the duel with this code.
    SaveDuel {
        code: String,
        text: String,
    },
    /// A relay has passed the probe, or has lost that status by asking for a pause.
    Proof {
        url: String,
        is_proven: bool,
    },
    Test(RelayTest),
}

/// A game or an invitation to resume. Each has a name, so that tabs do not overwrite each other's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPlay {
    pub name: String,
    pub text: String,
}

/// One finished game. The rating is computed from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub version: u8,
    pub id: String,
    /// Rises when the result is corrected. Of two records with one id, keep the higher revision.
    pub revision: u8,
    pub ended_at: u64,
    pub opponent_rating: u16,
    pub opponent_deviation: u16,
    pub won: bool,
    pub rated: bool,
}

/// Other players' results at one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram {
    /// Rounds solved with 1 guess, with 2, and so on; the 20th and last entry is for 20 or more.
    pub counts: Vec<u32>,
    pub rounds: u32,
    pub players: u32,
}

/// Everything that the page shows. It is sent again whenever any part changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub me: Profile,
    /// The rating after each of the last 200 rated games, oldest first.
    pub history: Vec<u16>,
    pub rated_games: u32,
    pub relays: Vec<Relay>,
    pub phase: Phase,
    /// Whether [`Command::Resume`] has a game, an invitation or an unsettled result to resume.
    pub resumable: bool,
    /// How many others are waiting in the lobby.
    pub waiting: u32,
    /// The code of the player's own open invitation.
    pub invitation: Option<String>,
    /// Present in [`Phase::Playing`] and [`Phase::Over`].
    pub game: Option<Match>,
    /// Earlier games that are not settled, or whose result has arrived or changed since the player
    /// last saw it.
    pub earlier: Vec<EarlierGame>,
    /// The name of this tab's [`SavedPlay`].
    pub saved_as: Option<String>,
    pub duel: Option<LiveDuel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierGame {
    pub opponent: String,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub rating: u16,
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Idle,
    Seeking,
    Inviting,
    Joining,
    /// Still joining, but the host has not answered for ten seconds.
    Unanswered,
    /// An opponent has agreed, and the start is being drawn.
    Drawing,
    Playing,
    Over,
    /// Somebody has used the invitation already.
    Taken,
    /// What was given to [`Command::Join`] is no invitation code.
    BadCode,
    /// Another tab has taken the game or the invitation over.
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: String,
    pub opponent: Profile,
    /// The heaps at the start.
    pub heaps: Vec<u32>,
    pub max: Option<u32>,
    pub misere: bool,
    pub i_start: bool,
    /// Each move is a heap's index, from 0, and a count of stones.
    pub moves: Vec<(usize, u32)>,
    pub my_clock: Clock,
    pub their_clock: Clock,
    pub can_abort: bool,
    /// Set while none of the opponent's relays answers this device. It is the first moment at which
    /// the outage can cost the game.
    pub at_risk_from: Option<u64>,
    /// Set while the player is cut off or the opponent is silent. It is the moment at which this
    /// side will end the game.
    pub silence_ends_at: Option<u64>,
    pub my_rematch: Rematch,
    pub their_rematch: Rematch,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// With this many milliseconds left.
    Stopped(u64),
    /// It reaches zero at this time.
    RunsOutAt(u64),
}

impl Clock {
    pub fn left(self, now: u64) -> u64 {
        match self {
            Self::Stopped(left) => left,
            Self::RunsOutAt(end) => end.saturating_sub(now),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rematch {
    #[default]
    Undecided,
    Offered,
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` where nobody won. A game is rated exactly when somebody did.
    pub won: Option<bool>,
    pub reason: EndCause,
    pub rating_change: i16,
    pub settlement: Settlement,
    /// This outcome replaces a win or a loss that had already counted.
    pub corrected: bool,
}

/// Until an outcome is settled, `won` is only what this side claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Settlement {
    /// The result is being settled, and the page has to stay open for that.
    UnderWay,
    /// A relay has the claim, and only the opponent's return can settle it.
    UpToOpponent,
    Settled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EndCause {
    LastStone,
    Resignation,
    Time,
    Leaving,
    /// It ended before both players had moved.
    Aborted,
    /// The connection was lost, and no result is known.
    CutOff,
    /// The two sides' claims conflict.
    Disputed,
}
