//! Turns the articles' Markdown into static pages.

mod board;
mod markdown;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use knobel::app::{
    base::{
        choices::{Choice, GameKind, Lang},
        html::escape,
    },
    text as t,
};
use markdown::Article;

const TEMPLATE: &str = include_str!("page.html");

/// Replaces each `TOPIC.LANG.md` by its page. `root` leads from there to the site's root.
pub fn publish(folder: &Path, root: &str) -> Result<()> {
    let topics = [GameKind::Nim.name(), GameKind::Bulls.name()];
    let [first, second] = Lang::OF_ARTICLES;
    for (lang, other_lang) in [(first, second), (second, first)] {
        t::speak(lang);
        let articles = [take(folder, topics[0])?, take(folder, topics[1])?];
        for (this, other) in [(0, 1), (1, 0)] {
            let article = &articles[this];
            let page = [
                ("{root}", root),
                ("{topic}", topics[this]),
                ("{other_topic}", topics[other]),
                ("{lang}", lang.name()),
                ("{app_name}", &escape(&t::app_name())),
                ("{other_lang}", other_lang.name()),
                ("{other_language}", t::own_name(other_lang)),
                ("{play}", &escape(&t::play_in_knobel())),
                ("{read_next}", &escape(&t::read_next())),
                ("{other_title}", &escape(&articles[other].title)),
                ("{tab_title}", &escape(&t::page_title(&article.title))),
                ("{title}", &escape(&article.title)),
                ("{summary}", &escape(&article.summary)),
                ("{body}", &article.body),
            ]
            .iter()
            .fold(TEMPLATE.to_owned(), |page, (slot, text)| page.replace(slot, text));
            fs::write(folder.join(format!("{}.{}.html", topics[this], lang.name())), page)?;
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
