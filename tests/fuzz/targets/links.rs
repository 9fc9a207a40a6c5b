//! Any text as a query string.
#![no_main]

use knobel::app::routes::Link;
use knobel_fuzz::{device::Device, play::open_and_play};

libfuzzer_sys::fuzz_target!(init: knobel_fuzz::speak_english(), |search: &str| {
    let link = Link::parse(search);
    if let Ok(route) = &link.route {
        let written = route.query(link.appearance);
        assert_eq!(Link::parse(&written), link, "{written} opens something else");
        open_and_play(route, &mut Device::default().tab());
    }
});
