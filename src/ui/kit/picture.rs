//! Line drawings and bar charts.

use leptos::{prelude::*, svg};

use super::{
    Node,
    attributes::{Attributes, TEXT},
    div, el, span,
};
use crate::app::{
    bulls::Bar,
    display::Drawing,
    figure::{Picture, Shape},
};

/// It is stretched over its box. The caller gives the text form.
pub fn drawing(Drawing { width, height, paths }: Drawing) -> AnyView {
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

pub fn diagram(picture: Picture) -> Node {
    let frame = Attributes::new(picture.frame());
    let shape = |Shape { mut attributes, text }| match text {
        Some(text) => {
            attributes.push((TEXT, text));
            svg::text().add_any_attr(Attributes::new(attributes)).into_any()
        }
        None => svg::path().add_any_attr(Attributes::new(attributes)).into_any(),
    };
    let shapes: Vec<_> = picture.shapes.into_iter().map(shape).collect();
    div("diagram").child(svg::svg().add_any_attr(frame).child(shapes).into_any())
}

pub fn histogram(bars: Vec<Bar>) -> Node {
    el("ol", "histogram").children(bars.into_iter().map(
        |Bar { name, rounds, height, is_marked, spoken }| {
            el("li", "")
                .class_if("marked", is_marked)
                .attr_if("aria-hidden", "true", rounds == 0)
                .child(span("unseen", spoken))
                .child(span("", (rounds > 0).then_some(rounds)).decorative())
                .child(div("column").var("--share", height))
                .child(span("soft", name).decorative())
        },
    ))
}
