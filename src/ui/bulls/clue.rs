//! A clue in each of the notations.

use crate::{
    app::choices::{Choice, Notation},
    engine::bulls::Clue,
    ui::{
        kit::{Node, span, switch, titled},
        shell::Shell,
        text as t,
    },
};

/// The words for the bulls and for the cows, where there are any to mention.
fn parts(Clue { bulls, cows }: Clue, notation: Notation) -> [Option<String>; 2] {
    let (right_place, wrong_place) = match notation {
        Notation::BullsCows => (t::bulls(bulls), t::cows(cows)),
        Notation::StrikeBall => (t::strikes(bulls), t::balls(cows)),
        Notation::HitBlow => (t::hits(bulls), t::blows(cows)),
        Notation::Letters => return [Some(format!("{bulls}A")), Some(format!("{cows}B"))],
    };
    [(bulls > 0).then_some(right_place), (cows > 0).then_some(wrong_place)]
}

pub fn words(clue: Clue, notation: Notation) -> String {
    match parts(clue, notation) {
        [None, None] if notation == Notation::StrikeBall => t::out(),
        [None, None] => t::miss(),
        [Some(bulls), Some(cows)] => {
            [bulls, cows].join(if notation == Notation::Letters { "" } else { ", " })
        }
        [Some(only), None] | [None, Some(only)] => only,
    }
}

pub fn view(clue: Clue, notation: Notation) -> Node {
    let [bulls, cows] = parts(clue, notation);
    if bulls.is_none() && cows.is_none() {
        return span("clue soft", words(clue, notation));
    }
    let part = |class: &str, count: u8, words: String| {
        let pegs = (0..count).map(|_| span("peg", "")).collect::<Vec<_>>();
        span(class, (notation != Notation::Letters).then_some(pegs)).child(words)
    };
    span("clue", bulls.map(|words| part("bull", clue.bulls, words)))
        .child((notation != Notation::Letters).then_some(" "))
        .child(cows.map(|words| part("cow", clue.cows, words)))
}

/// What the two kinds of clue mean.
pub fn legend(notation: Notation) -> String {
    let (bull, cow) = match notation {
        Notation::Letters => ("A".to_owned(), "B".to_owned()),
        _ => (
            words(Clue { bulls: 1, cows: 0 }, notation),
            words(Clue { bulls: 0, cows: 1 }, notation),
        ),
    };
    t::clue_legend(bull, cow)
}

pub fn notation_switch(shell: Shell) -> Node {
    let name = |notation| match notation {
        Notation::BullsCows => t::notation_bulls_cows(),
        Notation::StrikeBall => t::notation_strike_ball(),
        Notation::HitBlow => t::notation_hit_blow(),
        Notation::Letters => t::notation_letters(),
    };
    let choose = move |notation| shell.choose(notation);
    titled(
        t::notation(),
        switch(t::notation(), Notation::ALL, shell.setting(), name, choose)
            .class_if("paired", true),
    )
}
