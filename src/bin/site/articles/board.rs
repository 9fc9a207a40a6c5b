//! A live board's element, with the still picture that shows without JavaScript and in print.

use anyhow::{Context, Result, anyhow, bail};
use knobel::{
    app::{
        bulls::BullsSetup,
        choices::Look,
        html::escape,
        link::{Link, Route},
        nim::NimSetup,
    },
    engine::{
        bulls::Clue,
        dice,
        nim::{Game, Last, Position},
    },
};

use super::words::Words;

pub fn render(query: &str, name: &str, words: &Words) -> Result<String> {
    let still = match Link::parse(query).route.map_err(|error| anyhow!("{error:?}"))? {
        Route::Nim(setup) => nim(&setup, words)?,
        Route::Bulls(setup) => bulls(&setup, words)?,
        _ => bail!("it names no game"),
    };
    let query = format!("{query}&lang={}", words.lang);
    let attributes: String = query
        .split('&')
        .filter_map(|parameter| parameter.split_once('='))
        .map(|(name, value)| format!(r#" {name}="{}""#, escape(value)))
        .collect();
    let link = format!(r#"<a href="../?{}">{}</a>"#, escape(&query), words.open_board);
    let name = escape(name);
    Ok(format!(
        r#"<knobel-game{attributes} title="{name}"><div class="still">{still}{link}</div></knobel-game>"#
    ))
}

fn nim(setup: &NimSetup, words: &Words) -> Result<String> {
    setup.heaps.as_ref().context("drawn heaps have no picture")?;
    let start = setup.draw_start(true, &mut dice(0)).map_err(|error| anyhow!("{error:?}"))?;
    let game = Game::replay(start.clone(), &setup.moves).map_err(|error| anyhow!("{error:?}"))?;
    let heaps: String = start.heaps().iter().map(|&stones| heap(stones, start.period())).collect();
    let mut still = format!(r#"<div class="picture">{heaps}</div>"#);
    if !setup.moves.is_empty() {
        let positions: Vec<_> = game.positions().map(|position| written(&position)).collect();
        still += &format!("<p>{}</p>", positions.join(" → "));
    }
    let rules = start.rules();
    let limit = rules.max.map_or_else(|| words.any_number.to_owned(), words.one_to);
    let (action, last) = match setup.look {
        Look::Count => (words.count_on, words.last_number),
        _ => (words.take, words.last_stone),
    };
    let ending = if rules.last == Last::Wins { words.wins } else { words.loses };
    Ok(format!("{still}<p>{action} {limit} · {last} {ending}</p>"))
}

/// Grouped by the period, so that the remainder shows.
fn heap(stones: u32, period: Option<u32>) -> String {
    let all = vec!["<i></i>"; stones as usize];
    let groups: String = all
        .chunks(period.unwrap_or(u32::MAX) as usize)
        .map(|group| format!("<span>{}</span>", group.concat()))
        .collect();
    format!(r#"<div class="heap"><b>{stones}</b><span class="stones">{groups}</span></div>"#)
}

fn written(position: &Position) -> String {
    position.heaps().iter().map(u32::to_string).collect::<Vec<_>>().join("–\u{2060}")
}

fn bulls(setup: &BullsSetup, words: &Words) -> Result<String> {
    let mut rows = String::new();
    for &guess in &setup.guesses {
        let secret = setup.secret.context("guesses without a secret have no clues")?;
        rows += &format!("<li><code>{guess}</code> {}</li>", clue(secret.clue(guess), words));
    }
    let digits = setup.length.digits();
    if setup.secret.is_none_or(|secret| !setup.guesses.contains(&secret)) {
        rows += &format!("<li><code>{}</code></li>", "?".repeat(digits));
    }
    Ok(format!(r#"<ol class="picture">{rows}</ol><p>{}</p>"#, (words.secret_has)(digits)))
}

fn clue(clue: Clue, words: &Words) -> String {
    let parts: Vec<_> = [(clue.bulls, words.bulls), (clue.cows, words.cows)]
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, [one, many])| format!("{count} {}", if count == 1 { one } else { many }))
        .collect();
    if parts.is_empty() { words.miss.to_owned() } else { parts.join(", ") }
}
