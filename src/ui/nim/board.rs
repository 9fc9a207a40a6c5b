//! The felt and the pieces on it.

use super::{picker::Picker, words};
use crate::{
    app::{
        choices::{Choice, Look, Side},
        nim::{Table, grid, write_moves},
        typed::joined,
    },
    engine::nim::Move,
    ui::{
        kit::{Node, div, el, p, plain_button, span},
        text as t,
    },
};

/// The felt's shapes that the style sheet tells apart, with the properties that hold their grids.
const SHAPES: [(u32, &str, &str); 4] = [
    (72, "--tall-columns", "--tall-rows"),
    (105, "--square-columns", "--square-rows"),
    (170, "--wide-columns", "--wide-rows"),
    (290, "--flat-columns", "--flat-rows"),
];

pub struct Scene<'a> {
    pub table: &'a Table,
    pub look: Look,
    /// The pieces that are about to go.
    pub marked: Option<Move>,
    /// It is the opponent who is reaching for them.
    pub is_lifting: bool,
    /// Present where the pieces can be picked.
    pub picker: Option<Picker>,
    /// It is for someone at this screen to move.
    pub is_open: bool,
}

impl<'a> Scene<'a> {
    pub fn still(table: &'a Table, look: Look) -> Self {
        Self { table, look, marked: None, is_lifting: false, picker: None, is_open: false }
    }

    /// Whether the heaps are drawn piece by piece, and not as numbers.
    pub fn is_drawn(&self) -> bool {
        grid(self.table.game.start().heaps(), 100).is_some()
    }

    fn stones(&self, heap: usize) -> u32 {
        self.table.game.position().heaps()[heap]
    }

    /// The control that picks this move.
    pub fn control(&self, class: &str, step: Move, picker: Picker) -> Node {
        let game = &self.table.game;
        plain_button(class)
            .label(words::command(game.start(), game.position(), step, self.look))
            .pressed(!self.is_lifting && self.marked == Some(step))
            .enabled(self.is_open)
            .on_click(move |click| picker.tap(step, click))
    }
}

/// Marks an element as the board, for tests and for other pages.
pub fn hooked(element: Node, table: &Table, turn: Option<Side>) -> Node {
    let turn = match turn {
        Some(Side::You) => "you",
        Some(Side::Opponent) => "opponent",
        None => "over",
    };
    element
        .test_id("nim-board")
        .attr("data-heaps", joined(table.game.position().heaps(), ","))
        .attr("data-turn", turn)
}

/// A board to play on, with the rule above it and the controls under the thumb.
pub fn table(scene: &Scene, status: Node, aid: Option<Node>, buttons: Node) -> Node {
    let rule = p("rule soft", words::rule(scene.table.game.start(), scene.look));
    let counts = scene.picker.and_then(|picker| picker.counts(scene));
    let dock =
        div("dock").child(aid).child(div("status").child(status)).child(counts).child(buttons);
    let is_large = !scene.is_drawn() && scene.picker.is_none();
    div("table")
        .child(rule)
        .child(
            hooked(felt(scene), scene.table, scene.table.turn()).attr_if("tabindex", "0", is_large),
        )
        .child(dock)
}

pub fn felt(scene: &Scene) -> Node {
    let start = scene.table.game.start().heaps();
    let mut heaps =
        div(if scene.is_drawn() { "heaps" } else { "tiles" }).var("--heaps", start.len() as u32);
    for (shape, columns, rows) in SHAPES {
        if let Some(grid) = grid(start, shape) {
            heaps = heaps.var(columns, grid.columns).var(rows, grid.rows);
        }
    }
    let draw = if scene.is_drawn() { heap } else { tile };
    div("felt")
        .attr("data-look", scene.look.name())
        .class_if("lifting", scene.is_lifting)
        .class_if("single", start.len() == 1)
        .child(heaps.children((0..start.len()).map(|index| draw(scene, index))))
}

