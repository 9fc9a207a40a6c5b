//! Tables.

use leptos::prelude::*;

use super::text::tone_class;
use crate::app::display::{Cell, Table};

#[component]
pub fn DataTable(table: Table) -> impl IntoView {
    let heading = |title| view! { <th scope="col">{title}</th> };
    let cell = |cell| match cell {
        Cell::Text(text, tone) => view! { <td class=tone_class(tone)>{text}</td> }.into_any(),
        Cell::Dot(name) => {
            view! { <td><span class="mark" role="img" aria-label=name></span></td> }.into_any()
        }
    };
    let row = |(title, cells): (String, Vec<Cell>)| {
        view! {
            <tr>
                <th scope="row">{title}</th>
                {cells.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <thead><tr>{table.head.into_iter().map(heading).collect_view()}</tr></thead>
            <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
