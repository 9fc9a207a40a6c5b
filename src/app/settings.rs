//! The names of what the settings offer.

use super::{
    base::choices::{Lang, Sounds, Theme},
    text as t,
};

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

pub fn sounds_name(sounds: Sounds) -> String {
    on_or_off(sounds == Sounds::On)
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on { t::switched_on() } else { t::switched_off() }
}
