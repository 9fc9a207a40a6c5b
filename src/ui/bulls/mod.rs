//! The screens of Bulls and Cows. Each folder has its view models in the folder of the same name in
//! `app::bulls`.

pub mod coach;
pub mod course;
pub mod lock;
pub mod review;
pub mod round;
pub mod solver;
pub mod together;
