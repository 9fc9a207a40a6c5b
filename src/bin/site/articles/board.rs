//! An article's figure: a diagram, or a board's element with the still picture that shows without
//! JavaScript and in print.

use anyhow::{Context, Result, anyhow, bail};
use knobel::{
    app::{
        base::{
            choices::{Ask, Choice, Show},
            form::Form,
            html::escape,
            query::{QueryWriter, decoded},
        },
        bulls::{self, BullsSetup, Lock},
        figure::{Figure, Marks, Picture, Subject, picture_of, sizes_picture},
        nim::{self, NimSetup},
        routes::{Link, Route},
        text as t,
    },
    engine::{
        bulls::{Code, Turn},
        dice,
        takeaway::{Game, Position},
    },
};

/// A diagram is part of the page itself, and loads nothing. `captions` are a replay's.
pub fn render(query: &str, name: &str, captions: &str) -> Result<String> {
    let query = QueryWriter::written(|written| {
        written.append(query);
        written.prose("captions", captions);
    });
    let subject = match Link::parse(&query).route.map_err(|error| anyhow!("{error:?}"))? {
        Route::Nim(setup) => Subject::Nim(setup),
        Route::Bulls(setup) => Subject::Bulls(setup),
        Route::Lock(setup) => Subject::Lock(setup),
        Route::Table(setup) => {
            let blank = sizes_picture(&setup, setup.ask.unwrap_or(Ask::Values), false);
            return Ok(element(&query, name, &drawn(&blank)));
        }
        Route::Figure(figure) => match *figure {
            Figure { show: Show::Diagram, subject, marks, .. } => {
                let picture = picture_of(&subject, &marks).map_err(|why| anyhow!(why))?;
                return Ok(picture.inline());
            }
            replay => replay.subject,
        },
        _ => bail!("it names no game"),
    };
    let still = match subject {
        Subject::Nim(setup) => nim(&setup)?,
        Subject::Bulls(setup) => bulls(&setup)?,
        Subject::Lock(setup) => lock(&Lock::new(&setup).map_err(|why| anyhow!(why))?),
        Subject::Clues(..) => bail!("a replay in an article needs a secret"),
    };
    Ok(element(&query, name, &still))
}

fn element(query: &str, name: &str, still: &str) -> String {
    let query = format!("{query}&lang={}", t::spoken().name());
    let attributes: String = query
        .split('&')
        .filter_map(|parameter| parameter.split_once('='))
        .map(|(name, value)| format!(r#" {name}="{}""#, escape(&decoded(value))))
        .collect();
    let link = format!(r#"<a href="../?{}">{}</a>"#, escape(&query), escape(&t::open_board()));
    let name = escape(name);
    format!(
        r#"<knobel-game{attributes} title="{name}"><div class="still">{still}{link}</div></knobel-game>"#
    )
}

fn drawn(picture: &Picture) -> String {
    format!(r#"<div class="picture">{}</div>"#, picture.inline())
}

fn nim(setup: &NimSetup) -> Result<String> {
    setup.heaps.as_ref().context("drawn heaps have no picture")?;
    let start = setup.draw_start(true, &mut dice(0))?;
    let game = Game::replay(start.clone(), &setup.moves).map_err(|(_, error)| error)?;
    if start.rule().has_rows() {
        let subject = Subject::Nim(NimSetup { moves: Vec::new(), ..setup.clone() });
        let picture = picture_of(&subject, &Marks::default()).map_err(|why| anyhow!(why))?;
        return Ok(format!(
            "{}<p>{}</p>",
            drawn(&picture),
            escape(&nim::words::rule(&start, setup.look))
        ));
    }
    let period = start.rule().terms().max.map(|max| max + 1);
    let heaps: String = start.heaps().iter().map(|&stones| heap(stones, period)).collect();
    let mut still = format!(r#"<div class="picture">{heaps}</div>"#);
    if !setup.moves.is_empty() {
        let positions: Vec<_> = game.positions().map(|position| written(&position)).collect();
        still += &format!("<p>{}</p>", positions.join(" → "));
    }
    Ok(format!("{still}<p>{}</p>", escape(&nim::words::rule(&start, setup.look))))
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

fn bulls(setup: &BullsSetup) -> Result<String> {
    let mut rows = String::new();
    for &guess in &setup.guesses {
        let secret = setup.secret.context("guesses without a secret have no clues")?;
        rows += &row(
            setup.form,
            guess,
            bulls::words::clue(secret.clue(guess), bulls::words::usual_notation()),
        );
    }
    if setup.secret.is_none_or(|secret| !setup.guesses.contains(&secret)) {
        rows += &format!("<li><code>{}</code></li>", "?".repeat(setup.form.rules().places()));
    }
    Ok(picture(setup.form, &rows))
}

fn lock(Lock { setup, clues }: &Lock) -> String {
    let given = |turn: &Turn| row(setup.form, turn.guess, bulls::words::plain_clue(turn.clue));
    picture(setup.form, &clues.turns().iter().map(given).collect::<String>())
}

fn row(form: Form, guess: Code, clue: String) -> String {
    let guess = form.symbols().during(|| bulls::words::code(guess));
    format!("<li><code>{guess}</code> {}</li>", escape(&clue))
}

fn picture(form: Form, rows: &str) -> String {
    let rule = form.symbols().during(|| bulls::form_words::secret(form.rules()));
    format!(r#"<ol class="picture">{rows}</ol><p>{}</p>"#, escape(&rule))
}
