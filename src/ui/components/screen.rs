//! The kinds of screen: one with an arrow back, one of the four places, and a refusal.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{blocks::Refusal, button::Button, layout::Layout, link::Link};
use crate::app::{
    base::choices::{Choice, Page},
    routes::Route,
    text as t,
};
use crate::platform::document;
use crate::ui::context::{use_detour, use_navigator};

/// A screen below one of the four places.
#[component]
pub fn Screen(
    /// `game` fills the window, and `narrow` has one column on any device.
    #[prop(optional)]
    class: &'static str,
    title: String,
    /// What goes beside the title.
    #[prop(optional, into)]
    tools: ViewFnOnce,
    /// Where the arrow leads, if the screen knows best. It then has an arrow even in a frame.
    #[prop(optional, into)]
    parent: Option<Route>,
    /// Takes the place of the arrow.
    #[prop(optional, into)]
    back: Option<ViewFnOnce>,
    children: Children,
) -> impl IntoView {
    let is_embedded = use_navigator().is_embedded();
    let back = move || match back {
        Some(back) => back.run(),
        None => {
            (parent.is_some() || !is_embedded).then(|| view! { <BackArrow parent /> }).into_any()
        }
    };
    let is_for_wall = class.starts_with("game") && !is_embedded && document::may_fill_screen();
    let tools = move || {
        view! {
            <div class="tools">
                {tools.run()}
                <Show when=move || is_for_wall>
                    <Button class="quiet full-screen" on_press=document::toggle_full_screen>{t::full_screen()}</Button>
                </Show>
            </div>
        }
    };
    view! { <Layout class title before_title=back after_title=tools>{children()}</Layout> }
}

#[component]
fn BackArrow(parent: Option<Route>) -> impl IntoView {
    let (is_usual, detour) = (parent.is_none(), use_detour());
    let parent = parent.unwrap_or_else(|| use_navigator().parent());
    let label = match parent {
        Route::Home => t::to_start(),
        Route::Page(Page::Learn | Page::LearnBulls | Page::LearnMore) if is_usual => {
            t::back_to_course()
        }
        _ => t::back(),
    };
    let to_parent = move || view! { <Link class="back" to=parent.clone() label=label.clone() /> };
    let end_detour = move |click: MouseEvent| {
        click.prevent_default();
        detour.end();
    };
    view! {
        <Show when=move || detour.is_open() fallback=to_parent>
            <a class="back" href="" aria-label=t::back_to_review() on:click=end_detour />
        </Show>
    }
}

/// One of the four places, with the bar that leads to the others.
#[component]
pub fn PlaceScreen(
    /// `None` is the start screen.
    #[prop(optional)]
    place: Option<Page>,
    title: String,
    #[prop(optional)] leads_to_settings: bool,
    children: Children,
) -> impl IntoView {
    let link = move |to: Option<Page>, name: String| {
        // The sketch keeps taps by id. On other screens, an id would keep the focus on the bar.
        let id = to.filter(|_| place.is_none()).map(|page| format!("to-{}", page.name()));
        let current = (to == place).then_some("page");
        view! { <Link to=to.map_or(Route::Home, Route::Page) nostrip:id=id attr:aria-current=current>{name}</Link> }
    };
    let is_embedded = use_navigator().is_embedded();
    let bar = move || {
        view! {
            <Show when=move || !is_embedded>
                <nav class="places">
                    {link(None, t::place_play())}
                    {link(Some(Page::Learn), t::learn())}
                    {link(Some(Page::Friends), t::place_friends())}
                    {link(Some(Page::Stats), t::place_you())}
                </nav>
            </Show>
            <div class="tools">
                <Show when=move || leads_to_settings>
                    <Link class="quiet" id="to-settings" to=Route::Page(Page::Settings)>{t::settings()}</Link>
                </Show>
            </div>
        }
    };
    let class = if place.is_none() { "placed home" } else { "placed" };
    let tab_title = place.map_or_else(t::home_title, |_| t::page_title(&title));
    view! { <Layout class title tab_title after_title=bar>{children()}</Layout> }
}

/// Says why a link opens nothing.
#[component]
pub fn RefusedScreen(
    #[prop(default = t::bad_link())] title: String,
    why: String,
    /// Where the player can go instead, and that link's words.
    #[prop(optional)]
    way_on: Option<(Route, String)>,
) -> impl IntoView {
    let link = way_on.map(|(to, text)| view! { <Link class="go" to>{text}</Link> });
    view! { <Screen class="narrow" title><div class="card"><Refusal text=why />{link}</div></Screen> }
}
