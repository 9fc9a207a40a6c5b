//! The dialog with a game's rules.

use leptos::{
    html::{Dialog, H2},
    prelude::*,
};
use web_sys::MouseEvent;

use super::button::Button;
use crate::{app::text as t, platform::document};

/// The button that opens a game's rules, and the dialog that holds them. It is filled on first use.
#[component]
pub fn RulesDialog(id: &'static str, title: String, children: ChildrenFn) -> impl IntoView {
    let (dialog, heading) = (NodeRef::<Dialog>::new(), NodeRef::<H2>::new());
    let was_opened = RwSignal::new(false);
    let open = move || {
        was_opened.set(true);
        if let Some((dialog, heading)) = dialog.get().zip(heading.get()) {
            let _ = dialog.show_modal();
            document::focus(&heading);
        }
    };
    let close = move || dialog.get().map_or((), |dialog| dialog.close());
    // The sheet fills the dialog, so a click on the dialog itself is one on its backdrop.
    let close_on_backdrop = move |click: MouseEvent| {
        if click.target() == click.current_target() {
            close();
        }
    };
    view! {
        <div class="contents">
            <Button
                class="quiet"
                on_press=open
                attr:id=["open-", id].concat()
                attr:aria-haspopup="dialog"
                attr:aria-controls=id
                attr:title=title.clone()
            >
                {t::rules()}
            </Button>
            <dialog id=id aria-label=title.clone() node_ref=dialog on:click=close_on_backdrop>
                <div class="stack">
                    <h2 tabindex="-1" node_ref=heading>{title.clone()}</h2>
                    <Show when=move || was_opened.get()>{children()}</Show>
                    <div class="closer">
                        <Button class="go" on_press=close>{t::close()}</Button>
                    </div>
                </div>
            </dialog>
        </div>
    }
}
