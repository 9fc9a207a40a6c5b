//! Cards, tables, banners and the other parts that only show something.

use super::{Node, div, el, p, span};
use crate::{
    app::display::{Cell, Ending, Statistic, Status, Table, Tone},
    platform::sound,
};

pub fn card(title: String) -> Node {
    el("section", "card").child(el("h2", "").child(title))
}

pub fn refusal(message: String) -> Node {
    p("refusal", message).role("alert").test_id("error")
}

/// What there is to say of the link that has opened a screen.
pub fn receipt(text: String) -> Node {
    p("notice", text).test_id("receipt")
}

/// A line that explains a first round.
pub fn tip(text: String) -> Node {
    p("tip", text).test_id("tip")
}

pub fn paragraphs(texts: Vec<String>) -> Node {
    div("stack").children(texts.into_iter().map(|text| p("", text)))
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::Good => "good",
        Tone::Bad => "warn",
    }
}

pub fn status_line(Status { title, detail, tone }: Status) -> Node {
    p("", el("b", tone_class(tone)).child(title)).child(" ").child(span("soft", detail))
}

pub fn table(Table { head, rows }: Table) -> Node {
    let heading = |scope, title: String| el("th", "").attr("scope", scope).child(title);
    let cell = |cell| match cell {
        Cell::Text(text, tone) => el("td", tone_class(tone)).child(text),
        Cell::Dot(name) => el("td", "").child(span("mark", "").role("img").label(name)),
    };
    let row = |(title, cells): (String, Vec<Cell>)| {
        el("tr", "").child(heading("row", title)).children(cells.into_iter().map(cell))
    };
    let head = el("tr", "").children(head.into_iter().map(|title| heading("col", title)));
    el("table", "")
        .child(el("thead", "").child(head))
        .child(el("tbody", "").children(rows.into_iter().map(row)))
}

pub fn figure(Statistic { value, caption }: Statistic) -> Node {
    p("figure", el("b", "").child(value)).child(" ").child(span("soft", caption))
}

pub fn figures(all: Vec<Statistic>) -> Node {
    div("figures").children(all.into_iter().map(figure))
}

/// The head of a result screen.
pub fn banner(ending: Ending, title: String) -> Node {
    if ending == Ending::Won {
        sound::cheer();
    }
    quiet_banner(ending, title).class_if("cheer", ending == Ending::Won)
}

/// The same for somebody else's result.
pub fn quiet_banner(ending: Ending, title: String) -> Node {
    el("section", "result")
        .id("result")
        .attr("tabindex", "-1")
        .test_id("result")
        .attr("data-outcome", ending.name())
        .child(el("h2", "").child(title))
}

pub fn menu(items: Vec<Node>) -> Node {
    el("ul", "menu").child(items)
}

pub fn menu_item(link: Node, title: String, caption: String) -> Node {
    el("li", "").child(link.child(el("b", "").child(title)).child(" ").child(span("soft", caption)))
}

/// A screen that scrolls, under a row of buttons that stays.
pub fn aftermath(content: Node, buttons: Node) -> Node {
    div("aftermath").child(content).child(div("dock").child(buttons))
}
