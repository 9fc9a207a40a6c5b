//! Bulls and Cows for several people on one device.

use leptos::prelude::*;

use super::{
    guessing::{give_up, report, restart},
    history,
    pad::Pad,
    review::Reviewed,
    rules::rules,
};
use crate::{
    app::{
        bulls::{Names, Notes, Party, PartyPhase, PartySetup, Scoreboard},
        round::Round,
        text as t,
    },
    engine::bulls::{Game, reasoning::Cited},
    ui::{
        frame::frame,
        kit::{
            Node, aftermath, banner, begin_stage, button, card, div, keyed, live, p, span, table,
        },
        session::Session,
        shell::Shell,
    },
};

pub fn screen(shell: Shell, setup: &PartySetup) -> Node {
    let session = Session::<Party>::open(shell, setup);
    // The party and the number of its games whose scoreboard has been seen. A reload shows it again.
    let seen = RwSignal::new((String::new(), 0));
    let place = Memo::new(move |_| {
        let (party, (id, games)) = (session.get(), seen.get());
        let stage = party.stage(if id == party.id() { games } else { 0 });
        (party.id().to_owned(), party.finished().len(), stage)
    });
    let show = move |(id, finished, stage): &(String, usize, PartyPhase)| {
        begin_stage("#result, #entry");
        let party = session.peek();
        let names = shell.store(|store| party.names(store));
        let Some(scoreboard) =
            party.scoreboard(&names).filter(|_| *stage == PartyPhase::Scoreboard)
        else {
            return turn(session, &names, *stage == PartyPhase::Guessing);
        };
        let latest = (id.clone(), *finished);
        let onward = match party.is_over() {
            true => button("go grow", t::play_again(), move || session.restart()),
            false => button("go grow", t::next(), move || seen.set(latest.clone())),
        };
        aftermath(standings(shell, scoreboard), div("row").child(onward.test_id("new-game")))
    };
    frame(
        shell,
        "game",
        t::party(),
        rules(shell),
        div("contents").child(keyed(move || place.get(), show)),
    )
}

/// Setting the secret, or guessing at it.
fn turn(session: Session<Party>, names: &Names, is_guessing: bool) -> Node {
    let (shell, party) = (session.shell, session.peek());
    let submit = move |code| {
        if !is_guessing {
            session.act(|party| _ = party.set_secret(code));
            return Ok(());
        }
        report(
            shell,
            code,
            session.act(|party| party.current_mut().map(|game| game.guess(code))).flatten(),
        )
    };
    let pad = Pad::with_secrecy(shell, party.setup().length, Callback::new(submit), !is_guessing);
    let intro = party.instruction(names);
    shell.announce(intro.clone());
    let turns = live(move || {
        history::scroller(
            shell,
            session.get().current().map_or(&[], Game::turns),
            &Notes::default(),
            Cited::NONE,
            intro.clone(),
        )
    });
    let dock = live(move || pad.dock(if is_guessing { t::guess() } else { t::set_secret() }));
    let resign =
        Callback::new(move |()| _ = session.act(|party| party.current_mut().map(Game::give_up)));
    let top = div("rule row")
        .child(span("soft grow", party.place(names)))
        .child(is_guessing.then(|| give_up(shell, pad, resign)))
        .child((!is_guessing && party.is_begun()).then(|| restart(session)));
    div("table guessing").child(top).child(turns).child(dock)
}

fn standings(shell: Shell, Scoreboard { ending, title, detail, game, scores }: Scoreboard) -> Node {
    let banner = banner(ending, title)
        .data("data-secret", &game.secret())
        .child(history::tiles(game.secret()))
        .child(detail.map(|detail| p("soft", detail)));
    let scores =
        card(t::scoreboard()).class_if("scores", true).test_id("scoreboard").child(table(scores));
    let review = Reviewed::new(shell, game);
    div("review")
        .child(banner)
        .child(div("stack").child(scores).child(review.summary()).child(review.rows()))
        .child(div("stack").child(review.figures()))
}
