//! Task sets: what a teacher sets, what a pupil does, and what comes back.

mod code;
mod code_import;
mod collected;
mod csv;
mod draft;
mod library;
mod link;
mod mark;
mod overview;
mod packed;
mod pupil;
mod ready;
mod set;
mod shared_device;
mod table;
mod task;
mod worksheet;

pub use code::{CodeFault, Found, ResultCode};
pub use code_import::{CodeImport, MOST_PASTED};
pub use collected::CollectedCode;
pub use csv::{Separator, csv};
pub use draft::SetDraft;
pub use library::Library;
pub use link::{MOST_TASKS, TaskPosition, TasksLink};
pub use mark::{Mark, Outcome, PupilAction};
pub use overview::own_sets;
pub use pupil::{MOST_NICKNAME, NotEntered, Pupil, Work};
pub use ready::ready_sets;
pub use set::{MOST_TITLE, TaskSet};
pub use shared_device::{erase_all_work, whose_work_goes};
pub use table::{ClassTable, Row};
pub use task::Task;
pub use worksheet::{Answer, AnswerSpace, Exercise};
