//! Texts with gaps: `{count}` is a value, and `{count|stone|stones}` the form that goes with it.

use std::fmt::{Display, Write};

/// Fills the gaps. `names` is the comma-separated names of `values`.
pub fn fill(template: &str, names: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut gap_and_rest = piece.split('}');
        let mut gap = gap_and_rest.next().unwrap_or_default().split('|');
        let name = gap.next().unwrap_or_default();
        let mut value = String::new();
        if let Some((_, found)) = names.split(',').zip(values).find(|(known, _)| *known == name) {
            // Writing to a string cannot fail.
            let _ = write!(value, "{found}");
        }
        text.push_str(gap.nth(usize::from(value != "1")).unwrap_or(&value));
        text.extend(gap_and_rest);
    }
    text
}

/// Whether the template has text, uses every name, and uses no other. Runs at compile time.
pub const fn is_complete(template: &str, names: &[&str]) -> bool {
    let bytes = template.as_bytes();
    let mut used = 0u32;
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == b'{' {
            let mut name = 0;
            while name < names.len() && !is_gap(bytes.split_at(at + 1).1, names[name].as_bytes()) {
                name += 1;
            }
            used |= 1 << name;
        }
        at += 1;
    }
    !bytes.is_empty() && used == (1 << names.len()) - 1
}

const fn is_gap(text: &[u8], name: &[u8]) -> bool {
    let mut at = 0;
    while at < name.len() && at < text.len() && text[at] == name[at] {
        at += 1;
    }
    at == name.len() && at < text.len() && matches!(text[at], b'}' | b'|')
}
