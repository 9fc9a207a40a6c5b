//! Handing a text on: by the share sheet, by the clipboard, or for the player to copy.

use leptos::{prelude::*, task::spawn_local};

use super::{button::Button, swap::Swap};
use crate::{
    app::{display::Share, text as t},
    platform::share::{self, Delivery},
    ui::context::catch_focus,
};

#[component]
pub fn ShareButton(
    class: &'static str,
    share: Share,
    /// It skips the share sheet.
    #[prop(optional)]
    only_copies: bool,
) -> impl IntoView {
    let (text, delivery) = (StoredValue::new(share.text), RwSignal::new(None));
    let deliver = move || {
        let text = text.get_value();
        spawn_local(async move {
            _ = delivery.try_set(Some(share::deliver(&text, !only_copies).await))
        });
    };
    let report = move || match delivery.get() {
        None | Some(Delivery::Sheet) => ().into_any(),
        Some(Delivery::Clipboard) => {
            view! { <p class="delivery good" role="alert">{t::copied()}</p> }.into_any()
        }
        Some(Delivery::None) => view! {
            <div class="delivery titled">
                <p class="soft" role="alert">{t::copy_by_hand()}</p>
                <Selectable text=text.get_value() attr:data-testid="share-text" />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="contents">
            <Button class ignores_double_tap=true on_press=deliver attr:data-testid="share" use:catch_focus>
                {share.label}
            </Button>
            <Swap view=report />
        </div>
    }
}

/// Text that one tap selects.
#[component]
pub fn Selectable(text: String) -> impl IntoView {
    view! { <pre class="selectable" tabindex="0" translate="no">{text}</pre> }
}
