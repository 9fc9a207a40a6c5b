//! QR codes.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Node, div, drawing, refusal};
use crate::app::{display::Drawing, text as t};

/// The white border that scanners need, in modules.
const MARGIN: i32 = 4;

pub fn qr_code(link: &str) -> Node {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return refusal(t::too_long_for_qr());
    };
    let mut modules = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(modules, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = (code.size() + 2 * MARGIN) as u32;
    div("qr").role("img").label(t::qr_code()).test_id("qr").child(drawing(Drawing {
        width: side,
        height: side,
        paths: vec![("modules", modules)],
    }))
}
