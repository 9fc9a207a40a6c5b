//! Rows that split: sticks that are crossed out, or pins that fall.

use web_sys::{Element, MouseEvent, PointerEvent};

use super::{picker::Picker, stroke::Pen};
use crate::app::{
    base::choices::Side,
    nim::{Board, NARROWEST_ROOM, RowPiece, RowPlace, StrokePart, write_moves},
};
use crate::platform::document;
use crate::ui::prelude::*;

/// The style sheet picks the lines that suit the felt's width.
#[component]
pub fn Rows(piece: RowPiece, board: Memo<Board>, picker: Option<Picker>) -> impl IntoView {
    let (start, scrolls) =
        board.with_untracked(|it| (it.start().heaps().to_vec(), it.has_scrolling_rows()));
    let [narrow, phone, tablet, wide] = [NARROWEST_ROOM, 14, 24, 40].map(|room| {
        let lines = board.read_untracked().lines(room);
        (lines.length.to_string(), lines.count.to_string())
    });
    let (places, pen) = (Memo::new(move |_| board.read().row_places()), picker.map(Pen::new));
    let is_open = Memo::new(move |_| board.read().is_open());
    let row = |(row, &length): (usize, &u32)| {
        let place = |place: u32| {
            let state = Memo::new(move |_| {
                places.with(|rows| rows.get(row)?.get(place as usize).copied()).unwrap_or_default()
            });
            view! { <Place piece row place state pen /> }
        };
        view! {
            <div
                class="pieces-row"
                role=if picker.is_some() { "group" } else { "img" }
                aria-label=Memo::new(move |_| board.read().row_name(row))
                aria-disabled=move || true_if(picker.is_some() && !is_open.get())
                data-number=(start.len() > 1).then_some(row + 1)
                style=("--places", length.to_string())
                on:pointerdown=move |event| _ = pen.map(|pen| pen.put_down(row, &event))
            >
                <div>{(0..length).map(place).collect_view()}</div>
            </div>
        }
    };
    let (rows, holder) =
        (start.iter().enumerate().map(row).collect_view(), NodeRef::<html::Div>::new());
    if scrolls {
        follow_moves(board, holder);
    }
    view! {
        <div
            class=format!("split-rows {}", piece.name())
            class:scrolling=scrolls
            class:playable=picker.is_some()
            style=("--narrow-line", narrow.0)
            style=("--narrow-lines", narrow.1)
            style=("--phone-line", phone.0)
            style=("--phone-lines", phone.1)
            style=("--tablet-line", tablet.0)
            style=("--tablet-lines", tablet.1)
            style=("--wide-line", wide.0)
            style=("--wide-lines", wide.1)
            node_ref=holder
            on:pointermove=move |event: PointerEvent| _ = pen.map(|pen| pen.draw(&event))
            on:touchmove=move |event| _ = pen.map(|pen| pen.keep_finger(&event))
            on:pointercancel=move |_| _ = pen.map(Pen::cancel)
            on:click=move |click| _ = pen.map(|pen| put_back_on_felt(pen, &click))
        >
            {rows}
        </div>
    }
}

fn put_back_on_felt(pen: Pen, click: &MouseEvent) {
    if pen.is_tap(click) && event_target::<Element>(click).closest(".stands") == Ok(None) {
        pen.picker.clear();
    }
}

/// Scrolls to each new move, and to one that is picked or pointed out.
fn follow_moves(board: Memo<Board>, holder: NodeRef<html::Div>) {
    let latest = Memo::new(move |_| board.read().seated.game.moves().last().copied());
    let aimed = Memo::new(move |_| board.with(|board| board.shown.or(board.picked())));
    for step in [latest, aimed] {
        Effect::new(move |_| {
            let (row, places) = step.get()?.places()?;
            let pieces =
                holder.get()?.children().item(row as u32)?.first_element_child()?.children();
            document::scroll_within(
                ".felt",
                &pieces.item(places.start)?,
                &pieces.item(places.end - 1)?,
            )
        });
    }
}

#[component]
fn Place(
    piece: RowPiece,
    row: usize,
    place: u32,
    state: Memo<RowPlace>,
    pen: Option<Pen>,
) -> impl IntoView {
    // One attribute, since a board has up to 480 places and each `class:` is an effect.
    let class = move || {
        let state = state.get();
        let standing = match state.taker {
            None => "stands",
            Some(Side::You) => "yours",
            Some(Side::Opponent) => "theirs",
        };
        let (marked, latest) =
            (state.is_marked.then_some("marked"), state.went_last.then_some("latest"));
        format!("place {standing} {}", marked.or(latest).unwrap_or_default())
    };
    let stroke = move || state.get().stroke.filter(|_| piece == RowPiece::Stick).map(stroke);
    let Some(pen) = pen else { return Either::Left(view! { <span class=class>{stroke}</span> }) };
    Either::Right(view! {
        <button
            type="button"
            class=class
            aria-label=piece.label(row, place)
            aria-pressed=move || state.get().is_marked.to_string()
            aria-disabled=move || true_if(state.get().taker.is_some())
            tabindex=move || state.get().taker.map(|_| "-1")
            data-move=move || state.get().step.map(|step| write_moves(&[step]))
            data-repeats
            on:click=move |click| {
                if pen.is_tap(&click) {
                    pen.picker.tap_in_row(row, place, &click);
                }
            }
        >
            {stroke}
        </button>
    })
}

/// Each place shows its own part of the whole curve, so that a stroke can go on in the next line.
fn stroke(StrokePart { index, length }: StrokePart) -> impl IntoView {
    let curve = format!("M14 56Q{} 38 {} 49", 45 * length, 100 * length - 14);
    view! {
        <svg class="stroke" viewBox=format!("{} 0 100 100", 100 * index) preserveAspectRatio="none" aria-hidden="true">
            <path d=curve />
        </svg>
    }
}
