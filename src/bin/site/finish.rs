//! Turns Trunk's output into the site: one style sheet, the articles, all code in a folder named
//! after the bytes of the whole build, so that no cache can mix two versions, and a service worker
//! that knows every file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::{articles, files, service_worker};

#[derive(clap::Args)]
pub struct Options {
    #[arg(env = "TRUNK_STAGING_DIR")]
    folder: PathBuf,
    /// Where the site will be published. Most link previews need an absolute address.
    #[arg(long, env = "KNOBEL_URL", default_value = "", value_parser = parse_address)]
    url: String,
    /// A debug build is never cached, so that every change shows.
    #[arg(long, env = "TRUNK_PROFILE", default_value = "release")]
    profile: String,
}

pub fn run(Options { folder, url, profile }: &Options) -> Result<()> {
    let index = folder.join("index.html");
    let page = merge_styles(&without_directives(&fs::read_to_string(&index)?), folder)?;
    fs::write(&index, page.replace("{root}", url))?;
    articles::publish(&folder.join("articles"), if url.is_empty() { "../" } else { url })?;
    trim_scripts(&folder.join("app"))?;
    let version = version(folder)?;
    move_code(folder, &format!("app-{version}"))?;
    match profile.as_str() {
        "debug" => service_worker::write_debug(folder),
        _ => service_worker::write(folder, &version),
    }
}

/// An address that ends in a slash and is safe in an attribute, or nothing.
fn parse_address(text: &str) -> Result<String> {
    if text.is_empty() {
        return Ok(String::new());
    }
    let is_plain = |letter: char| letter.is_alphanumeric() || "-._~:/%@+".contains(letter);
    ensure!(
        (text.starts_with("https://") || text.starts_with("http://")) && text.chars().all(is_plain),
        "expected an address such as https://example.org/knobel/"
    );
    Ok(format!("{}/", text.trim_end_matches('/')))
}

/// Trunk leaves the main binary's `<link data-trunk>` in the page when it injects no script.
fn without_directives(html: &str) -> String {
    html.split_inclusive('>').filter(|piece| !piece.contains(" data-trunk")).collect()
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

/// Drops indentation and whole-line comments, since Trunk's minifier cannot read modules.
fn trim_scripts(folder: &Path) -> Result<()> {
    for path in files::list(folder)?.iter().filter(|path| path.ends_with(".js")) {
        let (script, mut trimmed, mut in_comment) =
            (fs::read_to_string(folder.join(path))?, String::new(), false);
        for line in script.lines().map(str::trim) {
            let is_comment = in_comment || line == "/**" || line.starts_with("//");
            in_comment = is_comment && !line.starts_with("//") && !line.ends_with("*/");
            if !is_comment && !line.is_empty() {
                trimmed.extend([line, "\n"]);
            }
        }
        fs::write(folder.join(path), trimmed)?;
    }
    Ok(())
}

fn version(folder: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for path in files::list(folder)? {
        hash.update(&path);
        hash.update(Sha256::digest(fs::read(folder.join(&path))?));
    }
    Ok(hash.finalize()[..5].iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Renames `app/`, and points every page to the new name.
fn move_code(folder: &Path, name: &str) -> Result<()> {
    fs::rename(folder.join("app"), folder.join(name))?;
    for page in files::list(folder)?.iter().filter(|path| path.ends_with(".html")) {
        let mut html = fs::read_to_string(folder.join(page))?;
        // Only where a link begins, since the site's own address may end in `app/` too.
        for start in ["=", "\"", "\"../"] {
            html = html.replace(&format!("{start}app/"), &format!("{start}{name}/"));
        }
        fs::write(folder.join(page), html)?;
    }
    Ok(())
}
