//! The start screen's layout: the two games, and the ways to everything else.

use leptos::prelude::*;

use super::{bulls::BullsCard, nim::NimCard};
use crate::{
    app::{
        base::choices::{Choice, Lang, Page},
        routes::Route,
        text as t,
    },
    ui::components::{
        Button, LanguageChange, LanguageFailure, Link, Screen, keep_focus_after_choice,
    },
};

#[component]
pub fn HomeScreen() -> impl IntoView {
    let change = LanguageChange::new();
    let tools = move || {
        let other = t::spoken().alternative();
        view! {
            <PageLink class="quiet" page=Page::Stats label=t::stats() />
            <PageLink class="quiet icon sliders" page=Page::Settings attr:aria-label=t::settings() />
            <Button
                class="quiet"
                on_press=move || change.to(other)
                attr:id="other-language"
                attr:lang=other.name()
                attr:title=t::own_name(other).to_owned()
                use:keep_focus_after_choice=Some(Lang::KEY)
            >
                {other.name().to_ascii_uppercase()}
            </Button>
        }
    };
    view! {
        <Screen class="home" title=t::app_name() tab_title=t::home_title() tools>
            <div class="stack">
                <LanguageFailure change />
                <UpdateOffer />
                <div class="columns">
                    <NimCard />
                    <div class="stack">
                        <BullsCard />
                        <div class="row more">
                            <PageLink class="plain grow" page=Page::Daily label=t::daily() />
                            <PageLink class="plain grow" page=Page::Learn label=t::learn() />
                            <PageLink class="plain grow" page=Page::Friends label=t::with_friends() />
                        </div>
                    </div>
                </div>
                <InstallOffer />
            </div>
        </Screen>
    }
}

#[component]
fn PageLink(class: &'static str, page: Page, #[prop(optional)] label: String) -> impl IntoView {
    view! { <Link class to=Route::Page(page) attr:id=["to-", page.name()].concat()>{label}</Link> }
}

/// `public/pwa.js` reveals this and answers its button. It is on the start screen alone, so that an
/// update never interrupts a game.
#[component]
fn UpdateOffer() -> impl IntoView {
    view! {
        <div class="card row update-offer">
            <p class="grow">{t::update_ready()}</p>
            <button type="button" class="plain" data-action="update">{t::update()}</button>
        </div>
    }
}

/// `public/pwa.js` reveals the part that suits the browser.
#[component]
fn InstallOffer() -> impl IntoView {
    view! {
        <div class="install-offer">
            <button type="button" class="quiet" data-action="install">{t::install()}</button>
            <p class="soft">{t::install_on_ios()}</p>
        </div>
    }
}
