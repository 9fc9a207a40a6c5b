//! Any bytes as a task set, with a checksum that holds.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use knobel::app::tasks::{Exercise, TaskSet};
use knobel_fuzz::{checksum, speak_english};

libfuzzer_sys::fuzz_target!(init: speak_english(), |bytes: &[u8]| {
    let text = format!("1{}z", BASE64.encode([&checksum("task-set", bytes), bytes].concat()));
    if let Ok(set) = TaskSet::read(&text) {
        assert_eq!(TaskSet::read(&set.write()).as_ref(), Ok(&set));
        for task in set.tasks.iter().take(2) {
            let is_playable = Exercise::of(task).is_ok();
            assert!(!task.detail_for_teacher().is_empty() || !is_playable);
        }
    }
});
