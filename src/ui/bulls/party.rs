//! Bulls and Cows for several people on one device.

use leptos::prelude::*;

use super::{history, pad::Pad, party_setup::name, play, review};
use crate::{
    app::{
        bulls::{Notes, Party, PartySetup, Refusal},
        round::Round,
        typed::joined,
    },
    engine::bulls::{Game, GuessError, Outcome},
    ui::{
        frame::frame,
        kit::{
            Node, aftermath, banner, begin_stage, button, card, careful_button, cell, div, keyed,
            live, p, row_title, span, table,
        },
        session::Session,
        shell::Shell,
        text as t,
    },
};

pub fn screen(shell: Shell, setup: &PartySetup) -> Node {
    let session = Session::<Party>::open(shell, setup);
    // The party and the number of its games whose scoreboard has been seen. A reload shows it again.
    let seen = RwSignal::new((String::new(), 0));
    let phase = Memo::new(move |_| {
        let party = session.get();
        (party.id().to_owned(), party.finished().len(), party.current().is_some(), seen.get())
    });
    let stage = keyed(
        move || phase.get(),
        move |&(ref id, finished, is_guessing, ref latest_seen)| {
            begin_stage("#result, #entry");
            match is_guessing {
                false
                    if (finished > 0 && *latest_seen != (id.clone(), finished))
                        || session.peek().is_over() =>
                {
                    scoreboard(session, seen)
                }
                _ => turn(session, is_guessing),
            }
        },
    );
    frame(shell, "game", t::party(), super::rules(shell), div("contents").child(stage))
}

/// Setting the secret, or guessing at it.
fn turn(session: Session<Party>, is_guessing: bool) -> Node {
    let (shell, party) = (session.shell, session.peek());
    let index = party.finished().len();
    let (setter, guesser) = (name(shell, party.setter(index)), name(shell, party.guesser(index)));
    let submit = move |code| {
        if !is_guessing {
            session.act(|party| _ = party.set_secret(code));
            return Ok(());
        }
        let turn =
            session.act(|party| party.current_mut().map(|game| play::guess(game, code))).flatten();
        turn.unwrap_or(Err(Refusal::Guess(GuessError::Over))).map(|turn| play::tell(shell, turn))
    };
    let pad = Pad::with_secrecy(shell, party.setup().length, Callback::new(submit), !is_guessing);
    let intro =
        if is_guessing { t::party_guess(&guesser, setter) } else { t::party_set(setter, &guesser) };
    shell.announce(intro.clone());
    let turns = live(move || {
        history::scroller(
            shell,
            session.get().current().map_or(&[], Game::turns),
            &Notes::default(),
            intro.clone(),
        )
    });
    let dock = live(move || {
        let label = if is_guessing { t::guess() } else { t::set_secret() };
        pad.dock(label)
    });
    let round = t::round_of(index as u32 / party.setup().players + 1, party.setup().rounds);
    let place = span("soft grow", if is_guessing { [round, guesser].join(" · ") } else { round });
    let resign =
        Callback::new(move |()| _ = session.act(|party| party.current_mut().map(Game::give_up)));
    let restart = button("quiet", t::restart(), move || session.restart());
    let top = div("rule row")
        .child(place)
        .child(is_guessing.then(|| play::give_up(shell, pad, resign)))
        .child((!is_guessing && index > 0).then_some(restart));
    div("table guessing").child(top).child(turns).child(dock)
}

fn scoreboard(session: Session<Party>, seen: RwSignal<(String, usize)>) -> Node {
    let (shell, party) = (session.shell, session.peek());
    let (finished, is_over) = (party.finished().len(), party.is_over());
    let Some(game) = party.finished().last() else { return div("") };
    let guesser = name(shell, party.guesser(finished - 1));
    let is_won = game.outcome() == Some(Outcome::Won);
    let latest = if is_won {
        t::party_solved(guesser, game.turns().len())
    } else {
        t::party_gave_up(guesser)
    };
    let title = match party.leaders()[..] {
        _ if !is_over => latest.clone(),
        [winner] => t::they_won(name(shell, winner)),
        ref several => {
            t::party_tie(joined(several.iter().map(|&player| name(shell, player)), ", "))
        }
    };
    let banner = banner(if is_won || is_over { "won" } else { "gave-up" }, title)
        .data("data-secret", &game.secret())
        .child(history::tiles(game.secret()))
        .child(is_over.then(|| p("soft", latest)));
    let rows = (0..party.setup().players as usize).map(|player| {
        let scores = party.scores(player);
        vec![
            row_title(name(shell, player)),
            cell(joined(&scores, " + ")),
            cell(scores.iter().sum::<u32>()),
        ]
    });
    let scores = card(t::scoreboard())
        .test_id("scoreboard")
        .child(table(vec![t::name(), t::your_guesses(), t::total()], rows.collect()));
    let onward =
        careful_button("go grow", if is_over { t::play_again() } else { t::next() }, move || {
            seen.set((session.peek().id().to_owned(), finished));
            if is_over {
                session.restart();
            }
        });
    let [rows, summary] = review::view(shell, game);
    let review = div("review")
        .child(banner)
        .child(div("stack").child(scores).child(rows))
        .child(div("stack").child(summary));
    aftermath(review, div("row").child(onward.test_id("new-game")))
}
