//! The place for learning. A phone shows one game at a time, and a wide screen both.

use super::{
    bulls,
    kit::{Node, card, div, el, live, menu, menu_item, p, plain_button},
    menus::{for_a_class, item},
    nim::path,
    places,
    shell::Shell,
};
use crate::app::{
    base::choices::{Choice, Habit, Opponent, Page},
    bulls::BullsSetup,
    nim::{NimSetup, words},
    routes::Route,
    text as t,
};

/// `page` says which game is in front.
pub fn screen(shell: Shell, page: Page) -> Node {
    let tab = |to: Page, name: String| {
        let choose = move |_: &_| shell.replace(Route::Page(to));
        plain_button("")
            .child(name)
            .id(&["tab-", to.name()].concat())
            .pressed(to == page)
            .on_click(choose)
    };
    let tabs = div("switch topics")
        .child(tab(Page::Learn, t::nim()))
        .child(tab(Page::LearnBulls, t::bulls_and_cows()));
    let topic = |its: Page| div("stack").class_if("behind", its != page);
    let nim = topic(Page::Learn).child(path(shell)).child(more_nim(shell));
    let bulls = topic(Page::LearnBulls)
        .child(bulls::locks(shell))
        .child(bulls_course(shell))
        .child(live(move || more_bulls(shell)));
    let content = div("stack")
        .child(tabs)
        .child(div("columns").child(nim).child(bulls))
        .child(for_a_class(shell));
    places::frame(shell, Some(Page::Learn), t::learn(), div(""), content)
}

fn article(name: &str, title: String) -> Node {
    let address = format!("articles/{name}.{}.html", t::spoken().for_articles().name());
    menu_item(el("a", "").attr("href", address), title, t::article_caption())
}

fn more_nim(shell: Shell) -> Node {
    let chosen = shell.store(|store| NimSetup::chosen_against(Opponent::Bot, store));
    let mode = (chosen.mode.map(words::mode_title))
        .or(chosen.rule.as_ref().map(words::rule_title))
        .unwrap_or_else(t::custom);
    let practice = Route::Nim(NimSetup { practice: true, ..chosen });
    card(t::more_nim()).child(menu(vec![
        item(shell, practice, [t::practice(), mode].join(" · "), t::nim_practice_caption()),
        item(shell, Route::Blitz, t::blitz(), t::blitz_caption()),
        item(shell, Route::Page(Page::Sprint), t::sprint(), t::sprint_caption()),
        article("nim", t::nim_article()),
    ]))
}

fn bulls_course(shell: Shell) -> Node {
    let step = |&habit: &Habit| {
        let is_done = shell.store(|store| habit.is_learnt(store));
        let link = shell.anchor("", Route::Habit(habit)).class_if("done", is_done);
        menu_item(link, habit.title(), if is_done { t::lesson_done() } else { String::new() })
    };
    card(t::bulls_course())
        .child(p("soft", t::bulls_course_help()))
        .child(el("ol", "menu steps").children(Habit::ALL.iter().map(step)))
}

fn more_bulls(shell: Shell) -> Node {
    let setup = BullsSetup::standard(shell.setting());
    let title = [t::practice(), t::digits(setup.length.digits())].join(" · ");
    let practice = Route::Bulls(BullsSetup { practice: true, ..setup.clone() });
    card(t::more_bulls()).child(menu(vec![
        item(shell, practice, title, t::bulls_practice_caption()),
        item(shell, Route::Page(Page::Solve), t::clue_solver(), t::clue_solver_caption()),
        item(shell, Route::Reverse(setup), t::computer_guesses(), t::computer_guesses_caption()),
        article("bulls", t::bulls_article()),
    ]))
}
