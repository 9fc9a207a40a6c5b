//! Going through finished rounds: what each guess cost, and how the player improves.

mod another_try;
mod banner;
mod exact;
mod key_moment;
mod past;
mod rows;
mod split;
mod statistics;
mod trend;
mod whole;

pub use banner::{BothRounds, GameBanner, SecretBanner};
pub use exact::ExactNumbers;
pub use past::{PastRoundScreen, SkillCard};
pub use rows::{GuessByGuess, Reviewed, SkillOrEnding};
pub use split::AnswersPicture;
pub use statistics::{BullsStatistics, RoundSummary};
pub use trend::TrendCard;
pub use whole::ReviewWithKeyMoment;
