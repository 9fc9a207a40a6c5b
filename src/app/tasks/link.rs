//! The screens of task sets, as links name them.

use crate::app::base::{
    choices::{Page, TeacherTab},
    problem::{LinkError, Problem},
    query::{MOST_ID, Query, QueryWriter},
    typed,
};

pub const MOST_TASKS: usize = 50;
const HAND_IN: &str = "hand-in";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TasksLink {
    /// The teacher's sets.
    Overview,
    New,
    /// A set of this device, by its id. The address is no use to a pupil, should it be passed on.
    Own(u32, TeacherTab),
    /// A result code for the teacher's table, as it was written.
    Result(String),
    /// The link for the class, with the set as it was written. Its screen asks for the pupil's
    /// nickname.
    Set(String),
    /// Like `Set`, but it opens the work of the pupil with this id.
    Work(String, u32, TaskPosition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskPosition {
    List,
    /// The task with this index, from 0.
    Task(usize),
    HandIn,
}

impl TasksLink {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        if let Some(code) = query.text("result") {
            return Ok(Self::Result(code));
        }
        if let Some(set) = query.text("set") {
            let position = query.read("task", read_position)?.unwrap_or(TaskPosition::List);
            return Ok(match query.number("pupil", 0, MOST_ID)? {
                Some(pupil) => Self::Work(set, pupil, position),
                None => Self::Set(set),
            });
        }
        Ok(match (query.id()?, query.choice()?) {
            (Some(id), tab) => Self::Own(id, tab.unwrap_or_default()),
            (None, Some(TeacherTab::Change)) => Self::New,
            (None, _) => Self::Overview,
        })
    }

    pub fn query(&self) -> String {
        QueryWriter::written(|query| {
            query.choice(Some(Page::Tasks));
            match self {
                Self::Overview => {}
                Self::New => query.choice(Some(TeacherTab::Change)),
                Self::Own(id, tab) => {
                    query.number("id", Some(*id));
                    query.unless_default(*tab);
                }
                Self::Result(code) => query.escaped("result", code),
                Self::Set(set) => query.escaped("set", set),
                Self::Work(set, pupil, position) => {
                    query.escaped("set", set);
                    query.number("pupil", Some(*pupil));
                    match position {
                        TaskPosition::List => {}
                        TaskPosition::Task(index) => query.number("task", Some(*index as u32 + 1)),
                        TaskPosition::HandIn => query.text("task", HAND_IN),
                    }
                }
            }
        })
    }
}

fn read_position(text: &str) -> Result<TaskPosition, Problem> {
    let number = typed::number(text).filter(|&number| (1..=MOST_TASKS as u32).contains(&number));
    let task = number.map(|number| TaskPosition::Task(number as usize - 1));
    task.or((text == HAND_IN).then_some(TaskPosition::HandIn))
        .ok_or(Problem::NotBetween(1, MOST_TASKS as u32))
}
