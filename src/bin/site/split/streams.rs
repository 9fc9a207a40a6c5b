//! Leptos links `wasm-streams` for server functions, which Knobel has none of. That crate exports
//! three classes, so the linker keeps them and all that they call: 6 kB of the first load.

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Where wasm-bindgen lists what it is to write JavaScript for.
const BINDINGS: &str = "__wasm_bindgen_unstable";

/// The binary without those exports. The splitter then drops the code that nothing reaches.
pub fn remove(binary: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(binary) {
        match payload? {
            Payload::ExportSection(exports) => {
                let mut kept = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if !names_a_stream(export.name.as_bytes()) {
                        kept.export(export.name, export.kind.into(), export.index);
                    }
                }
                module.section(&kept);
            }
            Payload::CustomSection(section) if section.name() == BINDINGS => {
                let data = other_bindings(section.data()).context("cannot read the bindings")?;
                module.section(&CustomSection { name: BINDINGS.into(), data: data.into() });
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection {
                        id,
                        data: &binary[range.start as usize..range.end as usize],
                    });
                }
            }
        }
    }
    Ok(module.finish())
}

/// An entry is a version and a description, each after its length.
fn other_bindings(mut entries: &[u8]) -> Option<Vec<u8>> {
    let end_of = |bytes: &[u8], start: usize| {
        Some(start + 4 + u32::from_le_bytes(*bytes.get(start..)?.first_chunk()?) as usize)
    };
    let mut kept = Vec::new();
    while !entries.is_empty() {
        let (entry, rest) = entries.split_at_checked(end_of(entries, end_of(entries, 0)?)?)?;
        if !names_a_stream(entry) {
            kept.extend(entry);
        }
        entries = rest;
    }
    Some(kept)
}

fn names_a_stream(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).to_ascii_lowercase().contains("intounderlying")
}
