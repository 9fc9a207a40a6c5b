//! Any bytes as a duel's link, with a checksum that holds.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use knobel::{
    app::{
        bulls::{DuelLink, PackedMatch},
        routes::Route,
    },
    online::hash::tagged,
};
use knobel_fuzz::{checksum, device::Device, play::open_and_play, speak_english};

libfuzzer_sys::fuzz_target!(init: speak_english(), |bytes: &[u8]| {
    let check = checksum("duel-link", bytes);
    let stream = (0..=u8::MAX).flat_map(|block| tagged("duel-mask", &[&check, &[block]]).0);
    let masked = bytes.iter().zip(stream).map(|(byte, mask)| byte ^ mask);
    let text = format!("1{}z", BASE64.encode(Vec::from_iter(check.into_iter().chain(masked))));
    if let Ok(packed) = PackedMatch::read(&text) {
        assert_eq!(PackedMatch::read(&packed.write()), Ok(packed));
        open_and_play(&Route::Duel(DuelLink::Packed(text)), &mut Device::default().tab());
    }
});
