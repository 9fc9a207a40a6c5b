//! Line drawings, diagrams and QR codes.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::blocks::Refusal;
use crate::app::{display::Drawing, figure::Picture, text as t};

/// The white border that scanners need, in modules.
const QR_MARGIN: i32 = 4;

/// It is stretched over its box, and hidden from screen readers. The caller gives the text form.
#[component]
pub fn LineDrawing(
    drawing: Drawing,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Drawing { width, height, paths } = drawing;
    let paths = paths.into_iter().map(|(class, steps)| view! { <path class=class d=steps /> });
    view! {
        <svg viewBox=format!("0 0 {width} {height}") preserveAspectRatio="none" aria-hidden="true">
            {paths.collect_view()}
            {children.map(|children| children())}
        </svg>
    }
}

/// The markup is the one that the articles and SVG files get, and has all of its text escaped.
#[component]
pub fn Diagram(picture: Picture) -> impl IntoView {
    view! { <div class="diagram" inner_html=picture.inline() /> }
}

#[component]
pub fn LinkQrCode(#[prop(into)] link: Signal<String>) -> impl IntoView {
    view! {
        <ShowLet
            some=move || qr_drawing(&link.read())
            fallback=|| view! { <Refusal text=t::too_long_for_qr() /> }
            let:drawing
        >
            <div class="qr" role="img" aria-label=t::qr_code() data-testid="qr"><LineDrawing drawing /></div>
        </ShowLet>
    }
}

fn qr_drawing(link: &str) -> Option<Drawing> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = all.filter(|&(x, y)| code.get_module(x, y));
    let modules = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QR_MARGIN, y + QR_MARGIN));
    let side = (code.size() + 2 * QR_MARGIN) as u32;
    Some(Drawing { width: side, height: side, paths: vec![("modules", modules.collect())] })
}
