//! The words that name a day. They come with the coach, since the first screens seldom need them.

use super::chunk::{Chunk, LoadError, wasm_split};
use crate::app::{base::day::Day, daily::words};

pub struct Dates {
    pub date: fn(Day) -> String,
    pub caveat: fn(Day) -> String,
}

pub static DATES: Chunk<Dates> = Chunk::new(|| Box::pin(load_dates()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_dates() -> Result<Dates, LoadError> {
    Ok(Dates { date: words::date, caveat: words::caveat })
}
