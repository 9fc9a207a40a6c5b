//! Names a site's relays in its `config.json`.

use std::{fs, path::PathBuf};

use anyhow::{Result, anyhow, ensure};
use knobel::app::online::{MOST_RELAYS, read_relays};

#[derive(clap::Args)]
pub struct Options {
    /// Addresses, with commas or spaces between them.
    relays: String,
    /// The build to write to. Without it the addresses are only checked.
    folder: Option<PathBuf>,
}

pub fn run(Options { relays, folder }: &Options) -> Result<()> {
    let config = config(relays)?;
    Ok(folder.iter().try_for_each(|folder| fs::write(folder.join("config.json"), &config))?)
}

fn config(text: &str) -> Result<String> {
    ensure!(
        text.matches("://").count() <= MOST_RELAYS,
        "KNOBEL_RELAYS takes at most {MOST_RELAYS} relays"
    );
    let relays = read_relays(text).map_err(|item| {
        anyhow!("KNOBEL_RELAYS has \"{item}\", but a relay's address starts with wss:// or ws://")
    })?;
    Ok(format!("{:#}\n", serde_json::json!({ "relays": relays })))
}

#[cfg(test)]
mod tests {
    use knobel::app::online::read_config;

    use super::config;

    #[test]
    fn addresses_as_people_list_them_make_a_config_that_the_app_reads() {
        let written =
            config(" wss://One.example/,\r\nwss://two.example/games ").map(|it| read_config(&it));
        let relays = ["wss://one.example", "wss://two.example/games"].map(String::from);
        assert_eq!(written.ok(), Some(Ok(relays.into())));
    }

    #[test]
    fn what_is_no_relay_or_one_too_many_is_refused() {
        let fault =
            |text: &str| config(text).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(fault("wss://one.example https://two.example").contains("\"https://two.example\""));
        let nine: Vec<_> = (0..9).map(|number| format!("wss://{number}.example")).collect();
        assert!(fault(&nine.join(",")).contains("at most 8"));
    }
}
