//! Finding a link to Knobel in a pasted message, so that any field can open it where it belongs.

use super::{
    bulls::{ClueSheet, DuelLink, PackedMatch},
    routes::{Link, Route},
    tasks::{MOST_PASTED, ResultCode, TaskSet, TasksLink},
};

/// A mail program wraps the longest link into fewer lines than this.
const MOST_LINES: usize = 80;
/// At most this many words that look like a link are tried. A real message has only a few.
const MOST_LINKS: usize = 20;

/// The route for the text's result codes, or else for its first link to a screen of Knobel.
pub fn find(text: &str) -> Option<Route> {
    if text.len() > MOST_PASTED {
        return None;
    }
    let codes = ResultCode::found_in(text).filter_map(|found| found.code.ok());
    let codes: Vec<_> = codes.map(|code| code.write()).collect();
    if !codes.is_empty() {
        return Some(TasksLink::Result(codes.join(",")).into());
    }
    // Chinese and Japanese put no space between a link and the sentence that goes on after it.
    let is_gap =
        |letter: char| letter.is_whitespace() || "。！？（）「」『』【】《》<>".contains(letter);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let names_screen = |word: &str| {
        ["game=", "view=", "show="].iter().any(|name| word.to_ascii_lowercase().contains(name))
    };
    let starts = (0..words.len()).filter(|&at| names_screen(words[at]));
    starts.take(MOST_LINKS).find_map(|at| link_at(&words[at..]))
}

/// For the clue solver: the text's link, unless the text has clues of its own beside that.
pub fn instead_of_clues(text: &str) -> Option<Route> {
    find(text).filter(|route| {
        let mut sheet = ClueSheet::default();
        sheet.add_text(text);
        is_message(route) || sheet.turns().is_empty()
    })
}

/// Reads the link that starts at the first word. A mail program may have wrapped it, so further
/// words are appended until the checksum of its set or duel fits.
fn link_at(words: &[&str]) -> Option<Route> {
    let route = |link: &str| Link::parse(link).route.ok().filter(|route| *route != Route::Home);
    let (mut link, first) = (String::new(), route(words[0])?);
    let mut longer = words.iter().take(MOST_LINES).filter_map(|word| {
        link.push_str(word);
        route(&link)
    });
    longer.find(is_whole).or(Some(first))
}

fn is_whole(route: &Route) -> bool {
    match route {
        Route::Duel(DuelLink::Packed(text)) => PackedMatch::read(text).is_ok(),
        _ => set_in(route).is_none_or(|set| TaskSet::is_whole(&set)),
    }
}

/// The set, as it is written, in a link for a class.
pub fn set_in(route: &Route) -> Option<String> {
    match route {
        Route::Tasks(TasksLink::Set(set) | TasksLink::Work(set, ..)) => Some(set.clone()),
        _ => None,
    }
}

/// Whether the link is a message to be opened, as opposed to a board that could be edited or made
/// into a task.
pub fn is_message(route: &Route) -> bool {
    matches!(route, Route::Tasks(_) | Route::Duel(_) | Route::Reply(_) | Route::Online(_))
}
