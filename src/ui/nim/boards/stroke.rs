//! A finger or a mouse that draws a stroke along a row.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::picker::{Picker, is_pressing};
use crate::app::nim::Pick;
use crate::ui::prelude::*;

/// A pointer that moves no further sideways than this, in pixels, has tapped.
const TAP_SLACK: i32 = 8;

#[derive(Clone, Copy)]
pub struct Pen {
    pub picker: Picker,
    stroke: StoredValue<Option<Stroke>, LocalStorage>,
}

#[derive(Clone)]
struct Stroke {
    row: usize,
    /// The element whose children are the row's places.
    places: Element,
    /// Where it began: in pixels across the window, and in places along the row.
    x: i32,
    from: f64,
    /// The pointer has moved, so that this is no tap.
    is_drawn: bool,
    pick_before: Option<Pick>,
}

impl Pen {
    pub fn new(picker: Picker) -> Self {
        let pen = Self { picker, stroke: StoredValue::new_local(None) };
        // The click that ends a stroke comes after its `pointerup`, and still has to find it.
        on_window(ev::pointerup, move |event| {
            if event.is_primary() {
                after(0, move || pen.stroke.set_value(None));
            }
        });
        pen
    }

    /// `event` is handled by the row's element.
    pub fn put_down(self, row: usize, event: &PointerEvent) -> Option<()> {
        let holder = event.current_target().filter(|_| event.is_primary())?;
        let places = holder.dyn_into::<Element>().ok()?.first_element_child()?;
        let (from, pick_before) = (along(&places, event)?, self.picker.board.read().hand.pick);
        let x = event.client_x();
        self.stroke.set_value(Some(Stroke { row, places, x, from, is_drawn: false, pick_before }));
        Some(())
    }

    /// The stroke stays in the row where it began, wherever the finger strays.
    pub fn draw(self, event: &PointerEvent) -> Option<()> {
        let stroke =
            self.stroke.get_value().filter(|_| event.is_primary() && is_pressing(event))?;
        if stroke.is_drawn || (event.client_x() - stroke.x).abs() > TAP_SLACK {
            let to = along(&stroke.places, event)?;
            let step = self.picker.board.read().stroked(stroke.row, stroke.from, to);
            self.picker.set_pick(step.map(Pick::Move));
            self.stroke.set_value(Some(Stroke { is_drawn: true, ..stroke }));
        }
        Some(())
    }

    /// Keeps the browser from taking a stroke for a swipe. It would scroll, or drop the next tap as
    /// one that only stops the scrolling.
    pub fn keep_finger(self, event: &Event) {
        if self.is_drawing() && event.cancelable() {
            event.prevent_default();
        }
    }

    /// The browser has taken the finger for scrolling.
    pub fn cancel(self) {
        if let Some(stroke) = self.stroke.write_value().take().filter(|stroke| stroke.is_drawn) {
            self.picker.set_pick(stroke.pick_before);
        }
    }

    /// Whether a click is more than the end of a stroke.
    pub fn is_tap(self, click: &MouseEvent) -> bool {
        click.detail() == 0 || !self.is_drawing()
    }

    fn is_drawing(self) -> bool {
        self.stroke.read_value().as_ref().is_some_and(|stroke| stroke.is_drawn)
    }
}

/// How far along the row the pointer is, in places. A long row has several lines, and the nearest
/// one counts.
fn along(places: &Element, event: &PointerEvent) -> Option<f64> {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    let children = places.children();
    let boxes = (0..children.length())
        .filter_map(|at| Some((at, children.item(at)?.get_bounding_client_rect())));
    let outside = |at: f64, from: f64, to: f64| (from - at).max(at - to).max(0.0) as u32;
    let (place, nearest) = boxes.min_by_key(|(_, it)| {
        (outside(y, it.top(), it.bottom()), outside(x, it.left(), it.right()))
    })?;
    Some(f64::from(place) + ((x - nearest.left()) / nearest.width()).clamp(0.0, 1.0))
}
