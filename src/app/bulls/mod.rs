//! A visit's side of Bulls and Cows: set-ups, rounds, records, and what its screens show.

mod coach;
mod course;
pub mod form_words;
mod lock;
mod review;
mod round;
mod solver;
mod together;
pub mod words;

pub use coach::habit::COURSE_AVERAGES;
pub use coach::hint::{Hint, clues_of};
pub use coach::practice;
pub use coach::reasons::{
    CaseTable, CaseTiles, CasesLeft, Explanation, Outline, Spotlight, TableRow, Tile,
};
pub use coach::request::{
    GuessCost, GuessLesson, SolverRequest, SolverResponse, read_turns, write_turns,
};
pub use coach::solver_queue::SolverQueue;
pub use course::{Feedback, HabitAnswer, HabitQuestion, HabitRun, QuestionKind};
pub use lock::{Lock, LockMaker, LockResult, LockRound, LockSetup, level_name};
pub use review::key_moment::KeyMoment;
pub use review::past::{Grade, KEPT_ROUNDS, PastRound};
pub use review::progress::{Progress, weakest_habit};
pub use review::rows::{Band, BullsReview, ReviewRow, Skill};
pub use review::side_by_side::SideBySide;
pub use review::split::Split;
pub use review::stats::{BullsStats, best_of, latest_rules, played_rules};
pub use review::summary::{Bar, Summary, bars};
pub use review::trend::{Trend, TrendBar};
pub use review::verdict::Verdict;
pub use round::entry::{Entry, EntryError};
pub use round::guide;
pub use round::notes::{DigitNote, Notes, Pen, keys_of};
pub use round::result::BullsResult;
pub use round::reverse::ReverseRound;
pub use round::setup::{BullsSetup, read_code};
pub use round::state::BullsRound;
pub use solver::{ClueSheet, Findings, OtherRules, RowId, RowState, SheetRow};
pub use together::challenge::{Challenge, scramble, unscramble};
pub use together::duel::{
    BOT, BotTurn, Column, DuelLink, DuelPhase, DuelResult, DuelRound, DuelSetup, DuelView,
    LinkOutcome, MOST_NAME_BYTES, OWN_NAME, PackedMatch, Rival, RoundCard, UnpackError, bot_manner,
    listed, receive,
};
pub use together::names::Names;
pub use together::party::{GIVE_UP_SCORE, Party, PartyPhase, PartySetup};
pub use together::party_words::Scoreboard;
pub use together::reply::ChallengeReply;
