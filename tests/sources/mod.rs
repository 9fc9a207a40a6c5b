//! The package's own source files.

use std::{collections::BTreeMap, fs, path::Path};

/// Each Rust file's text, under its path from `src`, such as `app/store/mod.rs`.
pub fn all() -> BTreeMap<String, String> {
    below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")
}

fn below(folder: &Path, prefix: &str) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            files.extend(below(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") {
            files.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    files
}
