//! What the builder hands over.

use crate::app::{base::choices::Lang, builder::Draft, embed::palette, routes};
use crate::ui::{figure::DiagramDownloads, prelude::*};

/// The snippets are in the board's language, which may have to be downloaded first.
#[component]
pub fn Output(draft: RwSignal<Draft>) -> impl IntoView {
    let lang = Memo::new(move |_| draft.read().choice().unwrap_or_else(t::spoken));
    let (failure, arrived, retry) = (RwSignal::new(None), Trigger::new(), Trigger::new());
    Effect::new(move || {
        let (lang, ()) = (lang.get(), retry.track());
        failure.set(None);
        spawn_local(async move {
            match download_language(lang).await {
                Ok(()) => arrived.notify(),
                Err(error) => _ = failure.try_set(Some(error.into())),
            }
        });
    });
    let is_there = move || {
        arrived.track();
        catalogue(lang.get()).is_some()
    };
    let pending =
        move || view! { <Pending class="plain" failure on_retry=move || retry.notify() /> };
    view! {
        <IfSome
            value=move || draft.read().query().ok()
            fallback=|| view! { <p class="soft">{t::mend_the_set_up()}</p> }
            let:query
        >
            <Show when=is_there fallback=pending><OutputCard draft query lang /></Show>
        </IfSome>
    }
}

#[component]
fn OutputCard(draft: RwSignal<Draft>, query: Memo<String>, lang: Memo<Lang>) -> impl IntoView {
    let navigator = use_navigator();
    let link = Memo::new(move |_| navigator.visit().link(&query.read()));
    let snippets = Memo::new(move |_| {
        let write = || draft.read().snippets(&navigator.visit().link(""), &query.read());
        catalogue(lang.get()).map(|catalogue| catalogue.speak_during(write))
    });
    let picture = move || snippets.get()?.picture;
    view! {
        <Card title=t::pass_it_on()>
            <ShowLet some=picture let:picture>
                <DiagramDownloads picture palette=palette(routes::Link::parse(&query.read()).appearance) />
            </ShowLet>
            <div data-testid="share-link" data-url=link><Copyable name=t::link() text=link test_id="link" /></div>
            <Folded summary=t::show_qr()><LinkQrCode link /></Folded>
            <IfSome value=move || snippets.get() let:snippets>
                <Copyable name=t::snippet() text=move || snippets.get().element test_id="snippet" />
                <Copyable name=t::iframe() text=move || snippets.get().iframe test_id="iframe" />
            </IfSome>
            <Message class="soft" text=move || draft.read().follows_page().then(t::only_the_script_follows) />
            <IfSome value=move || picture().map(|picture| picture.label) let:text>
                <Copyable name=t::as_text() text test_id="text-form" />
            </IfSome>
        </Card>
    }
}

#[component]
fn Copyable(
    name: String,
    #[prop(into)] text: Signal<String>,
    test_id: &'static str,
) -> impl IntoView {
    view! {
        <div class="titled" data-testid=test_id>
            <div class="row"><h3 class="grow">{name}</h3><CopyButton class="quiet" text>{t::copy()}</CopyButton></div>
            <Selectable text />
        </div>
    }
}
