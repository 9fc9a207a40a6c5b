//! Turns Trunk's output into the site: one style sheet, and all code in a folder named after the
//! bytes of the whole build, so that no cache can mix two versions.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::files;

pub fn run(folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    fs::write(&index, merge_styles(&fs::read_to_string(&index)?, folder)?)?;
    let code_folder = format!("app-{}", version(folder)?);
    fs::rename(folder.join("app"), folder.join(&code_folder))?;
    fs::write(&index, fs::read_to_string(&index)?.replace("app/", &format!("{code_folder}/")))?;
    Ok(())
}

/// Joins the linked style sheets in their order, and links the result in their place.
fn merge_styles(html: &str, folder: &Path) -> Result<String> {
    let (mut page, mut styles) = (String::new(), String::new());
    for piece in html.split_inclusive('>') {
        let Some((before, _)) = piece.split_once(".css").filter(|_| piece.contains("<link")) else {
            page.push_str(piece);
            continue;
        };
        if styles.is_empty() {
            page.push_str(r#"<link rel="stylesheet" href="app/style.css">"#);
        }
        let name = before.rsplit(['/', '=', '"']).next().context("a style sheet has no name")?;
        let sheet = folder.join(format!("{name}.css"));
        styles.push_str(&fs::read_to_string(&sheet)?);
        fs::remove_file(sheet)?;
    }
    fs::write(folder.join("app/style.css"), styles)?;
    Ok(page)
}

fn version(folder: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for path in files::list(folder)? {
        hash.update(&path);
        hash.update(Sha256::digest(fs::read(folder.join(&path))?));
    }
    Ok(hash.finalize()[..5].iter().map(|byte| format!("{byte:02x}")).collect())
}
