//! What the builder hands over.

use crate::{
    app::{base::visit::Visit, builder::Draft, embed::palette, routes::Link, text as t},
    ui::{
        figure::downloads,
        kit::{Node, card, copy_button, div, el, p, qr_code, selectable, summary},
    },
};

pub fn view(draft: &Draft, visit: &Visit) -> Node {
    let Ok(query) = draft.query() else { return p("soft", t::mend_the_set_up()) };
    let (app, link) = (visit.link(""), visit.link(&query));
    let block = |name: String, text: String, id: &str| {
        let copy = copy_button("quiet", t::copy(), text.clone());
        let head = div("row").child(el("h3", "grow").child(name)).child(copy);
        div("titled").test_id(id).child(head).child(selectable(text))
    };
    let picture = Draft::picture(&query);
    let words =
        picture.as_ref().map(|picture| block(t::as_text(), picture.label.clone(), "text-form"));
    let link_block = block(t::link(), link.clone(), "link");
    card(t::pass_it_on())
        .child(picture.map(|picture| downloads(picture, palette(Link::skim(&query).appearance))))
        .child(div("").test_id("share-link").attr("data-url", &link).child(link_block))
        .child(el("details", "").child(summary(t::show_qr())).child(qr_code(&link)))
        .child(block(t::snippet(), draft.element(&app, &query), "snippet"))
        .child(block(t::iframe(), Draft::iframe(&app, &query, &draft.title()), "iframe"))
        .child(draft.follows_page().then(|| p("soft", t::only_the_script_follows())))
        .child(words)
}
