//! What every screen is built from.

mod blocks;
mod button;
mod confirm_button;
mod dialog;
mod field;
mod figures;
mod frame;
mod language;
mod link;
mod pending;
mod picture;
mod result;
mod share;
mod swap;
mod switch;
mod table;
mod text;

pub use blocks::{Card, Refusal, RefusalOf, StatusLine, Titled};
pub use button::Button;
pub use confirm_button::ConfirmButton;
pub use dialog::RulesDialog;
pub use field::Field;
pub use figures::{FigureOf, Figures, Histogram};
pub use frame::{Frame, Screen};
pub use language::{LanguageChange, LanguageFailure};
pub use link::{Link, MenuItem};
pub use pending::{Download, Pending};
pub use picture::{Picture, QrCode};
pub use result::{Banner, BareResult, ResultLayout};
pub use share::{Selectable, ShareButton};
pub use swap::{Stage, Swap};
pub use switch::{SettingSwitch, Switch, keep_focus_after_choice};
pub use table::DataTable;
pub use text::{Text, tone_class};
