//! The size report.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;

/// What the browser fetches before the first move, beside a language.
const FIRST_LOAD: [&str; 6] =
    ["index.html", "icons/32.png", "boot.js", "loader.js", "page.js", "page_bg.wasm"];

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "dist")]
    folder: PathBuf,
    /// Fail if the first load is larger than this many kB.
    #[arg(long)]
    limit: Option<usize>,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut first, mut later) = (Vec::new(), Vec::new());
    for path in files::list(&options.folder)? {
        let size = files::gzip(&fs::read(options.folder.join(&path))?)?.len();
        let name = path
            .split_once('/')
            .filter(|(folder, _)| folder.starts_with("app-"))
            .map_or(&*path, |(_, name)| name);
        if FIRST_LOAD.contains(&name) {
            first.push((name.to_owned(), size));
        } else if name != path {
            later.push((name.to_owned(), size));
        }
    }
    ensure!(
        first.len() == FIRST_LOAD.len(),
        "{} is not a complete build",
        options.folder.display()
    );
    // A player loads one language, so the largest counts.
    let languages = later.iter().enumerate().filter(|(_, (name, _))| name.starts_with("wording-"));
    let (largest, _) =
        languages.max_by_key(|(_, (_, size))| *size).context("there is no wording")?;
    first.push(later.remove(largest));
    let total = print("First load", &first);
    print("On first use", &later);
    if let Some(limit) = options.limit {
        ensure!(
            total <= limit * 1000,
            "the first load is {total} bytes, over the limit of {limit} kB"
        );
    }
    Ok(())
}

fn print(title: &str, files: &[(String, usize)]) -> usize {
    let total: usize = files.iter().map(|(_, size)| size).sum();
    println!("{title}, gzipped: {:.1} kB", total as f64 / 1000.0);
    for (name, size) in files {
        println!("  {:>6.1} kB  {name}", *size as f64 / 1000.0);
    }
    total
}
