//! Fills `index.html` in: its wording, its sketch and its styles, so that the first paint waits for
//! no request.

use std::{fs, path::Path};

use anyhow::Result;
use knobel::app::{
    base::{
        choices::{Choice, Lang},
        html::escape,
    },
    text as t,
};
use lol_html::{RewriteStrSettings, element, rewrite_str};

use crate::{sketch, styles};

type Message = fn() -> String;

/// Link previews and search engines get one language.
const IN_DEFAULT_LANGUAGE: [(&str, Message); 5] = [
    ("{languages}", || Lang::NAMES.join(" ")),
    ("{built_in}", || Lang::BUILT_IN.map(Lang::name).join(" ")),
    ("{app_name}", t::app_name),
    ("{home_title}", t::home_title),
    ("{description}", t::description),
];

/// These show when the app, and so its wording, is not there.
const IN_EVERY_LANGUAGE: [(&str, Message); 13] = [
    ("{needs_javascript}", t::needs_javascript),
    ("{loading}", t::loading),
    ("{start_failed}", t::start_failed),
    ("{needs_webassembly}", t::needs_webassembly),
    ("{needs_newer_browser}", t::needs_newer_browser),
    ("{crashed}", t::crashed),
    ("{cause_offline}", t::cause_offline),
    ("{cause_silent}", t::cause_silent),
    ("{cause_status}", t::cause_status),
    ("{cause_kind}", t::cause_kind),
    ("{cause_cut}", t::cause_cut),
    ("{reload}", t::reload),
    ("{to_start}", t::to_start),
];

pub fn fill_in(folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    let (mut page, styles) = take_styles(&fs::read_to_string(&index)?, folder)?;
    t::speak(Lang::default());
    for (slot, message) in IN_DEFAULT_LANGUAGE {
        // Trunk's minifier has dropped the quotes around a slot that is a whole attribute.
        let quoted = page.replace(&format!("={slot}"), &format!("=\"{slot}\""));
        page = quoted.replace(slot, &escape(&message()));
    }
    for (slot, message) in IN_EVERY_LANGUAGE {
        page = page.replace(slot, &in_every_language(message));
    }
    let read = |name| fs::read_to_string(folder.join("app").join(name));
    let script = read("sketch.js")? + &read("release.js")?;
    let page = page.replace("{sketches}", &sketch::templates()?);
    let body = page.split_once("<body").map_or(&*page, |(_, body)| body);
    let page = page
        .replace("{sketch_styles}", &styles::used_by(&styles, &[body, &script].concat())?)
        .replace("{styles}", &styles)
        .replace("{sketch}", &script);
    Ok(fs::write(index, page)?)
}

/// `public/sketch.js` hides all but the player's.
fn in_every_language(message: Message) -> String {
    let span = |&lang: &Lang| {
        t::speak(lang);
        format!("<span lang={}>{}</span>", lang.name(), escape(&message()))
    };
    Lang::ALL.iter().map(span).collect::<Vec<_>>().join(" ")
}

/// The page without its links to style sheets, and all of their rules in order.
fn take_styles(html: &str, folder: &Path) -> Result<(String, String)> {
    let mut rules = String::new();
    let handlers = vec![
        element!("link[rel=stylesheet]", |link| {
            let sheet = folder.join(link.get_attribute("href").unwrap_or_default());
            rules += &fs::read_to_string(&sheet)?;
            link.remove();
            Ok(fs::remove_file(sheet)?)
        }),
        // Trunk leaves the main binary's link in the page when it injects no script.
        element!("link[data-trunk]", |link| {
            link.remove();
            Ok(())
        }),
    ];
    let settings =
        RewriteStrSettings { element_content_handlers: handlers, ..RewriteStrSettings::new() };
    let page = rewrite_str(html, settings)?;
    Ok((page, styles::minify(&rules)?))
}
