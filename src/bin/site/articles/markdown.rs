//! The articles' Markdown. Its first heading is the title and its first paragraph the summary.
//! It has two additions:
//!
//! - A paragraph that begins with `![Name](board:QUERY)` is a board or a diagram, and the rest of
//!   the paragraph is its caption. The query is that of a link to the app. A replay's captions
//!   follow it in quotes, as a link's title does.
//! - `[text](claim:KIND?QUERY)` shows as its text, which `tests/articles.rs` checks.

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html::push_html};

use super::board;

pub struct Article {
    pub title: String,
    pub summary: String,
    /// HTML, title and summary included.
    pub body: String,
}

pub fn render(source: &str) -> Result<Article> {
    let events = without_claims(Parser::new_ext(source, Options::ENABLE_TABLES));
    let is_block_end =
        |event: &Event| matches!(event, Event::End(TagEnd::Heading(_) | TagEnd::Paragraph));
    let mut blocks = events.split(is_block_end).map(plain_text);
    let (title, summary) = blocks.next().zip(blocks.next()).context("no title and summary")?;
    let mut body = String::new();
    push_html(&mut body, with_boards(&events)?.into_iter());
    Ok(Article { title, summary, body })
}

fn without_claims<'a>(events: impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let mut is_claim = false;
    let unwrap = |event: Event<'a>| match event {
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            is_claim = dest_url.starts_with("claim:");
            (!is_claim).then_some(event)
        }
        Event::End(TagEnd::Link) => (!std::mem::take(&mut is_claim)).then_some(event),
        // Word joiners keep a position such as 3–5–7 on one line.
        Event::Text(text) if is_claim => Some(Event::Text(text.replace('–', "–\u{2060}").into())),
        _ => Some(event),
    };
    events.filter_map(unwrap).collect()
}

fn with_boards<'a>(mut events: &[Event<'a>]) -> Result<Vec<Event<'a>>> {
    let mut output = Vec::new();
    while let [event, rest @ ..] = events {
        if let (
            Event::Start(Tag::Paragraph),
            [Event::Start(Tag::Image { dest_url, title, .. }), ..],
        ) = (event, rest)
            && let Some(query) = dest_url.strip_prefix("board:")
        {
            let (name, rest) = split_at_end(rest, TagEnd::Image)?;
            let (caption, rest) = split_at_end(rest, TagEnd::Paragraph)?;
            let board = board::render(query, &plain_text(name), title)
                .with_context(|| format!("cannot show board:{query}"))?;
            output.push(Event::Html(format!("<figure>{board}<figcaption>").into()));
            output.extend_from_slice(caption);
            output.push(Event::Html("</figcaption></figure>\n".into()));
            events = rest;
        } else {
            output.push(event.clone());
            events = rest;
        }
    }
    Ok(output)
}

type Events<'s, 'a> = &'s [Event<'a>];

/// What comes before the end tag, and what comes after it.
fn split_at_end<'s, 'a>(
    events: Events<'s, 'a>,
    end: TagEnd,
) -> Result<(Events<'s, 'a>, Events<'s, 'a>)> {
    let index = events.iter().position(|event| *event == Event::End(end)).context("no end tag")?;
    Ok((&events[..index], &events[index + 1..]))
}

fn plain_text(events: &[Event]) -> String {
    events
        .iter()
        .map(|event| match event {
            Event::Text(text) | Event::Code(text) => text,
            Event::SoftBreak => " ",
            _ => "",
        })
        .collect()
}
