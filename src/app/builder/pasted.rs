//! A link or a snippet that an author brings back, to change it.

use super::draft::{Draft, LOOKS};
use crate::app::{
    base::{
        choices::{BLITZ, BoardKind},
        query::{Query, QueryWriter, prose, with_fragment_read},
    },
    figure::read_captions,
    refusals::describe,
    routes::{Appearance, Link, Route},
    text as t,
};

/// The size limit for a pasted text, in bytes.
const MOST_PASTED: usize = 200_000;
const SWITCHES: [&str; 6] = ["puzzle", "practice", "theory", "columns", "repeats", "strict"];

impl Draft {
    /// Reads a pasted link or snippet. If the text is markup, `attributes` are those of its
    /// `<knobel-game>`, frame or link.
    pub fn of_pasted(text: &str, attributes: &[(String, String)]) -> Result<Self, String> {
        if text.len() > MOST_PASTED {
            return Err(t::no_board_pasted());
        }
        let attribute = |names: &[&str]| {
            attributes
                .iter()
                .find(|(name, _)| names.contains(&name.as_str()))
                .map(|(_, value)| value)
        };
        let mut draft = match attribute(&["src", "href"]) {
            Some(link) => Self::of_link(link)?,
            None if attributes.is_empty() => Self::of_link(
                text.split_whitespace().find(|word| word.contains('=')).unwrap_or_default(),
            )?,
            None => Self::of_link(&link_of(attributes))?,
        };
        draft.set("title", attribute(&["title"]).cloned().unwrap_or_default());
        Ok(draft)
    }

    /// A value that cannot be used is kept, and its control says why.
    fn of_link(link: &str) -> Result<Self, String> {
        let search = link.split_once('?').map_or(link, |(_, search)| search);
        let search = &with_fragment_read(search);
        let query = Query::parse(search);
        let mut draft = Self::empty(kind_of(&query).ok_or_else(t::no_board_pasted)?);
        for name in draft.names().iter().chain(&LOOKS) {
            let value = if *name == "clues" { query.exact(name) } else { query.get(name) };
            draft.set(name, value.unwrap_or_default().to_owned());
        }
        for (index, caption) in
            read_captions(&prose(search, "captions").unwrap_or_default()).into_iter().enumerate()
        {
            draft.set(&Self::caption_name(index + 1), caption);
        }
        // Read as a board, since a figure has the same parameters.
        if draft.asks_for("heaps")
            && let Ok(Route::Nim(setup)) =
                Link::parse(&format!("{search}&game=nim&show=board&theme=system")).route
        {
            draft.spell_out_21(&setup);
        }
        if draft.kind == BoardKind::Other {
            // Only `embed.js` knows the host page's colours, so a link with `theme=page` would be
            // refused. Override the theme.
            let route = Link::parse(&format!("{search}&theme=system")).route;
            let route: Route = route.map_err(|error| describe(&error))?;
            draft.set("other", route.query(Appearance::default()));
        }
        Ok(draft)
    }
}

/// The query for a `<knobel-game>` with these attributes, built as `public/embed.js` builds it.
fn link_of(attributes: &[(String, String)]) -> String {
    QueryWriter::written(|query| {
        for (name, value) in attributes {
            let bare = if SWITCHES.contains(&name.as_str()) {
                "1"
            } else if name == "out" {
                "all"
            } else {
                ""
            };
            query.prose(name, if value.is_empty() { bare } else { value });
        }
    })
}

fn kind_of(query: &Query) -> Option<BoardKind> {
    let has = |name| query.get(name).is_some();
    let is = |name, value| query.get(name) == Some(value);
    let has_no_form = has("daily")
        || has("challenge")
        || is("guesser", "bot")
        || is("mode", BLITZ)
        || is("vs", "post")
        || is("vs", "online");
    Some(match (query.get("game"), query.get("view")) {
        (None, None) if !has("show") => return None,
        _ if has_no_form => BoardKind::Other,
        (None, Some("lock")) => BoardKind::Lock,
        (_, view) if has("clues") && has("show") || view == Some("solve") => BoardKind::Clues,
        (Some("bulls"), _) => BoardKind::Bulls,
        (None, None) if has("secret") => BoardKind::Bulls,
        (Some("nim"), _) if is("puzzle", "1") && !has("show") => BoardKind::Puzzle,
        (Some("nim"), _) | (None, None) => BoardKind::Nim,
        (None, Some("learn")) if has("stage") => BoardKind::Stage,
        (None, Some("values")) if is("ask", "safe") => BoardKind::Safe,
        (None, Some("values")) if is("ask", "values") => BoardKind::Values,
        _ => BoardKind::Other,
    })
}
