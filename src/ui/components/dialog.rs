//! A dialog, such as the one with a game's rules.

use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use super::button::Button;
use crate::app::text as t;
use crate::ui::focus::focus;

/// A button, and the dialog that it opens. That is filled on first use.
#[component]
pub fn DialogButton(
    id: &'static str,
    title: String,
    #[prop(default = t::rules())] text: String,
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, heading) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::H2>::new());
    let was_opened = RwSignal::new(false);
    let open = move |_| {
        was_opened.set(true);
        dialog.get().inspect(|dialog| _ = dialog.show_modal());
        focus(heading);
    };
    let close = move || _ = dialog.get().inspect(|dialog| dialog.close());
    // The content fills the dialog, so a click on the dialog itself is one on its backdrop.
    let close_on_backdrop = move |click: MouseEvent| {
        if click.target() == click.current_target() {
            close();
        }
    };
    view! {
        <button
            type="button"
            class="quiet"
            id=format!("open-{id}")
            title=title.clone()
            aria-haspopup="dialog"
            aria-controls=id
            on:click=open
        >
            {text}
        </button>
        <dialog id=id aria-label=title.clone() node_ref=dialog on:click=close_on_backdrop>
            <div class="stack">
                <h2 tabindex="-1" node_ref=heading>{title.clone()}</h2>
                <Show when=move || was_opened.get()>{children()}</Show>
                <div class="closer"><Button class="go" on_press=close>{t::close()}</Button></div>
            </div>
        </dialog>
    }
}
