//! Makes the scripts smaller, since Trunk's minifier cannot read modules.

use std::{fs, path::Path};

use anyhow::Result;

use crate::files;

pub fn trim_all(folder: &Path) -> Result<()> {
    for path in files::list(folder)?.iter().filter(|path| path.ends_with(".js")) {
        let file = folder.join(path);
        fs::write(&file, trim(&fs::read_to_string(&file)?))?;
    }
    Ok(())
}

/// Drops indentation and whole-line comments.
fn trim(script: &str) -> String {
    let (mut trimmed, mut in_comment) = (String::new(), false);
    for line in script.lines().map(str::trim) {
        let is_comment =
            in_comment || line.starts_with("/**") && !is_cast(line) || line.starts_with("//");
        in_comment = is_comment && !line.starts_with("//") && !line.ends_with("*/");
        if !is_comment && !line.is_empty() {
            trimmed.extend([line, "\n"]);
        }
    }
    trimmed
}

/// Whether code follows the comment that the line starts with.
fn is_cast(line: &str) -> bool {
    line.split_once("*/").is_some_and(|(_, code)| !code.is_empty())
}
