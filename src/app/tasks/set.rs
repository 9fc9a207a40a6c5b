//! A titled list of tasks, and the text that holds it in a link.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

use super::{link::MOST_TASKS, packed::Packed, task::Task};
use crate::{
    app::{
        base::{query::MOST_ID, typed::one_line},
        text as t,
    },
    online::hash::tagged,
};

/// In characters.
pub const MOST_TITLE: usize = 60;
/// The limit for a set's text. Servers and chat apps refuse much longer links.
const MOST_CHARACTERS: usize = 4000;
const VERSION: char = '1';
/// Ends the text, because chat apps cut a final `-` or `_` off a link.
const END: char = 'z';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TaskSet {
    pub title: String,
    pub tasks: Vec<Task>,
}

impl TaskSet {
    /// The id is a hash of the whole set, so that results are never credited to a changed set.
    pub fn id(&self) -> u32 {
        u32::from_be_bytes(checksum(&self.bytes())) % MOST_ID
    }

    pub fn name(&self) -> String {
        if self.title.is_empty() { t::task_set() } else { self.title.clone() }
    }

    /// Adds a task, or says why there is no room for it.
    pub fn add(&mut self, task: Task) -> Result<(), String> {
        if self.tasks.len() >= MOST_TASKS {
            return Err(t::too_many_tasks(MOST_TASKS));
        }
        self.tasks.push(task);
        // Leave room for the longest title: four bytes a character, which take up to six in Base64.
        if self.write().len() + 6 * MOST_TITLE > MOST_CHARACTERS {
            self.tasks.pop();
            return Err(t::set_too_long());
        }
        Ok(())
    }

    /// Sets the title, or says why it cannot be used.
    pub fn rename(&mut self, typed: &str) -> Result<(), String> {
        let title = one_line(typed);
        if title.chars().count() > MOST_TITLE {
            return Err(t::title_too_long(MOST_TITLE));
        }
        self.title = title;
        Ok(())
    }

    fn bytes(&self) -> Vec<u8> {
        let tasks: Vec<_> = self.tasks.iter().map(Packed::of).collect();
        // Only a sequence of unknown length can fail.
        postcard::to_allocvec(&(&self.title, tasks)).unwrap_or_default()
    }

    pub fn write(&self) -> String {
        let bytes = self.bytes();
        format!("{VERSION}{}{END}", BASE64.encode([&checksum(&bytes)[..], &bytes].concat()))
    }

    /// Whether the text is undamaged, even if only a later release can read it.
    pub fn is_whole(text: &str) -> bool {
        is_newer(text) || checked_bytes(text).is_some()
    }

    /// Reads a set, or says why the text is not one. White space is ignored, since a mail program
    /// may have wrapped the text.
    pub fn read(text: &str) -> Result<Self, String> {
        let text: String = text.split_whitespace().collect();
        if text.len() > MOST_CHARACTERS {
            return Err(t::set_too_long());
        }
        if is_newer(&text) {
            return Err(t::set_is_newer());
        }
        let bytes = checked_bytes(&text).ok_or_else(t::set_cut_off)?;
        // The checksum fits, so anything unreadable must come from a later release.
        let (title, tasks): (&str, Vec<Packed>) =
            postcard::from_bytes(&bytes).map_err(|_| t::set_is_newer())?;
        if tasks.len() > MOST_TASKS {
            return Err(t::too_many_tasks(MOST_TASKS));
        }
        let tasks = tasks.into_iter().map(Packed::unpack).collect::<Option<_>>();
        let mut set = Self { title: String::new(), tasks: tasks.ok_or_else(t::set_is_newer)? };
        set.rename(title).map(|()| set)
    }
}

fn is_newer(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit() && first > VERSION)
}

fn checked_bytes(text: &str) -> Option<Vec<u8>> {
    let all = BASE64.decode(text.strip_prefix(VERSION)?.strip_suffix(END)?).ok()?;
    let (check, bytes) = all.split_first_chunk()?;
    (*check == checksum(bytes)).then(|| bytes.to_vec())
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let [a, b, c, d, ..] = tagged("task-set", &[bytes]).0;
    [a, b, c, d]
}
