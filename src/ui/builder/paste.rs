//! The field that takes a link or a snippet back in.

use crate::app::{builder::Draft, load_failure::LoadFailure, pasted_link, store::from_json};
use crate::platform::loader;
use crate::ui::prelude::*;

#[component]
pub fn PasteBoard(#[prop(into)] on_read: Callback<Draft>) -> impl IntoView {
    let navigator = use_navigator();
    let area = NodeRef::<html::Textarea>::new();
    let fault = RwSignal::new(None);
    let open = move || {
        let text = area.get().map(|area| area.value()).unwrap_or_default();
        let is_markup = text.trim_start().starts_with('<');
        if let Some(route) =
            pasted_link::find(&text).filter(|it| !is_markup && pasted_link::is_message(it))
        {
            return navigator.go(route);
        }
        spawn_local(async move {
            match read(&text).await {
                Ok(draft) => _ = on_read.try_run(draft),
                Err(why) => _ = fault.try_set(Some(why)),
            }
        });
    };
    view! {
        <Folded summary=t::change_earlier_board()>
            <div class="stack">
                <TextArea id="pasted-board" title=t::paste_board() node_ref=area on:input=move |_| fault.set(None) />
                <Refusal text=fault />
                <Button class="plain" on_press=open>{t::open_link()}</Button>
            </div>
        </Folded>
    }
}

async fn read(text: &str) -> Result<Draft, String> {
    let attributes = loader::authoring("attributes", text).await;
    let attributes =
        attributes.map_err(|error| LoadFailure::from(error).explain(&t::could_not_load()))?;
    let attributes: Option<Vec<_>> = attributes.as_string().and_then(|json| from_json(&json));
    Draft::of_pasted(text, &attributes.unwrap_or_default())
}
