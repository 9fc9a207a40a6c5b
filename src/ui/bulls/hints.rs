//! Hints in three stages, on one button that keeps its place.

use leptos::prelude::*;

use crate::{
    app::{bulls::Hint, text as t},
    engine::bulls::reasoning::Cited,
    platform::document,
    ui::kit::{Node, button, div, once_drawn, span, status_line},
};

#[derive(Clone, Copy)]
pub struct Hints {
    shown: RwSignal<Option<Hint>>,
    find: Callback<(), Hint>,
    /// Puts a hint that has been told in full into the notes.
    take: Callback<Hint>,
}

impl Hints {
    pub fn new(find: Callback<(), Hint>, take: Callback<Hint>) -> Self {
        Self { shown: RwSignal::new(None), find, take }
    }

    pub fn lit(self) -> Cited {
        self.shown.get().map(|hint| hint.lit).unwrap_or_default()
    }

    pub fn close(self) {
        self.shown.set(None);
    }

    fn go_on(self) {
        let shown = self.shown.get();
        let next = shown.as_ref().and_then(Hint::next_stage).unwrap_or_else(|| {
            shown.into_iter().for_each(|told| self.take.run(told));
            self.find.run(())
        });
        self.shown.set(Some(next));
        show_lit();
    }

    /// While there is no hint, `said` is in its place and `tools` are beside its button.
    pub fn panel(self, said: Option<Node>, tools: Node) -> Node {
        let shown = self.shown.get();
        let label = shown.as_ref().map_or_else(t::hint, Hint::onward);
        let (said, tools) = match shown {
            Some(hint) => {
                let close = move || {
                    self.close();
                    document::focus("#hint");
                };
                let tools = div("contents").child(span("soft grow", hint.place()));
                let told = status_line(hint.told()).test_id("hint-text");
                (Some(told), tools.child(button("quiet", t::close(), close)))
            }
            None => (said, tools),
        };
        let ask = button("quiet onward", label, move || self.go_on()).id("hint").test_id("hint");
        let told = div("told").role("status").attr_if("tabindex", "0", said.is_some()).child(said);
        div("coach hints").child(told).child(div("row").child(tools).child(ask))
    }
}

pub fn show_lit() {
    once_drawn(|| document::scroll_to(".scroller", ".scroller .lit"));
}
