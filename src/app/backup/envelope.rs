//! Reads the JSON object around an export's records. Parsing a full device's export in one go takes
//! a slow phone a third of a second, so Serde is given one value at a time.

use serde::Deserialize;
use serde_json::{Deserializer, value::RawValue};

use super::report::ImportError;
use crate::app::pausing::{PausingStore, pause_if_due};

/// The version of the outer object only. Each record has a version of its own.
pub const FILE_VERSION: u32 = 1;

/// The file's records with their keys, in the file's order.
pub async fn records(
    file: &str,
    store: impl PausingStore,
) -> Result<Vec<(String, &RawValue)>, ImportError> {
    ObjectReader(file).export(store).await.ok_or_else(|| import_error(file))
}

struct ObjectReader<'a>(&'a str);

impl<'a> ObjectReader<'a> {
    async fn export(mut self, store: impl PausingStore) -> Option<Vec<(String, &'a RawValue)>> {
        let (mut app, mut version, mut records) = (None::<String>, None, None);
        let mut name = self.next_name('{')?;
        while let Some(known) = name {
            match known.as_str() {
                "app" => app = self.value()?,
                "v" => version = self.value()?,
                "records" => records = Some(self.members(store).await?),
                _ => _ = self.value::<&RawValue>()?,
            }
            name = self.next_name(',')?;
        }
        let is_ours = app.as_deref() == Some("knobel") && version == Some(FILE_VERSION);
        records.filter(|_| is_ours && self.0.trim().is_empty())
    }

    async fn members(&mut self, store: impl PausingStore) -> Option<Vec<(String, &'a RawValue)>> {
        let mut members = Vec::new();
        while let Some(name) = self.next_name(if members.is_empty() { '{' } else { ',' })? {
            members.push((name, self.value()?));
            pause_if_due(store, members.len()).await;
        }
        Some(members)
    }

    /// Reads the member's name that follows `sign`. Returns `Some(None)` at the end of the object.
    fn next_name(&mut self, sign: char) -> Option<Option<String>> {
        if sign == '{' {
            self.skip(sign)?;
        }
        if self.skip('}').is_some() {
            return Some(None);
        }
        if sign == ',' {
            self.skip(sign)?;
        }
        let name = self.value()?;
        self.skip(':').map(|()| Some(name))
    }

    fn skip(&mut self, sign: char) -> Option<()> {
        self.0.trim_ascii_start().strip_prefix(sign).map(|rest| self.0 = rest)
    }

    fn value<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let mut values = Deserializer::from_str(self.0).into_iter();
        let value = values.next()?.ok()?;
        self.0 = &self.0[values.byte_offset()..];
        Some(value)
    }
}

fn import_error(file: &str) -> ImportError {
    #[derive(Deserialize)]
    struct Head {
        app: String,
        v: u32,
    }
    match serde_json::from_str(file) {
        _ if file.trim().is_empty() => ImportError::Empty,
        Ok(Head { app, v }) if app == "knobel" && v > FILE_VERSION => ImportError::Newer,
        Err(error) if !error.is_data() => ImportError::NotJson(error.line()),
        _ => ImportError::NotAnExport,
    }
}
