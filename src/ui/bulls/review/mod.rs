//! Going through finished rounds: what each guess cost, and how the player improves.

mod banner;
mod exact;
mod key_moment;
mod past;
mod rows;
mod split;
mod statistics;
mod whole;

pub use banner::{BothRounds, GameBanner, SecretBanner};
pub use exact::ExactNumbers;
pub use past::{PastRoundScreen, SkillCard};
pub use rows::{GuessByGuess, Reviewed, SkillOrEnding};
pub use split::{SplitHeading, SplitPicture};
pub use statistics::{BullsStatistics, RoundSummary};
pub use whole::ReviewWithKeyMoment;
