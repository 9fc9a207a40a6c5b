//! The kinds of board, and the boards that an author picks from a list.

use crate::{
    app::{
        base::choices::{Choice, Habit, Lesson, Page},
        bulls::{BullsSetup, words},
        nim::Stage,
        routes::{Appearance, Route},
        text as t,
    },
    engine::bulls::Length,
};

/// Each stage's name and title.
pub fn stages() -> Vec<(String, String)> {
    Stage::all().map(|stage| (stage.name.to_owned(), stage.title())).collect()
}

/// The query and the title of each board that needs no set-up. The query `chosen` is added if it is
/// not among them.
pub fn other_boards(chosen: &str) -> Vec<(String, String)> {
    let reversed = Length::ALL.iter().map(|&length| {
        let title = [t::computer_guesses(), words::length(length)].join(" · ");
        (Route::Reverse(BullsSetup::standard(length)), title)
    });
    let lessons =
        Lesson::ALL.iter().map(|&lesson| (Route::Lesson(lesson), t::lesson_on(lesson.title())));
    let habits = Habit::ALL.iter().map(|&habit| (Route::Habit(habit), t::lesson_on(habit.title())));
    let timed = [(Route::Blitz, t::blitz()), (Route::Page(Page::Sprint), t::sprint())];
    let all = timed.into_iter().chain(reversed).chain(lessons).chain(habits);
    let mut boards: Vec<_> =
        all.map(|(route, title)| (route.query(Appearance::default()), title)).collect();
    if boards.iter().all(|(query, _)| query != chosen) {
        boards.insert(0, (chosen.to_owned(), t::pasted_board()));
    }
    boards
}
