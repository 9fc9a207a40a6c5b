//! A game's path, drawn a chapter at a time.

use crate::app::{
    base::choices::GameKind,
    path::{Chapter, Path, Signpost, Stop},
};
use crate::platform::location;
use crate::ui::prelude::*;

/// It opens at the chapter with the next stop.
#[component]
pub fn DrawnPath(game: GameKind) -> impl IntoView {
    let path = Path::of(game);
    let (next, count) = (use_records().with(|store| path.next(store)), path.chapters.len());
    // The history entry keeps a chapter that the player has turned to, for Back from one of its stops.
    let turned_to = location::note().and_then(|note| note.strip_prefix(game.name())?.parse().ok());
    let with_next = next.and_then(|stop| path.place_of(stop)).map_or(0, |(chapter, _)| chapter);
    let shown = RwSignal::new(turned_to.filter(|&index| index < count).unwrap_or(with_next));
    let arrow = move |class, label: String, step: isize| {
        let target = move || shown.get().checked_add_signed(step).filter(|&index| index < count);
        let turn = move || {
            shown.set(target().unwrap_or_default());
            location::leave_note(&format!("{}{}", game.name(), shown.get()));
        };
        view! { <Button class label enabled=move || target().is_some() repeatable=true on_press=turn /> }
    };
    let titles: Vec<_> = path.chapters.iter().map(|chapter| chapter.title.clone()).collect();
    let chapter = move |(index, Chapter { stops, .. })| {
        let stops =
            stops.into_iter().map(|stop| view! { <PathStop stop is_next=next == Some(stop) /> });
        view! { <ol class="stops" hidden=move || shown.get() != index>{stops.collect_view()}</ol> }
    };
    let (class, name) = match game {
        GameKind::Nim => ("path on-felt", t::nim()),
        GameKind::Bulls => ("path slate", t::bulls_and_cows()),
    };
    view! {
        <section class=class aria-label=name data-testid=(game == GameKind::Nim).then_some("path")>
            <div class="row chapter-head">
                <div class="grow" aria-live="polite">
                    <span class="soft">{move || t::chapter_of(shown.get() + 1, count)}</span>
                    <h2>{move || titles[shown.get()].clone()}</h2>
                </div>
                {arrow("plain icon previous", t::previous_chapter(), -1)}
                {arrow("plain icon next", t::next_chapter(), 1)}
            </div>
            {path.chapters.into_iter().enumerate().map(chapter).collect_view()}
        </section>
    }
}

#[component]
fn PathStop(stop: Stop, is_next: bool) -> impl IntoView {
    let Signpost { route, motif, title, caption, is_done } =
        use_records().with(|store| stop.signpost(store));
    let stage = if let Stop::Stage(stage) = stop { Some(stage.name) } else { None };
    // Open stages all have the same caption, so only the next one shows it.
    let caption = (is_done || is_next || stage.is_none()).then_some(caption);
    view! {
        <li class:done=is_done class:guided=stop.is_aside()>
            // The way to the next stop, which is below it on a phone and beside it on a wide screen.
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="downwards" d="M0 0C0 75 100 25 100 100" />
                <path class="onwards" d="M0 0C60 0 40 100 100 100" />
            </svg>
            <Link to=route attr:aria-current=is_next.then_some("step") attr:data-stage=stage>
                <span class="medal"><MotifPicture motif /></span>
                <span class="sign"><b>{title}</b>" "<span class="soft">{caption}</span></span>
            </Link>
        </li>
    }
}
