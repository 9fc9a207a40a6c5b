//! Text that is written into HTML: the builder's snippets, and the articles.

/// Escapes text for use between tags or in a quoted attribute. Square brackets are escaped too,
/// because WordPress reads them as shortcodes.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' | '>' | '"' | '\'' | '[' | ']' => {
                escaped.push_str(&format!("&#{};", u32::from(character)))
            }
            _ => escaped.push(character),
        }
    }
    escaped
}
