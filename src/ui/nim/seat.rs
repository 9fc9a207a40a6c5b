//! A player's name and clock.

use crate::{
    app::nim::ClockFace,
    ui::kit::{Node, div, el, span},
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
