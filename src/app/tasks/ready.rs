//! Four sets for a lesson of 45 minutes. Each opens with quick puzzles that lead up to a stage.

use super::{set::TaskSet, task::Task};
use crate::{app::text as t, engine::dice};

const YOUNG: [&str; 10] = [
    "game=nim&heaps=4&max=2&puzzle=1",
    "game=nim&heaps=5&max=2&puzzle=1",
    "game=nim&heaps=8&max=2&puzzle=1",
    "game=nim&heaps=10&max=2&level=medium",
    "view=learn&stage=one-or-two",
    "game=nim&heaps=1,3&puzzle=1",
    "game=nim&heaps=3,5&level=hard",
    "view=lock&digits=3&level=easy&number=1",
    "view=lock&digits=3&level=easy&number=2",
    "game=bulls&secret=418",
];

const MIDDLE: [&str; 10] = [
    "game=nim&heaps=7&max=3&puzzle=1",
    "game=nim&heaps=14&max=3&puzzle=1",
    "view=learn&stage=up-to-three",
    "game=nim&heaps=22&max=5&puzzle=1",
    "game=nim&heaps=10&max=3&last=loses&puzzle=1",
    "game=nim&heaps=21&max=3&last=loses&look=count&level=hard",
    "view=learn&stage=two-heaps",
    "view=lock&digits=3&level=easy&number=3",
    "view=lock&digits=3&level=medium&number=1",
    "game=bulls&secret=683",
];

const OLDER: [&str; 10] = [
    "game=nim&heaps=18&max=4&puzzle=1",
    "game=nim&heaps=4,7&puzzle=1",
    "game=nim&heaps=1,2,5&puzzle=1",
    "game=nim&heaps=3,5,7&level=hard",
    "game=nim&heaps=6,9,12&puzzle=1",
    "view=learn&stage=one-three-four",
    "game=nim&mode=wythoff&heaps=8,6&puzzle=1",
    "view=lock&digits=3&level=medium&number=2",
    "view=lock&digits=3&level=hard&number=1",
    "game=bulls&secret=5903",
];

const ROWS: [&str; 10] = [
    "game=nim&mode=sticks&heaps=2,5&puzzle=1",
    "game=nim&mode=kayles&heaps=5&puzzle=1",
    "game=nim&mode=kayles&heaps=8&puzzle=1",
    "view=learn&stage=one-row",
    "game=nim&mode=kayles&heaps=5,7&level=hard",
    "view=values&mode=set&take=1,3,4&up-to=12&ask=safe",
    "view=values&mode=set&take=1,3,4&up-to=8&ask=values",
    "view=values&mode=kayles&up-to=8&ask=values",
    "game=nim&mode=kayles&heaps=3,8&puzzle=1",
    "game=nim&mode=kayles&heaps=3,6,7&level=hard",
];

/// The ready-made sets, each with a caption that says whom it is for.
pub fn ready_sets() -> [(TaskSet, String); 4] {
    let set = |title, links: [&str; 10]| {
        let task = |link| Task::of_link(link, &mut dice(0)).expect("a test reads every ready set");
        TaskSet { title, tasks: links.map(task).into() }
    };
    [
        (set(t::ready_young(), YOUNG), t::ready_young_caption()),
        (set(t::ready_middle(), MIDDLE), t::ready_middle_caption()),
        (set(t::ready_older(), OLDER), t::ready_older_caption()),
        (set(t::ready_rows(), ROWS), t::ready_rows_caption()),
    ]
}
