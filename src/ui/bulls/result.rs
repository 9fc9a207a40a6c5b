//! The end of a round of Bulls and Cows.

use super::{BullsSession, history, records, review, share};
use crate::{
    app::{
        bulls::{BullsSetup, BullsStats, Notes},
        choices::Page,
        link::Route,
        round::Round,
    },
    engine::bulls::{Game, Outcome},
    ui::{
        daily,
        kit::{Node, aftermath, banner, card, careful_button, div, el, p},
        online,
        shell::Shell,
        text as t,
    },
};

pub fn outcome_name(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Won { "won" } else { "gave-up" }
}

pub fn view(session: BullsSession) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let (game, setup) = (&round.game, round.setup().clone());
    let (length, guesses) = (game.length(), game.turns().len() as u32);
    let outcome = game.outcome().unwrap_or(Outcome::GaveUp);
    let is_won = outcome == Outcome::Won;
    let stats = shell.store(|store| BullsStats::of(store.results(), length));
    let is_record = stats.solved.iter().filter(|&&other| other <= guesses).count() == 1;
    let standing = match (round.is_counted(), is_won) {
        (false, _) => Some(t::not_counted()),
        (true, true) => is_record.then(t::new_best),
        (true, false) => Some(t::given_up_after(guesses)),
    };
    let banner =
        banner(outcome_name(outcome), if is_won { t::solved_in(guesses) } else { t::secret_was() })
            .data("data-secret", &game.secret())
            .child(history::tiles(game.secret()))
            .child(
                p("soft", standing)
                    .child(" ")
                    .child(setup.daily.map(|_| daily::streak_line(shell))),
            );
    let [rows, summary] = review::view(shell, game);
    let own = (!stats.solved.is_empty() && !shell.is_embedded()).then(|| {
        card(t::your_rounds()).child(records::summary(
            &stats,
            length,
            (is_won && round.is_counted()).then_some(guesses),
        ))
    });
    let others = (is_won && round.is_counted() && !shell.is_embedded()).then(|| {
        match shell.wants_comparison() {
            true => online::comparison(shell, length, guesses),
            false => shell.link("quiet", t::compare(), Route::Page(Page::Compare)),
        }
    });
    let duel = setup
        .challenge
        .as_ref()
        .map(|challenge| &challenge.game)
        .filter(|theirs| !theirs.turns().is_empty());
    let review = div("review")
        .child(banner)
        .child(div("stack").child(duel.map(|theirs| side_by_side(shell, game, theirs))).child(rows))
        .child(div("stack").child(summary).child(own).child(others));
    let buttons = div("row").child(share::button(shell, &round)).child(onward(session, setup));
    aftermath(review, buttons)
}

fn onward(session: BullsSession, setup: BullsSetup) -> Node {
    let shell = session.shell;
    let label = if setup.daily.is_some() { t::todays_puzzles() } else { t::new_round() };
    let button = careful_button("go grow", label, move || match &setup {
        BullsSetup { daily: Some(_), .. } => shell.go(Route::Page(Page::Daily)),
        custom if custom.is_custom() => shell.replace(Route::Bulls(BullsSetup {
            practice: custom.practice,
            ..BullsSetup::standard(custom.length)
        })),
        _ => session.restart(),
    });
    button.test_id("new-game")
}

fn side_by_side(shell: Shell, mine: &Game, theirs: &Game) -> Node {
    let (own, other) = (mine.turns().len(), theirs.turns().len());
    let title = match (mine.outcome(), own.cmp(&other)) {
        (Some(Outcome::Won), std::cmp::Ordering::Less) => t::duel_won(),
        (Some(Outcome::Won), std::cmp::Ordering::Equal) => t::duel_drawn(),
        _ => t::duel_lost(),
    };
    let column = |name: String, game: &Game| {
        let score = if game.outcome() == Some(Outcome::Won) {
            game.turns().len().to_string()
        } else {
            t::gave_up()
        };
        let rows = game
            .turns()
            .iter()
            .map(|&turn| history::line("li", turn, shell.setting(), &Notes::default()));
        div("")
            .child(el("h3", "").child([name, score].join(": ")))
            .child(el("ul", "history").children(rows))
    };
    card(title)
        .test_id("duel")
        .child(div("duel").child(column(t::you(), mine)).child(column(t::friend(), theirs)))
}
