//! What a visit does, in plain Rust: links, rounds and saves, and the view models that decide what
//! each screen shows and says.

pub mod backup;
pub mod base;
pub mod builder;
pub mod bulls;
pub mod correspondence;
pub mod daily;
pub mod display;
pub mod drills;
pub mod embed;
pub mod figure;
pub mod home;
pub mod lesson_place;
pub mod levels;
pub mod load_failure;
pub mod motif;
pub mod nim;
pub mod online;
pub mod onward;
pub mod pasted_link;
pub mod path;
pub mod pausing;
pub mod refusals;
pub mod round;
pub mod routes;
pub mod saved_rounds;
pub mod settings;
pub mod stats;
pub mod store;
pub mod tasks;
pub mod text;
pub mod titles;
pub mod training;
pub mod under_way;
pub mod with_friends;
