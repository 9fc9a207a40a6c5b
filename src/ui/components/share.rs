//! Handing a text on: by the share sheet, by the clipboard, or for the player to copy.

use leptos::{prelude::*, task::spawn_local};

use super::button::Button;
use crate::app::{display::Share, text as t};
use crate::platform::share::{self, Delivery};

#[component]
pub fn ShareButton(
    class: &'static str,
    #[prop(into)] share: Signal<Share>,
    #[prop(default = Callback::new(drop), into)] on_press: Callback<()>,
    #[prop(optional)] inherits_focus: bool,
) -> impl IntoView {
    let share = Memo::new(move |_| share.get());
    view! {
        <div
            class="contents"
            data-testid="share-link"
            data-url=move || share.read().link().to_owned()
            on:click=move |_| on_press.run(())
        >
            <DeliverButton class text=move || share.get().text wants_sheet=true inherits_focus>
                {move || share.get().label}
            </DeliverButton>
        </div>
    }
}

#[component]
pub fn CopyButton(
    class: &'static str,
    #[prop(into)] text: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="contents">
            <DeliverButton class text wants_sheet=false>{children()}</DeliverButton>
        </div>
    }
}

#[component]
fn DeliverButton(
    class: &'static str,
    #[prop(into)] text: Signal<String>,
    wants_sheet: bool,
    #[prop(optional)] inherits_focus: bool,
    children: Children,
) -> impl IntoView {
    let delivery = RwSignal::new(None);
    let deliver = move || {
        let text = text.get();
        spawn_local(
            async move { _ = delivery.try_set(Some(share::deliver(&text, wants_sheet).await)) },
        );
    };
    // The report was about another text.
    Effect::new(move || {
        text.track();
        delivery.set(None);
    });
    view! {
        <Button class test_id="share" inherits_focus on_press=deliver>{children()}</Button>
        <Show when=move || matches!(delivery.get(), Some(Delivery::Clipboard))>
            <p class="delivery good" role="alert">{t::copied()}</p>
        </Show>
        <Show when=move || matches!(delivery.get(), Some(Delivery::None))>
            <div class="delivery titled">
                <p class="soft" role="alert">{t::copy_by_hand()}</p>
                <Selectable text test_id="share-text" />
            </div>
        </Show>
    }
}

/// Text that one tap selects.
#[component]
pub fn Selectable(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    view! { <pre class=format!("selectable {class}") tabindex="0" data-testid=test_id>{text}</pre> }
}
