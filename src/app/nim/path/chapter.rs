//! The path's chapters, and how far the player has come.

use super::{stage::Stage, stages};
use crate::{
    app::{base::choices::Look, nim::words, store::Store, text as t},
    engine::{dice, nim::Mode},
};

struct Chapter {
    title: fn() -> String,
    stages: &'static [Stage],
}

const CHAPTERS: [Chapter; 5] = [
    Chapter { title: t::chapter_one_heap, stages: stages::ONE_HEAP },
    Chapter { title: t::chapter_gaps, stages: stages::GAPS },
    Chapter { title: t::chapter_several_heaps, stages: stages::SEVERAL_HEAPS },
    Chapter { title: t::chapter_stranger_rules, stages: stages::STRANGER_RULES },
    Chapter { title: t::chapter_famous_games, stages: stages::FAMOUS_GAMES },
];

impl Stage {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        CHAPTERS.iter().flat_map(|chapter| chapter.stages)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|stage| stage.name == name)
    }

    /// The first stage that is not passed yet, searching from this one and wrapping around.
    pub fn next_open(&self, store: &mut Store) -> Option<&'static Self> {
        let from_here = Self::all().skip_while(|&stage| stage != self);
        from_here.chain(Self::all()).find(|stage| !stage.is_passed(store))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub chapters: Vec<PathChapter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathChapter {
    pub title: String,
    pub progress: String,
    pub steps: Vec<PathStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathStep {
    pub name: &'static str,
    pub title: String,
    /// The stage's idea once it is passed, and until then its rule.
    pub caption: String,
    pub is_passed: bool,
    pub is_next: bool,
}

impl Path {
    pub fn of(store: &mut Store) -> Self {
        let next = Stage::all().find(|stage| !stage.is_passed(store));
        let mut step = |stage: &'static Stage| {
            let is_passed = stage.is_passed(store);
            let caption = match stage.setup() {
                _ if is_passed => stage.idea_name(),
                setup if setup.mode == Some(Mode::Limit) => t::limit_changes(),
                setup if setup.look == Look::Count && stage.famous.is_empty() => {
                    t::target_changes()
                }
                setup => words::rule(&stage.draw(true, &[], &mut dice(0)), setup.look),
            };
            PathStep {
                name: stage.name,
                title: stage.title(),
                caption,
                is_passed,
                is_next: next == Some(stage),
            }
        };
        let chapter = |chapter: &Chapter| {
            let steps: Vec<_> = chapter.stages.iter().map(&mut step).collect();
            let progress = match steps.iter().filter(|step| step.is_passed).count() {
                passed if passed == steps.len() => t::all_done(),
                passed => t::task_of(passed, steps.len()),
            };
            PathChapter { title: (chapter.title)(), progress, steps }
        };
        Self { chapters: CHAPTERS.iter().map(chapter).collect() }
    }
}
