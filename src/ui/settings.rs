//! The settings screen.

use super::{
    backup, bulls,
    frame::frame,
    kit::{Node, button, card, div, live, p, switch, titled},
    online,
    shell::Shell,
};
use crate::{
    app::{
        base::choices::{Choice, Lang, Sounds, Theme},
        text as t,
    },
    platform::sound::Sound,
};

pub fn screen(shell: Shell) -> Node {
    let language = |&lang: &Lang| {
        button("", language_name(lang), move || shell.choose_lang(lang))
            .id(&["lang-", lang.name()].concat())
            .attr("lang", lang.name())
            .pressed(lang == t::spoken())
            .repeatable()
    };
    let languages = div("switch languages")
        .role("group")
        .label(t::language())
        .children(Lang::ALL.iter().map(language));
    let sounds = live(move || {
        let name = |sounds| if sounds == Sounds::On { t::switched_on() } else { t::switched_off() };
        let choose = move |sounds: Sounds| {
            shell.choose(sounds);
            shell.sound(Sound::Clue);
        };
        titled(t::sounds(), switch(t::sounds(), Sounds::ALL, shell.setting(), name, choose))
    });
    let themes = switch(t::theme(), Theme::ALL, shell.theme(), theme_name, move |theme| {
        shell.choose_theme(theme)
    });
    let display = card(t::display())
        .child(titled(t::language(), languages).child(p("soft", t::model_translated())))
        .child(titled(t::theme(), themes))
        .child(sounds)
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
