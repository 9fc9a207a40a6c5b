//! How a digit shows what the player has noted about it.

use crate::app::bulls::Mark;

/// `base`, with the mark's class behind it.
pub fn marked(base: &str, mark: Mark) -> String {
    let class = match mark {
        Mark::Open => "",
        Mark::Out => " out",
        Mark::In => " in",
    };
    [base, class].concat()
}
