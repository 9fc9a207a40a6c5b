//! Nim and Bulls and Cows: rules, bots and exact analysis.
//!
//! [`engine`] is the crate's interface. The hidden modules are public only so that this
//! package's own binaries and tests reach them.

pub mod engine;

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod online;
#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod platform;
#[cfg(feature = "views")]
#[doc(hidden)]
pub mod ui;
