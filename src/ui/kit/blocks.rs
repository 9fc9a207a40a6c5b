//! Cards, tables, banners and the other parts that only show something.

use super::{Child, Node, div, el, p, span};

pub fn card(title: String) -> Node {
    el("section", "card").child(el("h2", "").child(title))
}

pub fn refusal(message: String) -> Node {
    p("refusal", message).role("alert").test_id("error")
}

pub fn paragraphs(texts: Vec<String>) -> Node {
    div("stack").children(texts.into_iter().map(|text| p("", text)))
}

/// A table whose first row and first column are headings.
pub fn table(head: Vec<String>, rows: Vec<Vec<Node>>) -> Node {
    let head = head.into_iter().map(|title| el("th", "").attr("scope", "col").child(title));
    let rows = rows.into_iter().map(|cells| el("tr", "").child(cells));
    el("table", "")
        .child(el("thead", "").child(el("tr", "").children(head)))
        .child(el("tbody", "").children(rows))
}

pub fn row_title(title: impl Child) -> Node {
    el("th", "").attr("scope", "row").child(title)
}

pub fn cell(content: impl Child) -> Node {
    el("td", "").child(content)
}

/// A number with what it counts underneath.
pub fn figure(value: String, caption: String) -> Node {
    p("figure", el("b", "").child(value)).child(" ").child(span("soft", caption))
}

/// The head of a result screen.
pub fn banner(outcome: &str, title: String) -> Node {
    el("section", "result")
        .id("result")
        .attr("tabindex", "-1")
        .test_id("result")
        .attr("data-outcome", outcome)
        .class_if("cheer", outcome == "won")
        .child(el("h2", "").child(title))
}

pub fn menu_item(link: Node, title: String, caption: String) -> Node {
    el("li", "").child(link.child(el("b", "").child(title)).child(" ").child(span("soft", caption)))
}

/// A screen that scrolls, under a row of buttons that stays.
pub fn aftermath(content: Node, buttons: Node) -> Node {
    div("aftermath").child(content).child(div("dock").child(buttons))
}
