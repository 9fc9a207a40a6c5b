//! Turns the articles' Markdown into static pages.

mod board;
mod markdown;
mod words;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use knobel::app::{
    choices::{Choice, GameKind},
    html::escape,
};
use markdown::Article;
use words::{ENGLISH, GERMAN, Words};

const TEMPLATE: &str = include_str!("page.html");

/// Replaces each `TOPIC.LANG.md` by its page. `root` leads from there to the site's root.
pub fn publish(folder: &Path, root: &str) -> Result<()> {
    let topics = [GameKind::Nim.name(), GameKind::Bulls.name()];
    for (words, other_words) in [(&ENGLISH, &GERMAN), (&GERMAN, &ENGLISH)] {
        let articles = [take(folder, topics[0], words)?, take(folder, topics[1], words)?];
        for (this, other) in [(0, 1), (1, 0)] {
            let article = &articles[this];
            let page = [
                ("{root}", root),
                ("{topic}", topics[this]),
                ("{other_topic}", topics[other]),
                ("{lang}", words.lang),
                ("{other_lang}", other_words.lang),
                ("{other_language}", other_words.language),
                ("{play}", words.play),
                ("{read_next}", words.read_next),
                ("{other_title}", &escape(&articles[other].title)),
                ("{title}", &escape(&article.title)),
                ("{summary}", &escape(&article.summary)),
                ("{body}", &article.body),
            ]
            .iter()
            .fold(TEMPLATE.to_owned(), |page, (slot, text)| page.replace(slot, text));
            fs::write(folder.join(format!("{}.{}.html", topics[this], words.lang)), page)?;
        }
    }
    Ok(())
}

/// Reads an article and removes its source, which is no part of the site.
fn take(folder: &Path, topic: &str, words: &Words) -> Result<Article> {
    let source = folder.join(format!("{topic}.{}.md", words.lang));
    let read = || markdown::render(&fs::read_to_string(&source)?, words);
    let article = read().with_context(|| format!("cannot publish {}", source.display()))?;
    fs::remove_file(source)?;
    Ok(article)
}
