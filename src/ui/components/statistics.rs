//! Numbers with their captions, tables and bar charts.

use leptos::{either::Either, prelude::*};

use super::{
    blocks::{Captioned, tone_class},
    button::true_if,
};
use crate::app::{
    bulls::Bar,
    display::{Cell, Statistic, Table},
};

#[component]
pub fn Statistics(
    #[prop(into)] all: Vec<Statistic>,
    /// For the first of them.
    #[prop(optional)]
    mut test_id: Option<&'static str>,
) -> impl IntoView {
    let statistic = move |Statistic { value, caption }| {
        view! { <p class="figure" data-testid=test_id.take()><Captioned title=value caption /></p> }
    };
    view! { <div class="figures">{all.into_iter().map(statistic).collect_view()}</div> }
}

/// One part of a card of statistics, under its own heading.
#[component]
pub fn StatisticsPart(title: String, children: Children) -> impl IntoView {
    view! { <div class="titled records"><h3>{title}</h3>{children()}</div> }
}

#[component]
pub fn DataTable(table: Table) -> impl IntoView {
    let column = |title| view! { <th scope="col">{title}</th> };
    let cell = |cell| match cell {
        Cell::Text(text, tone) => Either::Left(view! { <td class=tone_class(tone)>{text}</td> }),
        Cell::Dot(name) => {
            Either::Right(view! { <td><span class="mark" role="img" aria-label=name /></td> })
        }
    };
    let row = |(title, cells): (String, Vec<Cell>)| {
        view! { <tr><th scope="row">{title}</th>{cells.into_iter().map(cell).collect_view()}</tr> }
    };
    view! {
        <table>
            <thead><tr>{table.head.into_iter().map(column).collect_view()}</tr></thead>
            <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
pub fn Histogram(bars: Vec<Bar>) -> impl IntoView {
    let bar = |Bar { name, rounds, height, is_marked, spoken }| {
        view! {
            <li class:marked=is_marked aria-hidden=true_if(rounds == 0)>
                <span class="unseen">{spoken}</span>
                <span aria-hidden="true">{(rounds > 0).then_some(rounds)}</span>
                <div class="column" style=("--share", height.to_string()) />
                <span class="soft" aria-hidden="true">{name}</span>
            </li>
        }
    };
    view! { <ol class="histogram">{bars.into_iter().map(bar).collect_view()}</ol> }
}
