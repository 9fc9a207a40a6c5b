//! A query string's parameters, read with the damage undone that typing and chat apps do.

use percent_encoding::percent_decode_str;

use super::{LinkError, Problem};
use crate::app::choices::Choice;

/// What a sentence leaves at the end of a link.
const TRAILING: [char; 11] = ['.', ')', ',', ';', '!', ']', '>', '"', '\'', '/', '“'];

pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(search: &str) -> Self {
        let without_fragment = search.split('#').next().unwrap_or_default();
        // Trackers append their own `?utm_…`, whether or not there is a query already.
        let pairs = without_fragment.split(['&', '?']).filter_map(|pair| {
            let (key, value) = pair.split_once('=')?;
            Some((clean(key).trim_start_matches("amp;").to_owned(), clean(value)))
        });
        Self(pairs.collect())
    }

    /// The parameter's last value. An empty one is as good as none.
    pub fn get(&self, parameter: &str) -> Option<&str> {
        let (_, value) =
            self.0.iter().rfind(|(key, value)| key == parameter && !value.is_empty())?;
        Some(value)
    }

    pub fn read<T>(
        &self,
        parameter: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Result<Option<T>, LinkError> {
        self.get(parameter)
            .map(parse)
            .transpose()
            .map_err(|problem| self.refuse(parameter, problem))
    }

    pub fn choice<T: Choice>(&self) -> Result<Option<T>, LinkError> {
        Ok(self.one_of(T::KEY, T::NAMES)?.map(|index| T::ALL[index]))
    }

    fn one_of(
        &self,
        parameter: &'static str,
        names: &'static [&'static str],
    ) -> Result<Option<usize>, LinkError> {
        self.read(parameter, |value| {
            names.iter().position(|&name| name == value).ok_or(Problem::NotOneOf(names))
        })
    }

    pub fn refuse(&self, parameter: &'static str, problem: Problem) -> LinkError {
        LinkError { parameter, value: self.get(parameter).unwrap_or_default().to_owned(), problem }
    }
}

fn clean(raw: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    // A link that passed through two apps may have been encoded by both.
    let text = decode(&decode(&raw.replace('+', " "))).to_ascii_lowercase();
    text.trim_end_matches(|end: char| end.is_whitespace() || TRAILING.contains(&end))
        .trim()
        .to_owned()
}

/// Builds a query string from values that need no escaping.
#[derive(Default)]
pub struct QueryWriter(String);

impl QueryWriter {
    /// Leaves an empty value out.
    pub fn text(&mut self, parameter: &str, value: &str) {
        if !value.is_empty() {
            let separator = if self.0.is_empty() { "" } else { "&" };
            self.0.extend([separator, parameter, "=", value]);
        }
    }

    pub fn choice<T: Choice>(&mut self, value: Option<T>) {
        self.text(T::KEY, value.map_or("", T::name));
    }

    pub fn unless_default<T: Choice + Default>(&mut self, value: T) {
        self.choice(Some(value).filter(|&value| value != T::default()));
    }

    pub fn finish(self) -> String {
        self.0
    }
}
