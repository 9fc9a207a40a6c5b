//! The page's style sheets: joined into one, and thinned to what the first paint needs.

use std::{collections::HashSet, fs, path::Path};

use anyhow::{Context, Result};

/// The page without its links to style sheets, and their text in order. Their files are removed.
pub fn take_linked(html: &str, folder: &Path) -> Result<(String, String)> {
    let (mut page, mut styles) = (String::new(), String::new());
    for piece in html.split_inclusive('>') {
        let Some((before, _)) = piece.split_once(".css").filter(|_| piece.contains("<link")) else {
            page.push_str(piece);
            continue;
        };
        let name = before.rsplit(['/', '=', '"']).next().context("a style sheet has no name")?;
        let sheet = folder.join(format!("{name}.css"));
        styles.push_str(&fs::read_to_string(&sheet)?);
        fs::remove_file(sheet)?;
    }
    Ok((page, styles))
}

/// The rules that may apply to this markup: those with a selector whose names all occur in it.
pub fn used_by(styles: &str, markup: &str) -> String {
    thin(styles, &names(markup).collect())
}

fn thin(styles: &str, known: &HashSet<&str>) -> String {
    let mut kept = String::new();
    for (head, block) in rules(styles) {
        let block = match head.strip_prefix('@') {
            Some(rule) if rule.starts_with("media") => thin(block, known),
            None if may_apply(head, known) => block.to_owned(),
            _ => continue,
        };
        if !block.is_empty() {
            kept.extend([head, "{", &block, "}"]);
        }
    }
    kept
}

/// Each outermost block, with what stands between it and the last block or comment.
fn rules(styles: &str) -> Vec<(&str, &str)> {
    let (mut rules, mut depth, mut head_start, mut block_start) = (Vec::new(), 0, 0, 0);
    for (at, brace) in styles.match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        if brace == "{" && depth == 1 {
            block_start = at;
        } else if depth == 0 {
            let head = styles[head_start..block_start].rsplit("*/").next().unwrap_or_default();
            rules.push((head.trim(), &styles[block_start + 1..at]));
            head_start = at + 1;
        }
    }
    rules
}

/// Conditions in brackets and pseudo-classes are taken to hold, which errs on the side of keeping.
fn may_apply(selectors: &str, known: &HashSet<&str>) -> bool {
    let (mut required, mut depth, mut in_pseudo) = (String::new(), 0, false);
    for letter in selectors.chars() {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        in_pseudo = letter == ':' || in_pseudo && is_in_name(letter);
        if depth == 0 && !in_pseudo {
            required.push(letter);
        }
    }
    required.split(',').any(|selector| names(selector).all(|name| known.contains(name)))
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_name(letter)).filter(|name| !name.is_empty())
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '-'
}

#[cfg(test)]
mod tests {
    use super::used_by;

    #[test]
    fn only_rules_that_may_apply_are_kept() {
        let kept = ":root{a:b}.card:not(.x,.y)::before{a:b}.gone,p>.card[data-x]{a:b}";
        let dropped = "/* p */.card .gone{a:b}table:hover{a:b}@keyframes card{from{a:b}}@media print{.gone{a:b}}";
        let styles = format!("{kept}{dropped}@media (width>1px){{.gone{{a:b}}p{{a:b}}}}");
        assert_eq!(
            used_by(&styles, "<p class=card>"),
            format!("{kept}@media (width>1px){{p{{a:b}}}}")
        );
    }
}
