//! The screens that belong to neither game.

mod backup;
mod builder;
mod builder_output;
mod daily;
mod home;
mod menus;
mod refused;
mod settings;
mod stats;

pub use builder::BuilderScreen;
pub use daily::DailyScreen;
pub use home::HomeScreen;
pub use menus::{FriendsScreen, LearnScreen};
pub use refused::RefusedLink;
pub use settings::SettingsScreen;
pub use stats::StatsScreen;
