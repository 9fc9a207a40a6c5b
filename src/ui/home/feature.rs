//! One thing to do, as a picture with one button.

use crate::app::home::Feature;
use crate::ui::prelude::*;

#[component]
pub fn FeatureCard(
    feature: Memo<Feature>,
    /// Those of its button.
    id: &'static str,
    class: &'static str,
    /// What its button is called in tests while it continues a round.
    #[prop(optional)]
    under_way_test_id: Option<&'static str>,
    /// What goes into its top corner.
    #[prop(optional, into)]
    corner: ViewFnOnce,
    /// What goes below its button.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let motif = Memo::new(move |_| feature.get().motif);
    view! {
        <section class=move || format!("feature {}", surface_of(&motif.read()))>
            <div class="lead"><span>{move || feature.get().lead}</span>{corner.run()}</div>
            <div class="scene"><Keyed by=motif let:motif><MotifPicture motif /></Keyed></div>
            <div class="call">
                <div>
                    <h2>{move || feature.get().title}</h2>
                    <p class="soft">{move || feature.get().caption}</p>
                </div>
                <Link
                    to=move || feature.get().offer.route
                    class
                    id
                    label=move || feature.read().spoken_label()
                    attr:data-testid=move || under_way_test_id.filter(|_| feature.read().is_under_way)
                >
                    {move || feature.get().offer.label}
                </Link>
            </div>
            {children.map(|children| children())}
        </section>
    }
}

/// A button that unfolds something below it.
#[component]
pub fn Opener(
    #[prop(into)] id: String,
    is_open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="opener"
            id=id
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            <span>{children()}</span>
        </button>
    }
}
