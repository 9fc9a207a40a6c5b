//! Line drawings and QR codes.

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use super::blocks::Refusal;
use crate::app::{display::Drawing, text as t};

/// The white border that scanners need, in modules.
const QR_MARGIN: i32 = 4;

/// A drawing, stretched over its box, on top of the children. The caller gives the text form.
#[component]
pub fn Picture(drawing: Drawing, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let path = |(class, steps)| view! { <path class=class d=steps /> };
    view! {
        <svg viewBox=format!("0 0 {} {}", drawing.width, drawing.height) preserveAspectRatio="none" aria-hidden="true">
            {children.map(|children| children())}
            {drawing.paths.into_iter().map(path).collect_view()}
        </svg>
    }
}

#[component]
pub fn QrCode(link: String) -> impl IntoView {
    let Ok(code) = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return view! { <Refusal message=t::too_long_for_qr() /> }.into_any();
    };
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = places.filter(|&(x, y)| code.get_module(x, y));
    let modules =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QR_MARGIN, y + QR_MARGIN)).collect();
    let side = (code.size() + 2 * QR_MARGIN) as u32;
    let drawing = Drawing { width: side, height: side, paths: vec![("modules", modules)] };
    view! {
        <div class="qr" role="img" aria-label=t::qr_code() data-testid="qr">
            <Picture drawing />
        </div>
    }
    .into_any()
}
