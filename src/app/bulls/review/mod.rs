//! Going through finished rounds: what each guess cost, and how the player improves.

pub mod key_moment;
pub mod past;
pub mod progress;
pub mod rows;
pub mod side_by_side;
pub mod split;
pub mod stats;
pub mod summary;
pub mod trend;
pub mod verdict;
