//! Joins the scripts and makes them smaller, with Oxc. Trunk's own minifier cannot read modules.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use oxc::{
    allocator::Allocator,
    codegen::{Codegen, CodegenOptions},
    minifier::{CompressOptions, Minifier, MinifierOptions},
    parser::Parser,
    span::SourceType,
};

use crate::{files, floor};

/// Each first script goes in front of the second, which saves a request.
const JOINED: [[&str; 2]; 4] = [
    ["download.js", "boot.js"],
    ["keys.js", "loader.js"],
    ["bars.js", "loader.js"],
    ["translation.js", "loader.js"],
];

pub fn join(folder: &Path) -> Result<()> {
    for [part, whole] in JOINED.map(|names| names.map(|name| folder.join(name))) {
        // In a build that is finished already, they are one.
        if part.exists() {
            fs::write(&whole, fs::read_to_string(&part)? + &fs::read_to_string(&whole)?)?;
            fs::remove_file(part)?;
        }
    }
    Ok(())
}

pub fn minify_all(folder: &Path) -> Result<()> {
    for path in files::list(folder)?.iter().filter(|path| path.ends_with(".js")) {
        let file = folder.join(path);
        let script = minify(&fs::read_to_string(&file)?);
        fs::write(&file, script.with_context(|| format!("cannot minify {path}"))?)?;
    }
    Ok(())
}

pub fn minify(script: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, script, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.errors.first() {
        bail!("{error}");
    }
    let (major, minor) = floor::SAFARI;
    let mut compress = CompressOptions::smallest();
    compress.target = oxc_compat::EngineTargets::from_target(&format!("safari{major}.{minor}"))
        .map_err(|error| anyhow!(error))?;
    let mut options = MinifierOptions { compress: Some(compress), ..MinifierOptions::default() };
    // A module's names are its own, where a classic script's are global.
    options.mangle.get_or_insert_default().top_level = parsed.program.source_type.is_module();
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings);
    Ok(printer.build(&parsed.program).code)
}
