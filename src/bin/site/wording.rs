//! Each language's catalogue in two sizes: what the first load says, and all of it.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use knobel::app::{
    base::choices::{Choice, Lang},
    text::{FUNCTIONS, catalogue_file},
};

/// `first_load` is that binary, still with its symbols.
pub fn write(first_load: &[u8], folder: &Path) -> Result<()> {
    let is_said = said_by(&String::from_utf8_lossy(first_load));
    ensure!(is_said.contains(&true), "the binary's symbols name no message");
    for &lang in Lang::ALL {
        let all: Vec<String> = serde_json::from_str(catalogue_file(lang))?;
        let first: Vec<&str> = all
            .iter()
            .zip(&is_said)
            .map(|(text, &is_said)| if is_said { text } else { "" })
            .collect();
        let file = |size| folder.join(format!("{size}-{}.json", lang.name()));
        fs::write(file("wording"), serde_json::to_string(&first)?)?;
        fs::write(file("later"), catalogue_file(lang))?;
    }
    Ok(())
}

/// For each message, whether its function is among the symbols. These give each name's length first.
fn said_by(binary: &str) -> Vec<bool> {
    let symbols: Vec<_> = binary.split("4text8messages").skip(1).collect();
    let is_there = |name: &&str| {
        let mangled = format!("{}{name}", name.len());
        symbols.iter().any(|symbol| symbol.starts_with(&mangled))
    };
    FUNCTIONS.iter().map(is_there).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_told_from_one_that_starts_alike() {
        let is_said = said_by("_ZN6knobel3app4text8messages10play_again17h00E");
        let said = FUNCTIONS.iter().zip(is_said).filter_map(|(name, is)| is.then_some(*name));
        assert_eq!(said.collect::<Vec<_>>(), ["play_again"]);
    }
}
