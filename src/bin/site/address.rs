//! Tells a build where it is published, which link previews and search engines need to know.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use knobel::app::base::choices::{Choice, Lang};
use lol_html::{RewriteStrSettings, element, html_content::ContentType, rewrite_str};

use crate::files;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = parse)]
    url: String,
    folder: PathBuf,
}

pub fn run(Options { url, folder }: &Options) -> Result<()> {
    apply(folder, url)
}

/// An address that ends in a slash and is safe in an attribute, or nothing.
pub fn parse(text: &str) -> Result<String> {
    let text = text.trim().trim_end_matches("index.html");
    if text.is_empty() {
        return Ok(String::new());
    }
    let is_plain = |letter: char| letter.is_alphanumeric() || "-._~:/%@+".contains(letter);
    ensure!(
        (text.starts_with("https://") || text.starts_with("http://")) && text.chars().all(is_plain),
        "expected an address such as https://example.org/knobel/"
    );
    Ok(format!("{}/", text.trim_end_matches('/')))
}

/// It takes the place of any earlier address. An empty one changes nothing.
pub fn apply(folder: &Path, url: &str) -> Result<()> {
    if url.is_empty() {
        return Ok(());
    }
    let pages: Vec<_> =
        files::list(folder)?.into_iter().filter(|path| path.ends_with(".html")).collect();
    for page in &pages {
        fs::write(
            folder.join(page),
            addressed(&fs::read_to_string(folder.join(page))?, page, url)?,
        )?;
    }
    Ok(fs::write(folder.join("sitemap.xml"), sitemap(&pages, url))?)
}

/// The app's own page gets no canonical link: chat apps would send every game's link there.
fn addressed(html: &str, page: &str, url: &str) -> Result<String> {
    let name = |address: Option<String>| Some(address?.rsplit('/').next()?.to_owned());
    let own = in_default_language(page).map(|default| {
        format!(
            r#"<link rel="canonical" href="{url}{page}" /><meta property="og:url" content="{url}{page}" /><link rel="alternate" hreflang="x-default" href="{url}{default}" />"#
        )
    });
    let handlers = vec![
        element!(
            r#"link[rel=canonical], [property="og:url"], link[hreflang=x-default]"#,
            |earlier| {
                earlier.remove();
                Ok(())
            }
        ),
        element!(r#"[property="og:image"]"#, |image| {
            let file = name(image.get_attribute("content")).unwrap_or_default();
            image.after(own.as_deref().unwrap_or_default(), ContentType::Html);
            Ok(image.set_attribute("content", &format!("{url}previews/{file}"))?)
        }),
        element!("link[hreflang]", |translation| {
            let file = name(translation.get_attribute("href")).unwrap_or_default();
            Ok(translation.set_attribute("href", &format!("{url}articles/{file}"))?)
        }),
    ];
    let settings =
        RewriteStrSettings { element_content_handlers: handlers, ..RewriteStrSettings::new() };
    Ok(rewrite_str(html, settings)?)
}

/// `None` for a page that is no article.
fn in_default_language(page: &str) -> Option<String> {
    let (topic, _) = page.strip_prefix("articles/")?.split_once('.')?;
    Some(format!("articles/{topic}.{}.html", Lang::default().name()))
}

fn sitemap(pages: &[String], url: &str) -> String {
    let entry = |page: &String| {
        format!("  <url><loc>{url}{}</loc></url>\n", page.trim_end_matches("index.html"))
    };
    let entries: String = pages.iter().map(entry).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}
