//! The offers to update and to install. `public/pwa.js` reveals them, and answers their buttons.

use crate::app::store::Store;
use crate::ui::prelude::*;

/// It is on the start screen alone, so that an update never interrupts a game.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    view! {
        <div class="card row update-offer">
            <p class="grow">{t::update_ready()}</p>
            <button type="button" class="plain" data-action="update">{t::update()}</button>
        </div>
    }
}

/// On iOS an installed app has a storage of its own, so what the browser holds has to be taken along.
#[component]
pub fn InstallOffer() -> impl IntoView {
    let records = use_records();
    let without_records = || {
        view! {
            <div class="on-ios"><p class="soft">{t::install_on_ios()}</p></div>
            <div class="in-ios-app">
                <p class="soft">{t::bring_data_from_browser()}</p>
                <Link class="quiet" to=Route::Page(Page::Settings)>{t::export_or_import()}</Link>
            </div>
        }
    };
    view! {
        <div class="install-offer">
            <button type="button" class="quiet" data-action="install">{t::install()}</button>
            <Show when=move || records.follow(Store::has_lasting_records) fallback=without_records>
                <div class="on-ios">
                    <p class="soft">{t::install_on_ios_with_data()}</p>
                    <Link class="quiet" to=Route::Page(Page::Settings)>{t::export_first()}</Link>
                </div>
            </Show>
        </div>
    }
}
