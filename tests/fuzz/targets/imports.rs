//! Any text as a file to import, on a device that has records already and little room.
#![no_main]

use knobel_fuzz::{
    device::{Device, import},
    records,
};

const EARLIER: &str = include_str!("../../data/export-v1.json");
const QUOTA: usize = 2000;

libfuzzer_sys::fuzz_target!(init: knobel_fuzz::speak_english(), |file: &str| {
    let device = Device::default();
    let mut store = device.tab();
    import(EARLIER, &mut store).unwrap();
    let before = device.items();

    *device.quota.lock().unwrap() = Some(QUOTA);
    if import(file, &mut store).is_err() {
        return assert_eq!(device.items(), before, "a refused file changed something");
    }
    *device.quota.lock().unwrap() = None;

    assert_eq!(import(file, &mut store).map(|again| again.added), Ok(0), "it counts twice");
    records::assert_moves_to_new_device(&mut store);
    records::use_all(&mut store);
});
