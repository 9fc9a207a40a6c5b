//! The pictures of the first screens that `public/sketch.js` shows until the app is there.

use anyhow::Result;
use knobel::{
    app::{
        base::choices::{Choice, Lang},
        text as t,
    },
    ui::sketch::screens,
};
use lol_html::{RewriteStrSettings, doc_comments, element, rewrite_str};

/// A picture needs no other. So nothing mistakes it for the app, and it holds no `style`, which a
/// strict content security policy would refuse.
const KEPT_ATTRIBUTES: [&str; 4] = ["class", "aria-current", "aria-disabled", "data-for"];

/// A `<template>` for each screen in each language.
pub fn templates() -> Result<String> {
    let mut templates = String::new();
    for &lang in Lang::ALL {
        t::speak(lang);
        for (screen, html) in screens() {
            let (lang, picture) = (lang.name(), picture_of(&html)?);
            templates +=
                &format!("<template lang={lang} data-screen={screen}>{picture}</template>");
        }
    }
    Ok(templates)
}

/// A control's `id` becomes `data-for`, which names the app's control that gets a tap on it.
fn picture_of(html: &str) -> Result<String> {
    let element_content_handlers = vec![
        // These are about the player's browser and its storage, which the build does not have.
        element!(".update-offer, .install-offer, .notice", |part| {
            part.remove();
            Ok(())
        }),
        element!("*", |element| {
            if let Some(id) = element.get_attribute("id") {
                element.set_attribute("data-for", &format!("#{id}"))?;
            }
            let names: Vec<_> = element.attributes().iter().map(|it| it.name()).collect();
            for name in names.iter().filter(|name| !KEPT_ATTRIBUTES.contains(&name.as_str())) {
                element.remove_attribute(name);
            }
            Ok(())
        }),
    ];
    // Leptos marks where it would hydrate, but the app replaces the picture.
    let document_content_handlers = vec![doc_comments!(|marker| {
        marker.remove();
        Ok(())
    })];
    let settings = RewriteStrSettings {
        element_content_handlers,
        document_content_handlers,
        ..RewriteStrSettings::new()
    };
    Ok(rewrite_str(html, settings)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_its_words_and_a_tap_has_its_control() {
        let templates = templates().unwrap();
        for &lang in Lang::ALL {
            t::speak(lang);
            let start = format!("<template lang={} data-screen=home>", lang.name());
            let home = templates.split(&start).nth(1).unwrap().split("</template>").next().unwrap();
            assert!(
                home.contains(&format!(r##"data-for="#play-nim">{}</a>"##, t::play())),
                "{home}"
            );
        }
        for leftover in [" id=", " href=", " style=", "data-testid", "<!"] {
            assert!(!templates.contains(leftover), "{leftover}");
        }
    }
}
