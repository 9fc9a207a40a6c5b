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
    let records = live(move || {
        shell.records(|store| {
            let nim = nim::records(NimRecords::of(store));
            div("columns").child(nim).child(bulls::records(store.results()))
        })
    });
    let to_backup = shell.link("quiet", t::export_or_import(), Route::Page(Page::Settings));
    frame(shell, "", t::stats(), "", div("stack").child(records).child(to_backup))
}
