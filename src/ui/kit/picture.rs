//! Line drawings and bar charts.

use leptos::{prelude::*, svg};

use super::{Node, attributes::Attributes, div, el, span};

/// SVG paths, each with its class, stretched over their box. The caller gives the text form.
pub fn drawing(width: u32, height: u32, paths: Vec<(&'static str, String)>) -> AnyView {
    let path = |(class, steps): (&str, String)| {
        svg::path()
            .add_any_attr(Attributes::new(vec![("class", class.to_owned()), ("d", steps)]))
            .into_any()
    };
    let frame = vec![
        ("viewBox", format!("0 0 {width} {height}")),
        ("preserveAspectRatio", "none".to_owned()),
        ("aria-hidden", "true".to_owned()),
    ];
    svg::svg()
        .add_any_attr(Attributes::new(frame))
        .child(paths.into_iter().map(path).collect::<Vec<_>>())
        .into_any()
}

/// Upright bars for 1, 2, 3 and so on; the last stands for all that are larger too.
pub fn histogram(counts: &[u32], marked: Option<u32>, describe: fn(String, u32) -> String) -> Node {
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
    let last = counts.len() as u32;
    el("ol", "histogram").children((1..).zip(counts).map(|(value, &count): (u32, _)| {
        let name = format!("{value}{}", if value == last { "+" } else { "" });
        let bar =
            div("column").var("--share", (u64::from(count) * 100 / u64::from(tallest)) as u32);
        el("li", "")
            .class_if("marked", marked.is_some_and(|marked| marked.min(last) == value))
            .attr_if("aria-hidden", "true", count == 0)
            .child(span("unseen", describe(name.clone(), count)))
            .child(span("", (count > 0).then_some(count)).decorative())
            .child(bar)
            .child(span("soft", name).decorative())
    }))
}
