//! The end of a round of Bulls and Cows.

use super::{BullsSession, history, records};
use crate::{
    app::{
        bulls::{BullsSetup, BullsStats},
        link::Route,
        round::Round,
    },
    engine::bulls::Outcome,
    ui::{
        kit::{Node, card, careful_button, div, el, live, p, span},
        text as t,
    },
};

pub fn view(session: BullsSession) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let game = round.game.clone();
    let (length, guesses) = (game.length(), game.turns().len() as u32);
    let is_won = game.outcome() == Some(Outcome::Won);
    let stats = shell.store(|store| BullsStats::of(store.results(), length));
    let is_record = stats.solved.iter().filter(|&&other| other <= guesses).count() == 1;
    let standing = match (round.is_counted(), is_won) {
        (false, _) => Some(t::not_counted()),
        (true, true) => is_record.then(t::new_best),
        (true, false) => Some(t::given_up_after(guesses)),
    };
    let secret = game.secret();
    let digits = secret.digits().iter().map(|&digit| span("slot", u32::from(digit)));
    let banner = el("section", "result")
        .id("result")
        .attr("tabindex", "-1")
        .test_id("result")
        .attr("data-outcome", if is_won { "won" } else { "gave-up" })
        .data("data-secret", &secret)
        .class_if("cheer", is_won)
        .child(el("h2", "").child(if is_won { t::solved_in(guesses) } else { t::secret_was() }))
        .child(div("slots").children(digits))
        .child(standing.map(|text| p("soft", text)));
    let summary = round
        .is_counted()
        .then(|| card(t::your_rounds()).child(records::summary(&stats, is_won.then_some(guesses))));
    let turns = live(move || {
        (guesses > 0).then(|| history::list(game.turns(), shell.setting(), &Default::default()))
    });
    let again =
        careful_button("go grow", t::new_round(), move || match round.setup().is_custom() {
            true => shell.replace(Route::Bulls(BullsSetup::standard(length))),
            false => session.restart(),
        });
    let review = div("review").child(banner).child(turns).child(summary);
    div("aftermath")
        .child(review)
        .child(div("dock").child(div("row").child(again.test_id("new-game"))))
}
