//! Why a file could not be loaded.

use super::text as t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadFailure {
    /// As `public/download.js` names it.
    pub cause: String,
    /// For whoever runs the site: the file, and the status that it came with.
    pub detail: String,
}

impl LoadFailure {
    /// The host says that it has no such file.
    pub fn is_missing(&self) -> bool {
        self.detail.ends_with("HTTP 404")
    }

    /// `loss` is a sentence that says what did not load.
    pub fn explain(&self, loss: &str) -> String {
        let cause = match self.cause.as_str() {
            "offline" => t::cause_offline(),
            "silent" => t::cause_silent(),
            "status" if self.is_missing() => t::cause_missing(),
            "status" => t::cause_status(),
            "kind" => t::cause_kind(),
            "cut" => t::cause_cut(),
            _ => String::new(),
        };
        format!("{loss} {cause}")
    }
}
