//! What the builder hands over.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        base::visit::Visit,
        builder::{Draft, Snippets},
        embed::palette,
        routes::Link,
        text as t,
    },
    ui::{
        chunk::{failure_of, not_loaded, waiting},
        figure::downloads,
        kit::{Node, card, copy_button, div, el, live, p, qr_code, selectable, summary},
        language,
    },
};

pub fn view(draft: &Draft, visit: &Visit) -> Node {
    let Ok(query) = draft.query() else { return p("soft", t::mend_the_set_up()) };
    let (draft, visit, lang) =
        (draft.clone(), visit.clone(), draft.choice().unwrap_or_else(t::spoken));
    let failure = RwSignal::new(None);
    div("contents").child(live(move || match (failure.get(), language::catalogue(lang)) {
        (_, Some(catalogue)) => {
            let snippets = catalogue.speak_during(|| draft.snippets(&visit.link(""), &query));
            all(&draft, &query, visit.link(&query), snippets)
        }
        (Some(why), None) => {
            not_loaded("plain", t::could_not_load(), why, move || failure.set(None))
        }
        (None, None) => {
            spawn_local(async move {
                _ = failure.try_set(language::download(lang).await.err().map(failure_of))
            });
            waiting()
        }
    }))
}

fn all(
    draft: &Draft,
    query: &str,
    link: String,
    Snippets { picture, element, iframe }: Snippets,
) -> Node {
    let block = |name: String, text: String, id: &str| {
        let copy = copy_button("quiet", t::copy(), text.clone());
        let head = div("row").child(el("h3", "grow").child(name)).child(copy);
        div("titled").test_id(id).child(head).child(selectable(text))
    };
    let words =
        picture.as_ref().map(|picture| block(t::as_text(), picture.label.clone(), "text-form"));
    let link_block = block(t::link(), link.clone(), "link");
    card(t::pass_it_on())
        .child(picture.map(|picture| downloads(picture, palette(Link::parse(query).appearance))))
        .child(div("").test_id("share-link").attr("data-url", &link).child(link_block))
        .child(el("details", "").child(summary(t::show_qr())).child(qr_code(&link)))
        .child(block(t::snippet(), element, "snippet"))
        .child(block(t::iframe(), iframe, "iframe"))
        .child(draft.follows_page().then(|| p("soft", t::only_the_script_follows())))
        .child(words)
}