fn heap_name(scene: &Scene, heap: usize) -> String {
    let game = &scene.table.game;
    match (scene.look, game.start().heaps().len()) {
        (Look::Count, _) => t::count_stands_at(words::counted(game.start(), game.position())),
        (_, 1) => t::left(scene.stones(heap)),
        _ => t::heap_holds(heap + 1, scene.stones(heap)),
    }
}

fn heap(scene: &Scene, heap: usize) -> Node {
    let start = scene.table.game.start().heaps();
    let is_counting = scene.look == Look::Count;
    // Top piece first, so that Tab goes from the smallest move to the largest.
    let pieces = (0..start[heap])
        .rev()
        .map(|below| piece(scene, heap, below).child(is_counting.then(|| start[heap] - below)));
    let caption = match start.len() {
        1 => span("tally", heap_name(scene, heap)),
        _ => {
            span("tally", scene.stones(heap)).child(el("small", "").child(t::heap_number(heap + 1)))
        }
    };
    div("heap")
        .role("group")
        .label(heap_name(scene, heap))
        .child(div("pieces").children(pieces))
        .child(caption.decorative())
}

/// The place with `below` pieces under it.
fn piece(scene: &Scene, heap: usize, below: u32) -> Node {
    let game = &scene.table.game;
    let stones = scene.stones(heap);
    let step = Move { heap, count: stones.saturating_sub(below) };
    let covers =
        |other: &Move, count: u32| other.heap == heap && (1..=other.count).contains(&count);
    let node = match scene.picker {
        Some(picker) if (1..=game.position().most(heap)).contains(&step.count) => {
            scene.control("piece", step, picker).attr("data-move", write_moves(&[step]))
        }
        // Out of reach, and a tap is told why.
        Some(picker) if step.count > 0 => {
            el("i", "piece").decorative().on_click(move |click| picker.tap(step, click))
        }
        _ => el("i", "piece").decorative(),
    };
    node.var("--below", below)
        .class_if("leaning", below % 2 == 1)
        .class_if("darker", below % 3 == 2)
        .class_if("marked", scene.marked.is_some_and(|marked| covers(&marked, step.count)))
        .class_if("gone", step.count == 0)
        .class_if(
            "just-gone",
            game.moves()
                .last()
                .is_some_and(|latest| covers(latest, (below + 1).saturating_sub(stones))),
        )
        .class_if(
            "yours",
            scene.look == Look::Count && taker(scene.table, below) == Some(Side::You),
        )
}

/// Who took the piece of a single heap that had `below` pieces under it.
fn taker(table: &Table, below: u32) -> Option<Side> {
    let first_without = table.game.positions().position(|position| position.heaps()[0] <= below)?;
    Some(table.side_at(first_without.checked_sub(1)?))
}

/// A heap as a number. A tap picks the heap, and the stepper the count.
fn tile(scene: &Scene, heap: usize) -> Node {
    let game = &scene.table.game;
    let marked = scene.marked.filter(|marked| marked.heap == heap);
    let is_counting = scene.look == Look::Count;
    let shown = if is_counting {
        words::counted(game.start(), game.position())
    } else {
        scene.stones(heap)
    };
    let first = Move { heap, count: 1 };
    let node = match scene.picker {
        Some(picker) if scene.stones(heap) > 0 && game.start().heaps().len() > 1 => {
            plain_button("tile")
                .attr("data-move", write_moves(&[first]))
                .pressed(marked.is_some())
                .enabled(scene.is_open)
                .on_click(move |click| picker.tap(marked.unwrap_or(first), click))
        }
        _ => div("tile").role("img"),
    };
    let caption = match marked {
        Some(step) => format!("{} {}", if is_counting { '+' } else { '−' }, step.count),
        None if is_counting => t::of_target(game.start().heaps()[0]),
        None => t::heap_number(heap + 1),
    };
    node.label(heap_name(scene, heap))
        .class_if("marked", marked.is_some())
        .class_if("just-gone", game.moves().last().is_some_and(|latest| latest.heap == heap))
        .child(el("b", "").child(shown))
        .child(" ")
        .child(el("small", "").child(caption))
}
