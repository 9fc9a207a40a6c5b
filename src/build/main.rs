//! Cargo's build script. It checks `public/locales`, and turns it into a catalogue for each
//! language and a function for each message.

mod accessors;
mod locale;

use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

use locale::Locale;

const FOLDER: &str = "public/locales";
/// The language that names the messages and their values.
const REFERENCE: &str = "en";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={FOLDER}");
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let in_file = |tag: &str, fault: String| format!("{FOLDER}/{tag}.ftl: {fault}");
    let mut locales = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let source = fs::read_to_string(&path).map_err(|error| error.to_string());
            let locale = source.and_then(|source| Locale::parse(tag, &source));
            locales.push(locale.map_err(|fault| in_file(tag, fault))?);
        }
    }
    locales.sort_by(|one, other| one.tag.cmp(&other.tag));
    let reference = locales.iter().find(|locale| locale.tag == REFERENCE);
    let reference = reference.ok_or_else(|| in_file(REFERENCE, "the file is missing".into()))?;
    let signatures = reference.signatures().map_err(|fault| in_file(REFERENCE, fault))?;
    for locale in &locales {
        let catalogue = locale.compile(&signatures).map_err(|fault| in_file(&locale.tag, fault))?;
        fs::write(out.join(format!("{}.json", locale.tag)), serde_json::to_string(&catalogue)?)?;
    }
    fs::write(out.join("messages.rs"), accessors::messages(&signatures))?;
    fs::write(out.join("languages.rs"), accessors::languages(&locales))?;
    Ok(())
}
