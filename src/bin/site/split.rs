//! Cuts the page's binary into its first load and the chunks that load on first use.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::wording;

/// The generated code that fetches the chunks is added to this script, which saves a request.
const LOADER: &str = "./loader.js";

#[derive(clap::Args)]
pub struct Options {
    /// Linked with `--emit-relocs`.
    binary: PathBuf,
    /// The file for the first load, which wasm-bindgen is still to read.
    #[arg(long)]
    main: PathBuf,
    /// The folder for the chunks, the loader and the wording.
    #[arg(long)]
    chunks: PathBuf,
}

pub fn run(Options { binary, main, chunks }: &Options) -> Result<()> {
    let whole = fs::read(binary).with_context(|| format!("cannot read {}", binary.display()))?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.main_out_path, options.output_dir) = (main, chunks);
    (options.link_name, options.main_module) = (LOADER, "./page.js");
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    wording::write(&fs::read(main)?, chunks)?;
    let script = chunks.join(LOADER);
    Ok(fs::write(&script, with_loader(&fs::read_to_string(&script)?)?)?)
}

/// What the splitter's script calls, and what takes its place, for a time limit and a cause.
const REPLACEMENTS: [(&str, &str); 4] = [
    ("fetch(new URL(\"./", "loadChunk((\""),
    (".wasm\", import.meta.url))", ".wasm\"))"),
    ("instantiateStreaming(src", "instantiate(await src"),
    ("console.error(e)", "noteChunkError(e)"),
];

fn with_loader(generated: &str) -> Result<String> {
    let mut script = generated.to_owned();
    for (theirs, ours) in REPLACEMENTS {
        ensure!(script.contains(theirs), "the splitter's script no longer has `{theirs}`");
        script = script.replace(theirs, ours);
    }
    Ok([include_str!("../../../public/loader.js"), &script].concat())
}
