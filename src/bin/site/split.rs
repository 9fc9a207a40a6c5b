//! Cuts the page's binary into its first load and the chunks that load on first use.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

/// The generated code that fetches the chunks is added to this script, which saves a request.
const LOADER: &str = "./loader.js";

#[derive(clap::Args)]
pub struct Options {
    /// Linked with `--emit-relocs`.
    binary: PathBuf,
    /// The file for the first load, which wasm-bindgen is still to read.
    #[arg(long)]
    main: PathBuf,
    /// The folder for the chunks and the loader.
    #[arg(long)]
    chunks: PathBuf,
}

pub fn run(Options { binary, main, chunks }: &Options) -> Result<()> {
    let whole = fs::read(binary).with_context(|| format!("cannot read {}", binary.display()))?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.main_out_path, options.output_dir) = (main, chunks);
    (options.link_name, options.main_module) = (LOADER, "./page.js");
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    // Sorted, so that the same source gives the same build.
    let files = serde_json::to_string(&BTreeMap::from_iter(split.prefetch_map))?;
    let loader = include_str!("../../../public/loader.js");
    let loader = loader.replace("CHUNK_FILES = {}", &format!("CHUNK_FILES = {files}"));
    let script = chunks.join(LOADER);
    Ok(fs::write(&script, loader + &with_our_downloads(&fs::read_to_string(&script)?)?)?)
}

/// What the splitter's script calls, and what takes its place, for a time limit and a cause.
const REPLACEMENTS: [(&str, &str); 4] = [
    ("fetch(new URL(\"./", "loadChunk((\""),
    (".wasm\", import.meta.url))", ".wasm\"))"),
    ("instantiateStreaming(src", "instantiate(await src"),
    ("console.error(e)", "noteChunkError(e)"),
];

fn with_our_downloads(generated: &str) -> Result<String> {
    let mut script = generated.to_owned();
    for (theirs, ours) in REPLACEMENTS {
        ensure!(script.contains(theirs), "the splitter's script no longer has `{theirs}`");
        script = script.replace(theirs, ours);
    }
    Ok(script)
}
