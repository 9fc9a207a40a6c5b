//! The statistics screen.

use super::{
    bulls,
    frame::frame,
    kit::{Node, div, live},
    nim,
    shell::Shell,
};
use crate::app::{base::choices::Page, routes::Route, stats::NimRecords, text as t};

pub fn screen(shell: Shell) -> Node {
    let nim = live(move || nim::records(shell.records(NimRecords::of)));
    let bulls = live(move || shell.records(|store| bulls::records(store.results())));
    let records =
        div("columns").child(nim).child(div("stack").child(bulls).child(bulls::progress(shell)));
    let to_backup = shell.link("quiet", t::export_or_import(), Route::Page(Page::Settings));
    frame(shell, "", t::stats(), "", div("stack").child(records).child(to_backup))
}
