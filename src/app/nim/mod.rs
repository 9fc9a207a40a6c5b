//! A visit's side of Nim: set-ups, rounds, records, and what its screens show.

mod boards;
pub mod manner;
mod notation;
mod path;
mod review;
mod round;
mod row_words;
pub mod rule_words;
mod stats;
mod timed;
pub mod values;
pub mod words;

pub use boards::board::{Access, Board, PieceState};
pub use boards::chips::{Chip, CountControls};
pub use boards::hand::Hand;
pub use boards::layout::{Grid, grid};
pub use boards::pick::{Pick, PickChange};
pub use boards::queen::{QueenGrid, SIDE, Square};
pub use boards::rows::{NARROWEST_ROOM, RowPlace, StrokePart};
pub use boards::tiles::HeapTile;
pub use notation::{read_moves, read_moves_for, write_moves, write_rows};
pub use path::lesson_run::{LessonAnswer, LessonRun};
pub use path::lesson_words::{LessonAid, NumberMark};
pub use path::lessons::{LessonQuestion, QuestionKind};
pub use path::{
    Idea, Mark, Marks, SafePosition, Stage, StageHints, StageResult, StageRound, stages,
};
pub use review::attempt::Attempt;
pub use review::drill;
pub use review::moves::{Explanation, MistakeCard, NimReview};
pub use review::theory;
pub use round::guide;
pub use round::hints::Hints;
pub use round::options::CustomField;
pub use round::play;
pub use round::result::NimResult;
pub use round::seated::SeatedGame;
pub use round::setup::NimSetup;
pub use round::state::NimRound;
pub use row_words::RowPiece;
pub use stats::{NimStats, table_of};
pub use timed::blitz::{BlitzResult, BlitzRound};
pub use timed::clock::ClockFace;
pub use timed::early_end::{Cause, EarlyEnd};
pub use timed::sprint::Sprint;
