//! Tells the service worker what the build consists of.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use knobel::app::base::choices::{Choice, Lang};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::files;

const SCRIPT: &str = "sw.js";
/// The worker itself, what it fetches afresh, and what only other programs show.
const NOT_PRECACHED: [&str; 5] =
    [SCRIPT, "config.json", "sitemap.xml", "previews/", "screenshots/"];

/// `public/sw.d.ts` explains the fields.
#[derive(Default, Serialize)]
struct Build<'a> {
    version: &'a str,
    pages: Vec<&'a str>,
    code: BTreeMap<&'a str, String>,
    languages: BTreeMap<&'a str, BTreeMap<&'a str, String>>,
    assets: Vec<&'a str>,
}

pub fn write(folder: &Path, version: &str) -> Result<()> {
    let paths = files::list(folder)?;
    let mut build = Build { version, ..Build::default() };
    for path in paths.iter().filter(|path| is_precached(path)) {
        if path.starts_with("app-") {
            let files = match optional_language(path) {
                Some(lang) => build.languages.entry(lang.name()).or_default(),
                None => &mut build.code,
            };
            files.insert(path, integrity(&fs::read(folder.join(path))?));
        } else if path.ends_with(".html") {
            build.pages.push(path.trim_end_matches("index.html"));
        } else {
            build.assets.push(path);
        }
    }
    let script = fs::read_to_string(folder.join(SCRIPT))?;
    let build = serde_json::to_string_pretty(&build)?;
    Ok(fs::write(folder.join(SCRIPT), format!("const BUILD = {build};\n\n{script}"))?)
}

pub fn write_debug(folder: &Path) -> Result<()> {
    Ok(fs::write(folder.join(SCRIPT), include_str!("../../../public/sw-debug.js"))?)
}

/// The language that this file belongs to, unless it is built in.
fn optional_language(path: &str) -> Option<Lang> {
    let (_, tag) = path.strip_suffix(".json")?.rsplit_once('-')?;
    Lang::named(tag).filter(|lang| !Lang::BUILT_IN.contains(lang))
}

/// Hosts refuse to serve hidden files, and one failed download would stop every installation.
fn is_precached(path: &str) -> bool {
    let is_hidden = path.split('/').any(|name| name.starts_with(['.', '_']));
    !is_hidden && !NOT_PRECACHED.iter().any(|start| path.starts_with(start))
}

/// The checksum as Subresource Integrity writes it.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
