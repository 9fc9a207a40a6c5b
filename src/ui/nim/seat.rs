//! A player's name and clock, and the ticking of one that is low.

use leptos::prelude::*;

use crate::{
    app::nim::ClockFace,
    platform::sound::Sound,
    ui::{
        kit::{Node, div, el, span},
        shell::Shell,
    },
};

/// How often a clock is drawn anew, in milliseconds.
pub const TICK: u32 = 100;

pub fn seat(name: String, caption: String, face: ClockFace) -> Node {
    let time_left = el("b", "clock")
        .role("timer")
        .class_if("warn", face.is_low)
        .test_id("clock")
        .data("data-value", &face.left);
    div("seat")
        .class_if("running", face.is_running)
        .child(div("grow").child(span("name", name)).child(" ").child(span("soft", caption)))
        .child(time_left.child(face.text))
}

/// To be shown the player's own clock whenever it is drawn. It ticks once a second.
pub fn ticking(shell: Shell) -> impl Fn(&ClockFace) + Copy + Send + Sync {
    let ticked_at = StoredValue::new(None);
    move |face| {
        let second = face.warning();
        if second.is_some() && second != ticked_at.get_value() {
            shell.sound(Sound::LowClock);
            ticked_at.set_value(second);
        }
    }
}
