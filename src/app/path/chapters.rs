//! The chapters of each path, and the stop that is next.

use super::stop::Stop;
use crate::{
    app::{
        base::choices::{GameKind, Habit},
        nim::{Stage, stages},
        store::{LATEST_STOP, Store},
        text as t,
    },
    engine::bulls::{Length, lock::Level},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: String,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub chapters: Vec<Chapter>,
}

impl Path {
    pub fn of(game: GameKind) -> Self {
        let chapters = if game == GameKind::Nim { nim_chapters() } else { bulls_chapters() };
        Self {
            chapters: chapters.into_iter().map(|(title, stops)| Chapter { title, stops }).collect(),
        }
    }

    /// The next stop on the path that the player is on, or else on the other one.
    pub fn next_on_either(store: &mut Store) -> Option<(Self, Stop)> {
        Self::in_turn(store).into_iter().find_map(|path| path.next(store).map(|stop| (path, stop)))
    }

    /// Both paths, and first the one that the player is on: that of the stage or lesson which they
    /// finished last, or else of the game which they played last.
    fn in_turn(store: &mut Store) -> [Self; 2] {
        let [nim, bulls] = [GameKind::Nim, GameKind::Bulls].map(Self::of);
        let latest_result = store.results_if_read().and_then(|results| results.last());
        let played_bulls = latest_result.is_some_and(|result| result.table.starts_with("bulls-"));
        let is_on_bulls = bulls.latest_chapter(store).is_some()
            || played_bulls && nim.latest_chapter(store).is_none();
        if is_on_bulls { [bulls, nim] } else { [nim, bulls] }
    }

    /// The first open stop, from the chapter on in which the player finished one last.
    pub fn next(&self, store: &mut Store) -> Option<Stop> {
        let (before, after) = self.chapters.split_at(self.latest_chapter(store).unwrap_or(0));
        let mut stops = after.iter().chain(before).flat_map(|chapter| &chapter.stops).copied();
        stops.find(|stop| !stop.is_aside() && !stop.is_done(store))
    }

    /// The indices of a stop's chapter, and of the stop in that chapter.
    pub fn place_of(&self, stop: Stop) -> Option<(usize, usize)> {
        let mut chapters = self.chapters.iter().enumerate();
        chapters.find_map(|(index, chapter)| {
            Some((index, chapter.stops.iter().position(|&it| it == stop)?))
        })
    }

    fn latest_chapter(&self, store: &mut Store) -> Option<usize> {
        let key: String = store.read(LATEST_STOP)?;
        self.chapters
            .iter()
            .position(|chapter| chapter.stops.iter().any(|stop| stop.is_finished_by(&key)))
    }
}

fn nim_chapters() -> Vec<(String, Vec<Stop>)> {
    let alone = |stages: &'static [Stage]| stages.iter().map(Stop::Stage).collect();
    let with_lessons = |stages: &'static [Stage]| {
        let stops = stages
            .iter()
            .flat_map(|stage| [Some(Stop::Stage(stage)), stage.lesson.map(Stop::Lesson)]);
        stops.flatten().collect()
    };
    // The first chapter has no room for its lessons.
    let first_lessons = stages::ONE_HEAP.iter().filter_map(|stage| stage.lesson);
    vec![
        (t::chapter_one_heap(), alone(stages::ONE_HEAP)),
        (t::chapter_one_heap_explained(), first_lessons.map(Stop::Lesson).collect()),
        (t::chapter_gaps(), alone(stages::GAPS)),
        (t::chapter_several_heaps(), with_lessons(stages::SEVERAL_HEAPS)),
        (t::chapter_more_heaps(), with_lessons(stages::MORE_HEAPS)),
        (t::chapter_stranger_rules(), alone(stages::STRANGER_RULES)),
        (t::chapter_rows(), stages::ROWS.iter().map(Stop::Stage).chain([Stop::Tables]).collect()),
        (t::chapter_famous_games(), alone(stages::FAMOUS_GAMES)),
        (t::chapter_famous_counting(), alone(stages::FAMOUS_COUNTING)),
    ]
}

fn bulls_chapters() -> Vec<(String, Vec<Stop>)> {
    use Habit::{Add, Cases, Fit, Probe, Second};
    let (lesson, lock) = (Stop::Habit, |level| Stop::Locks(Length::Three, level));
    let longer_locks =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| Stop::Locks(Length::Four, level));
    vec![
        (
            t::chapter_first_clues(),
            vec![lesson(Add), lock(Level::Easy), lesson(Fit), lock(Level::Medium)],
        ),
        (
            t::chapter_good_guesses(),
            vec![lesson(Cases), lock(Level::Hard), lesson(Second), lesson(Probe)],
        ),
        (t::chapter_four_digits(), longer_locks.into()),
    ]
}
