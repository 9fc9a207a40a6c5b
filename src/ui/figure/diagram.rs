//! A diagram: alone in a frame, or with its text form and its files.

use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

use crate::app::{
    embed::{Event, palette},
    figure::{self, Palette, Picture},
    load_failure::LoadFailure,
    routes,
};
use crate::platform::{document, files, loader};
use crate::ui::{embed, prelude::*};

#[component]
pub fn DiagramScreen(picture: Picture) -> impl IntoView {
    let navigator = use_navigator();
    if !navigator.is_embedded() {
        return Either::Left(view! {
            <Screen class="narrow" title=t::diagram()>
                <div class="card">
                    <Diagram picture=picture.clone() />
                    <p class="soft" aria-hidden="true">{picture.label.clone()}</p>
                    <DiagramDownloads picture palette=palette(navigator.appearance()) />
                </div>
            </Screen>
        });
    }
    // One frame draws all of a page's diagrams.
    on_window(ev::Custom::<CustomEvent>::new("knobel-draw"), |event| {
        let answer =
            |query: String| figure::answer(&query, routes::Link::parse(&query).route.map(drop));
        embed::tell(event.detail().as_string().map(answer).map(Event));
    });
    document::set_title(&t::page_title(t::diagram()));
    Either::Right(
        view! { <main class="alone"><h1 class="unseen">{t::diagram()}</h1><Diagram picture /></main> },
    )
}

#[component]
pub fn DiagramDownloads(picture: Picture, palette: Palette) -> impl IntoView {
    let file = picture.file(palette);
    let painting = picture.for_canvas(palette);
    let failure = RwSignal::new(None);
    let save_svg = move || _ = files::save("knobel-diagram.svg", &file);
    let save_png = move || {
        let painting = painting.clone();
        spawn_local(async move {
            let png = loader::authoring("paint", &painting).await;
            let saved =
                png.map(|png| _ = files::save_blob("knobel-diagram.png", png.unchecked_ref()));
            failure.try_set(
                saved.err().map(|error| LoadFailure::from(error).explain(&t::could_not_load())),
            );
        });
    };
    view! {
        <div class="stack">
            <div class="row">
                <Button class="plain grow" on_press=save_svg>{t::download_as("SVG")}</Button>
                <Button class="plain grow" on_press=save_png>{t::download_as("PNG")}</Button>
            </div>
            <Refusal text=failure />
        </div>
    }
}
