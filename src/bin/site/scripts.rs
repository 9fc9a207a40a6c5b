//! Makes the scripts smaller. Trunk's minifier cannot read modules.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::Result;

use crate::files;

pub fn trim_all(folder: &Path) -> Result<()> {
    for path in files::list(folder)?.iter().filter(|path| path.ends_with(".js")) {
        let file = folder.join(path);
        fs::write(&file, trim(&fs::read_to_string(&file)?))?;
    }
    Ok(())
}

/// wasm-bindgen ends each import's name in a hash, which does not compress, and writes it into both
/// files. A serial number of the same length does the same job, and moves no byte of the binary.
pub fn number_imports(glue_file: &Path, binary_file: &Path) -> Result<()> {
    let (mut glue, mut binary) = (fs::read_to_string(glue_file)?, fs::read(binary_file)?);
    let words = glue.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let names: BTreeSet<_> =
        words.filter(|word| word.starts_with("__wbg_")).map(str::to_owned).collect();
    for (number, name) in names.iter().enumerate() {
        let Some((stem, _)) = name.rsplit_once('_').filter(|(_, hash)| hash.len() == 16) else {
            continue;
        };
        let Some(at) = binary.windows(name.len()).position(|bytes| bytes == name.as_bytes()) else {
            continue;
        };
        let numbered = format!("{stem}_{number:016}");
        binary[at..at + name.len()].copy_from_slice(numbered.as_bytes());
        glue = glue.replace(name, &numbered);
    }
    fs::write(glue_file, glue)?;
    Ok(fs::write(binary_file, binary)?)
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
