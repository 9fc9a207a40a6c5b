//! The path's chapters and stages, as a list.

use crate::{
    app::{
        nim::{Path, PathChapter, PathStep},
        routes::Route,
        text as t,
    },
    ui::{
        kit::{Node, card, el, menu_item, p, span, summary},
        shell::Shell,
    },
};

pub fn view(shell: Shell) -> Node {
    let step = |PathStep { name, title, caption, is_passed, is_next }| {
        let link = shell.anchor("", Route::Stage(name.to_owned())).class_if("done", is_passed);
        menu_item(
            link.attr_if("aria-current", "step", is_next).attr("data-stage", name),
            title,
            caption,
        )
    };
    let chapter = |PathChapter { title, progress, steps }| {
        el("details", "chapter")
            .attr_if("open", "", steps.iter().any(|step| step.is_next))
            .child(summary(el("b", "grow").child(title)).child(" ").child(span("soft", progress)))
            .child(el("ol", "menu steps").children(steps.into_iter().map(step)))
    };
    card(t::nim_path())
        .test_id("path")
        .child(p("soft", t::path_help()))
        .children(shell.store(Path::of).chapters.into_iter().map(chapter))
}
