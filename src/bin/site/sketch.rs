//! Turns the app's rendered first screens into the pictures that `public/sketch.js` shows.

use anyhow::Result;
use knobel::{
    app::{
        base::choices::{Choice, Lang},
        text,
    },
    ui,
};
use lol_html::{RewriteStrSettings, doc_comments, element, html_content::Element, rewrite_str};

/// What depends on the link or on what is saved, and what only works in the app.
const LEFT_OUT: &str = "dialog, .back, .heaps, .install-offer, .update-offer, \
    .ladder > *, .notices > *, .sample > *, .slots > *";
/// Ids, addresses and test hooks stay the app's alone.
const KEPT_ATTRIBUTES: [&str; 4] = ["class", "aria-pressed", "aria-disabled", "data-for"];

/// A `<template>` for each screen in each language.
pub fn templates() -> Result<String> {
    let mut templates = String::new();
    for &lang in Lang::ALL {
        text::speak(lang);
        for (screen, html) in ui::sketch::screens() {
            let (lang, picture) = (lang.name(), picture(&html)?);
            templates +=
                &format!("<template lang={lang} data-screen={screen}>{picture}</template>");
        }
    }
    Ok(templates)
}

fn picture(html: &str) -> Result<String> {
    let pruned = RewriteStrSettings {
        element_content_handlers: vec![element!(LEFT_OUT, |part| {
            part.remove();
            Ok(())
        })],
        document_content_handlers: vec![doc_comments!(|marker| {
            marker.remove();
            Ok(())
        })],
        ..RewriteStrSettings::new()
    };
    let inert = RewriteStrSettings {
        element_content_handlers: vec![
            element!("a, button, summary", |control| {
                let id = control.get_attribute("id");
                let id =
                    id.ok_or("a control on a first screen needs an id, or an early tap is lost")?;
                Ok(control.set_attribute("data-for", &format!("#{id}"))?)
            }),
            element!("*", |part| {
                keep_looks_only(part);
                Ok(())
            }),
        ],
        ..RewriteStrSettings::new()
    };
    Ok(rewrite_str(&rewrite_str(html, pruned)?, inert)?)
}

fn keep_looks_only(part: &mut Element) {
    let attributes: Vec<_> = part.attributes().iter().map(|it| (it.name(), it.value())).collect();
    for (name, value) in attributes {
        if value.trim().is_empty() || !KEPT_ATTRIBUTES.contains(&name.as_str()) {
            part.remove_attribute(&name);
        }
    }
    // Such a span is only there for the app to change its text.
    if part.tag_name() == "span" && part.attributes().is_empty() {
        part.remove_and_keep_content();
    }
}

#[cfg(test)]
mod tests {
    use super::picture;

    #[test]
    fn a_control_names_its_twin_and_loses_its_hooks() {
        let html = r#"<a id="play" class="go" href="?x" data-testid="y"><span class="">Play</span><!></a><dialog><button></button></dialog>"#;
        assert_eq!(picture(html).unwrap(), r##"<a class="go" data-for="#play">Play</a>"##);
    }

    #[test]
    fn a_control_without_an_id_fails_the_build() {
        assert!(picture("<button>Play</button>").unwrap_err().to_string().contains("needs an id"));
    }
}
