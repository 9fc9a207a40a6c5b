//! The place for the player's own records.

use super::{
    bulls,
    kit::{Node, card, div, figures, live, menu},
    menus::item,
    nim, places,
    shell::Shell,
};
use crate::{
    app::{base::choices::Page, daily::Streak, routes::Route, stats::NimRecords, text as t},
    platform::clock,
};

/// `page` says whether the last rounds are unfolded.
pub fn screen(shell: Shell, page: Page) -> Node {
    let to = |page, title, caption| item(shell, Route::Page(page), title, caption);
    let streak = live(move || {
        figures(shell.records(|store| Streak::of(store.results(), clock::today())).figures().into())
    });
    let days = card(t::daily_puzzles()).child(streak).child(menu(vec![to(
        Page::Daily,
        t::calendar(),
        t::calendar_caption(),
    )]));
    let nim = live(move || nim::records(shell.records(NimRecords::of)));
    let bulls = live(move || shell.records(|store| bulls::records(store.results())));
    let more = menu(vec![
        to(Page::Compare, t::compare(), t::compare_caption()),
        to(Page::Settings, t::your_data(), t::export_or_import()),
    ]);
    let progress = bulls::progress(shell, page == Page::Rounds);
    let content = div("columns")
        .child(div("stack").child(days).child(progress).child(bulls))
        .child(div("stack").child(nim).child(more));
    places::frame(shell, Some(Page::Stats), t::place_you(), places::to_settings(shell), content)
}
