//! Cases, drawn as rows of tiles.

use crate::app::bulls::{CaseTable, CaseTiles, CasesLeft, TableRow, Tile};
use crate::ui::prelude::*;

/// The secrets that are left, under the question that parts them.
#[component]
pub fn CasesView(cases: CasesLeft) -> impl IntoView {
    let (lead, question, caption) =
        (cases.lead.clone(), cases.table.question.clone(), cases.caption());
    view! {
        <div class="stack cases-left">
            <p><Worded text=lead.unwrap_or_default() />" "<b><Worded text=question /></b></p>
            <div class="card"><CaseGrid table=cases.table.clone() cases test_id="case" /></div>
            <p class="soft">{caption}</p>
        </div>
    }
}

#[component]
pub fn CaseGrid(
    table: CaseTable,
    /// With these, a coarse case opens on a tap.
    #[prop(optional)]
    cases: Option<CasesLeft>,
    /// That of each case.
    #[prop(optional)]
    test_id: Option<&'static str>,
) -> AnyView {
    let (has_columns, cases) = (table.columns.is_some(), StoredValue::new(cases));
    let head = table.columns.map(|headings| {
        let headings = headings.map(|text| view! { <th scope="col"><Worded text /></th> });
        view! { <thead><tr><td />{headings}</tr></thead> }
    });
    let is_solved = table.rows.iter().any(|row| row.objection.is_some());
    let row = |row| view! { <CaseRow row has_columns is_solved cases test_id /> };
    view! {
        <table class="cases" class:in-columns=has_columns>
            {head}
            <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

#[component]
fn CaseRow(
    row: TableRow,
    has_columns: bool,
    /// Whether any row of its table is crossed out.
    is_solved: bool,
    cases: StoredValue<Option<CasesLeft>>,
    test_id: Option<&'static str>,
) -> impl IntoView {
    let count = row
        .count()
        .map(|count| view! { <span class="soft count">{t::secrets_in_case(count)}</span> });
    let TableRow { label, cases: own, objection, parts } = row;
    let coarse = own.iter().find(|case| case.is_coarse && cases.read_value().is_some()).cloned();
    let is_open = RwSignal::new(false);
    let bare_note = (is_solved && own.is_empty() && objection.is_none()).then(t::case_stays_open);
    let drawn = own.into_iter().map(|case| view! { <CaseView case nostrip:test_id=test_id /> });
    let is_crossed_out = objection.is_some();
    let cells = match coarse {
        _ if has_columns => drawn.map(|case| view! { <td>{case}</td> }).collect_view().into_any(),
        Some(_) => view! {
            <td>
                <button
                    type="button"
                    class="coarse"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| is_open.set(!is_open.get())
                >
                    {drawn.collect_view()}" "{count}
                </button>
            </td>
        }
        .into_any(),
        None => view! {
            <td><div class="exact"><div>{drawn.collect_view()}" "<Message class="objection" text=objection /><Message class="soft" text=bare_note /></div>{count}</div></td>
        }
        .into_any(),
    };
    let finer = move || {
        let finer =
            cases.read_value().as_ref()?.opened(coarse.as_ref().filter(|_| is_open.get())?)?;
        Some(view! { <FinerRow table=finer.table.clone() cases=finer /> })
    };
    let parts = parts.map(|table| view! { <FinerRow table /> });
    let heading = match label.is_empty() {
        true => Either::Left(view! { <td /> }),
        false => Either::Right(view! { <th scope="row"><Worded text=label /></th> }),
    };
    view! { <tr class:crossed-out=is_crossed_out>{heading}{cells}</tr>{finer}{parts} }
}

#[component]
fn FinerRow(table: CaseTable, #[prop(optional)] cases: Option<CasesLeft>) -> impl IntoView {
    let (question, test_id) = (table.question.clone(), cases.is_some().then_some("finer-case"));
    view! {
        <tr class="finer">
            <td colspan="2">
                <p><b><Worded text=question /></b></p>
                <CaseGrid table nostrip:cases=cases nostrip:test_id=test_id />
            </td>
        </tr>
    }
}

#[component]
pub fn CaseView(case: CaseTiles, #[prop(optional)] test_id: Option<&'static str>) -> impl IntoView {
    let tile = |Tile { symbols, is_marked }| {
        let count = symbols.len();
        // Up to three stand in one line, and more in two.
        let across = if count <= 3 { count.max(1) } else { count.div_ceil(2) };
        let symbols = symbols.into_iter().map(|text| view! { <span><Worded text /></span> });
        view! { <span class:several={count != 1} class:marked=is_marked style=("--across", across.to_string())>{symbols.collect_view()}</span> }
    };
    view! {
        <span
            class="case"
            role="img"
            aria-label=case.spoken
            data-testid=test_id
            data-pattern=case.pattern.to_string()
            data-count=test_id.map(|_| case.secrets.len())
        >
            {case.tiles.into_iter().map(tile).collect_view()}
        </span>
    }
}
