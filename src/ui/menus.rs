//! The two screens that lead to everything else: learning, and playing with others.

use super::{
    bulls::duel,
    frame::frame,
    kit::{Node, card, div, el, live, menu, menu_item, p},
    nim::path,
    online::Relays,
    shell::Shell,
};
use crate::{
    app::{
        base::{
            choices::{Choice, Habit, Opponent, Page},
            seed::link_id,
        },
        bulls::BullsSetup,
        nim::{NimSetup, words},
        round::Round,
        routes::{Invitation, Route},
        text as t,
        with_friends::unanswered_games,
    },
    platform::random,
};

fn item(shell: Shell, route: Route, title: String, caption: String) -> Node {
    menu_item(shell.anchor("", route), title, caption)
}

pub fn learn(shell: Shell) -> Node {
    let article = |name: &str, title: String| {
        let link = el("a", "")
            .attr("href", format!("articles/{name}.{}.html", t::spoken().for_articles().name()));
        menu_item(link, title, t::article_caption())
    };
    let step = |route, title, is_done| {
        let link = shell.anchor("", route).class_if("done", is_done);
        menu_item(link, title, if is_done { t::lesson_done() } else { String::new() })
    };
    let course = |title, help, steps: Vec<Node>| {
        card(title).child(p("soft", help)).child(el("ol", "menu steps").child(steps))
    };
    let habits = Habit::ALL.iter().map(|&habit| {
        step(Route::Habit(habit), habit.title(), shell.store(|store| habit.is_learnt(store)))
    });
    let bulls_course = course(t::bulls_course(), t::bulls_course_help(), habits.collect());
    let practice = NimSetup {
        practice: true,
        ..shell.store(|store| NimSetup::chosen_against(Opponent::Bot, store))
    };
    let mode = practice
        .mode
        .map(words::mode_title)
        .or(practice.rule.as_ref().map(words::rule_title))
        .unwrap_or_else(t::custom);
    let nim = card(t::nim()).child(menu(vec![
        item(
            shell,
            Route::Nim(practice),
            [t::practice(), mode].join(" · "),
            t::nim_practice_caption(),
        ),
        item(shell, Route::Blitz, t::blitz(), t::blitz_caption()),
        item(shell, Route::Page(Page::Sprint), t::sprint(), t::sprint_caption()),
        article("nim", t::nim_article()),
    ]));
    let setup = BullsSetup::standard(shell.setting());
    let digits = t::digits(setup.length.digits());
    let bulls = card(t::bulls_and_cows()).child(menu(vec![
        item(shell, Route::Page(Page::Lock), t::crack_the_lock(), t::locks_caption()),
        item(
            shell,
            Route::Bulls(BullsSetup { practice: true, ..setup.clone() }),
            [t::practice(), digits].join(" · "),
            t::bulls_practice_caption(),
        ),
        item(shell, Route::Page(Page::Solve), t::clue_solver(), t::clue_solver_caption()),
        item(shell, Route::Reverse(setup), t::computer_guesses(), t::computer_guesses_caption()),
        article("bulls", t::bulls_article()),
    ]));
    frame(
        shell,
        "",
        t::learn(),
        "",
        div("columns")
            .child(div("stack").child(path(shell)).child(nim))
            .child(div("stack").child(bulls_course).child(bulls).child(for_a_class(shell))),
    )
}

fn nim_with(shell: Shell, opponent: Opponent) -> Route {
    let id = (opponent == Opponent::Post).then(|| link_id(&random::seed().id()));
    Route::Nim(NimSetup { id, ..shell.store(|store| NimSetup::chosen_against(opponent, store)) })
}

/// The ways to play an opponent that need no relay.
pub fn without_relay(shell: Shell) -> [Node; 4] {
    [
        item(shell, Route::Page(Page::Duel), t::duel(), t::duel_caption()),
        item(shell, Route::Page(Page::Challenge), t::challenge(), t::challenge_caption()),
        item(shell, nim_with(shell, Opponent::Post), t::by_post(), t::by_post_caption()),
        item(shell, Route::Blitz, t::blitz(), t::blitz_caption()),
    ]
}

pub fn friends(shell: Shell) -> Node {
    let [two_secrets, challenge, by_post, _] = without_relay(shell);
    let unanswered = shell.store(unanswered_games).into_iter().map(|round| {
        let left = words::heaps(round.seated().game.position());
        item(shell, Route::Nim(round.setup().clone()), t::resume(), t::post_unanswered(left))
    });
    let present =
        item(shell, nim_with(shell, Opponent::Friend), t::two_players(), t::two_players_caption());
    // It takes the place of Blitz, so that nothing moves once the relays are known.
    let relays = Relays::load(shell, "");
    let timed = live(move || match relays.may_have_some() {
        true => item(shell, Route::Online(Invitation::default()), t::online(), t::online_caption()),
        false => item(shell, Route::Blitz, t::blitz(), t::blitz_caption()),
    });
    let nim = card(t::nim())
        .child(menu([present, by_post].into_iter().chain(unanswered).collect()).child(timed));
    let party = item(shell, Route::Page(Page::Party), t::party(), t::party_caption());
    let lock = item(shell, Route::Page(Page::SetLock), t::set_a_lock(), t::set_a_lock_caption());
    let bulls = card(t::bulls_and_cows()).child(menu(vec![two_secrets, challenge, party, lock]));
    frame(
        shell,
        "",
        t::with_friends(),
        "",
        div("columns")
            .child(div("stack").child(bulls).child(duel::list(shell)))
            .child(div("stack").child(nim).child(for_a_class(shell))),
    )
}

fn for_a_class(shell: Shell) -> Node {
    card(t::for_a_class()).child(menu(vec![
        item(shell, Route::Page(Page::Tasks), t::task_sets(), t::task_sets_caption()),
        item(shell, Route::Page(Page::Builder), t::builder(), t::builder_caption()),
    ]))
}
