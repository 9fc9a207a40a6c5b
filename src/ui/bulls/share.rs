//! Passing a finished round on.

use crate::{
    app::{
        bulls::{BullsRound, BullsSetup, Challenge},
        link::Route,
        round::Round,
        typed::joined,
    },
    engine::bulls::{Outcome, Turn},
    ui::{
        daily,
        kit::{Node, share_button},
        shell::Shell,
        text as t,
    },
};

/// A daily result without its digits; or after another solved round, a challenge or the reply to one.
pub fn button(shell: Shell, round: &BullsRound) -> Option<Node> {
    let (game, setup) = (&round.game, round.setup());
    let (digits, guesses) = (game.length().digits(), game.turns().len());
    let is_won = game.outcome() == Some(Outcome::Won);
    if let Some(day) = setup.daily {
        let pegs = |turn: &Turn| {
            let (bulls, cows) = (usize::from(turn.clue.bulls), usize::from(turn.clue.cows));
            ["🟢".repeat(bulls), "🔶".repeat(cows), "▫️".repeat(digits - bulls - cows)].concat()
        };
        let score = if is_won { t::solved_in(guesses) } else { t::gave_up() };
        let name = [t::bulls_and_cows(), t::digits(digits)].join(", ");
        return Some(daily::share(
            shell,
            day,
            name,
            score,
            joined(game.turns().iter().map(pegs), "\n"),
        ));
    }
    if !is_won || setup.practice || shell.is_embedded() {
        return None;
    }
    let mine = BullsSetup::challenged(Challenge { game: game.clone() });
    let link = |setup| shell.public_link(&Route::Bulls(setup));
    Some(match setup.challenge.as_ref().map(|challenge| challenge.game.guesses()) {
        None => share_button(
            "plain grow",
            t::challenge_a_friend(),
            t::challenge_message(guesses, link(mine)),
        ),
        Some(theirs) => {
            // For the sender it opens finished: beside their own round, or alone if they chose the secret.
            let replay = BullsSetup {
                secret: Some(game.secret()),
                guesses: game.guesses(),
                ..BullsSetup::standard(game.length())
            };
            let reply =
                if theirs.is_empty() { replay } else { BullsSetup { guesses: theirs, ..mine } };
            share_button("plain grow", t::send_result(), t::reply_message(link(reply)))
        }
    })
}
