//! Turns the articles' Markdown into static pages.

mod board;
mod markdown;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use knobel::app::{
    base::{
        choices::{Choice, Lang},
        html::escape,
    },
    text as t,
};
use markdown::Article;

const TEMPLATE: &str = include_str!("page.html");
/// Each topic, the link that it invites to, and the topic to read next.
const TOPICS: [(&str, &str, usize); 3] =
    [("nim", "game=nim", 1), ("bulls", "game=bulls", 0), (GUIDE, "view=tasks", 0)];
const GUIDE: &str = "teachers";

/// Replaces each `TOPIC.LANG.md` by its page.
pub fn publish(folder: &Path) -> Result<()> {
    let [first, second] = Lang::OF_ARTICLES;
    for (lang, other_lang) in [(first, second), (second, first)] {
        t::speak(lang);
        let articles: Vec<_> =
            TOPICS.iter().map(|(topic, ..)| take(folder, topic)).collect::<Result<_>>()?;
        for ((topic, link, next), article) in TOPICS.into_iter().zip(&articles) {
            let (preview, invitation) = match topic {
                GUIDE => ("knobel".to_owned(), t::task_sets()),
                _ => (format!("{topic}.{}", lang.name()), t::play_in_knobel()),
            };
            let page = [
                ("{topic}", topic),
                ("{other_topic}", TOPICS[next].0),
                ("{preview}", &preview),
                ("{lang}", lang.name()),
                ("{app_name}", &escape(&t::app_name())),
                ("{other_lang}", other_lang.name()),
                ("{other_language}", t::own_name(other_lang)),
                ("{link}", link),
                ("{play}", &escape(&invitation)),
                ("{read_next}", &escape(&t::read_next())),
                ("{other_title}", &escape(&articles[next].title)),
                ("{tab_title}", &escape(&t::page_title(&article.title))),
                ("{title}", &escape(&article.title)),
                ("{summary}", &escape(&article.summary)),
                ("{body}", &article.body),
            ]
            .iter()
            .fold(TEMPLATE.to_owned(), |page, (slot, text)| page.replace(slot, text));
            fs::write(folder.join(format!("{topic}.{}.html", lang.name())), page)?;
        }
    }
    Ok(())
}

/// Reads an article and removes its source, which is no part of the site.
fn take(folder: &Path, topic: &str) -> Result<Article> {
    let source = folder.join(format!("{topic}.{}.md", t::spoken().name()));
    let read = || markdown::render(&fs::read_to_string(&source)?);
    let article = read().with_context(|| format!("cannot publish {}", source.display()))?;
    fs::remove_file(source)?;
    Ok(article)
}
