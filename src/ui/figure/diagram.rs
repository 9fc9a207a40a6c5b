//! A diagram: alone in a frame, or with its text form and its files.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;

use crate::{
    app::{
        embed::{Event, palette},
        figure::{self, Palette, Picture},
        routes::Link,
        text as t,
    },
    platform::{document, files, loader},
    ui::{
        chunk::failure_of,
        embed,
        frame::frame,
        kit::{Node, button, diagram, div, el, live, on_window, p, refusal},
        shell::Shell,
    },
};

pub fn screen(shell: Shell, picture: Picture) -> Node {
    if !shell.is_embedded() {
        let content = div("card")
            .child(diagram(picture.clone()))
            .child(p("soft", picture.label.clone()).decorative())
            .child(downloads(picture, palette(shell.appearance())));
        return frame(shell, "narrow", t::diagram(), "", content);
    }
    // One frame draws all of a page's diagrams.
    on_window("knobel-draw", |event| {
        let query =
            js_sys::Reflect::get(&event, &"detail".into()).ok().and_then(|query| query.as_string());
        let answer = |query: String| figure::answer(&query, Link::parse(&query).route.map(drop));
        embed::tell(query.map(answer).map(Event));
    });
    document::set_title(&t::page_title(t::diagram()));
    el("main", "alone").child(el("h1", "unseen").child(t::diagram())).child(diagram(picture))
}

pub fn downloads(picture: Picture, palette: Palette) -> Node {
    let failure = RwSignal::new(None);
    let (file, painting) = (picture.file(palette), picture.for_canvas(palette));
    let save_png = move || {
        let painting = painting.clone();
        spawn_local(async move {
            let saved = loader::authoring("paint", &painting).await;
            let saved =
                saved.map(|png| _ = files::save_blob("knobel-diagram.png", png.unchecked_ref()));
            failure
                .try_set(saved.err().map(|error| failure_of(error).explain(&t::could_not_load())));
        });
    };
    let svg = button("plain grow", t::download_as("SVG"), move || {
        _ = files::save("knobel-diagram.svg", &file)
    });
    let png = button("plain grow", t::download_as("PNG"), save_png);
    div("stack")
        .child(div("row").child(svg).child(png))
        .child(live(move || failure.get().map(refusal)))
}
