//! The settings screen.

use super::{
    backup, bulls,
    frame::frame,
    kit::{Node, card, div, live, switch, titled},
    online,
    shell::Shell,
};
use crate::app::{
    base::choices::{Choice, Lang, Theme},
    text as t,
};

pub fn screen(shell: Shell) -> Node {
    let languages = switch(t::language(), Lang::ALL, t::spoken(), language_name, move |lang| {
        shell.choose_lang(lang)
    });
    let themes = switch(t::theme(), Theme::ALL, shell.theme(), theme_name, move |theme| {
        shell.choose_theme(theme)
    });
    let display = card(t::display())
        .child(titled(t::language(), languages))
        .child(titled(t::theme(), themes))
        .child(live(move || bulls::notation_switch(shell)));
    frame(
        shell,
        "narrow",
        t::settings(),
        "",
        div("stack").child(display).child(backup::panel(shell)).child(online::settings(shell)),
    )
}

/// Each language goes by its own name, so that its speakers find it.
pub fn language_name(lang: Lang) -> String {
    t::own_name(lang).to_owned()
}

pub fn theme_name(theme: Theme) -> String {
    match theme {
        Theme::System => t::theme_system(),
        Theme::Light => t::theme_light(),
        Theme::Dark => t::theme_dark(),
    }
}
