//! The first paint: the app's own components, which the build renders to HTML.
//!
//! No browser is there, so these components may call `platform` only from effects and handlers.

use super::{
    bulls::round::RoundSketch, context, home::HomeScreen, nim::boards::TabletopSketch, prelude::*,
};
use crate::app::{base::day::Day, routes::Link, store::Store};

/// Each screen's HTML in the spoken language, with the name by which `public/sketch.js` picks it.
pub fn screens() -> [(&'static str, String); 4] {
    [
        ("home", render(|| view! { <HomeScreen today=Day::FIRST now=0 /> })),
        ("nim", render(|| view! { <Untitled class="game" content=TabletopSketch /> })),
        ("bulls", render(|| view! { <Untitled class="game" content=RoundSketch /> })),
        ("other", render(|| view! { <Untitled class="" /> })),
    ]
}

fn render<V: IntoView>(view: impl FnOnce() -> V) -> String {
    Owner::new().with(|| {
        context::provide(Store::new(None), Link::parse(""), String::new());
        view().to_html()
    })
}

/// A screen's title depends on its link, which only the app can read.
#[component]
fn Untitled(class: &'static str, #[prop(optional, into)] content: ViewFnOnce) -> impl IntoView {
    view! { <Layout class title=t::app_name()>{content.run()}</Layout> }
}
