//! What a game in progress shows and says.

use super::{setup::NimSetup, state::NimRound};
use crate::{
    app::{
        base::{
            choices::{Look, Opponent, Side},
            visit::Visit,
        },
        display::{Ending, Share, Status, Tone, sentences},
        levels::level_name,
        nim::{
            boards::board::{Access, Board},
            rule_words::{self, RuleWords},
            words,
        },
        refusals::explain_move,
        round::Round,
        text as t,
    },
    engine::{
        nim::MAX_MOVES,
        takeaway::{AnyRule, MoveError},
    },
};

/// Long enough to see the bot reach for its pieces, in milliseconds.
pub const BOT_PAUSE: u32 = 850;

pub fn title(setup: &NimSetup) -> String {
    match setup.mode.filter(|_| setup.heaps.is_none()) {
        _ if setup.daily.is_some() => t::daily(),
        Some(mode) => words::mode_title(mode),
        None => setup.rule.as_ref().map_or_else(t::nim, |rule| rule_words::title(rule.kind())),
    }
}

/// The paragraphs of the rules dialog.
pub fn rules(setup: &NimSetup) -> Vec<String> {
    let wording = RuleWords::of(setup.rule.as_ref().map(AnyRule::kind).unwrap_or_default());
    let counting = (setup.rule.is_none() && setup.look == Look::Count).then(t::nim_rules_counting);
    [Some((wording.how_to_play)()), counting, Some((wording.controls)())]
        .into_iter()
        .flatten()
        .collect()
}

pub fn opponent(setup: &NimSetup) -> String {
    match setup.opponent {
        Opponent::Bot => t::bot_of_level(level_name(setup.level)),
        other => words::opponent(other),
    }
}

pub fn board(round: &NimRound) -> Board {
    let (shown, access) = (round.bot_move(), Access::open_if(round.awaits_person()));
    let board = Board::new(round.seated().clone(), round.setup().look, access);
    let bot = (round.setup().opponent == Opponent::Bot).then_some(round.setup().level);
    Board { shown, is_lifting: shown.is_some(), bot, ..board }
}

/// Until the first move, it also says what solves the task.
pub fn status_in_task(round: &NimRound) -> Status {
    let mut status = status(round);
    if !round.is_begun() {
        status.detail = format!("{} {}", t::task_game_goal(), status.detail);
    }
    status
}

pub fn status(round: &NimRound) -> Status {
    let (seated, setup) = (round.seated(), round.setup());
    let moves = seated.game.moves().len();
    if moves == MAX_MOVES {
        return Status {
            tone: Tone::Bad,
            ..Status::new(explain_move(MoveError::TooManyMoves), None)
        };
    }
    let turn = match seated.turn() {
        _ if is_to_be_sent(round) => t::post_waiting(),
        turn => turn.map(|side| words::turn(side, setup.opponent)).unwrap_or_default(),
    };
    let spares_player =
        setup.opponent == Opponent::Bot && setup.first.is_none() && seated.opener == Side::Opponent;
    let why_bot_opens = (spares_player && moves < 2).then(t::why_bot_opens);
    let latest = words::latest_move(seated, setup.opponent, setup.look);
    Status::new(turn, Some(sentences([latest, why_bot_opens])))
}

/// What a screen reader hears after a move.
pub fn announcement(round: &NimRound) -> String {
    let (seated, setup) = (round.seated(), round.setup());
    let turn = seated.turn().filter(|_| round.awaits_person());
    sentences([
        words::latest_move(seated, setup.opponent, setup.look),
        winner(round),
        turn.map(|side| words::turn(side, setup.opponent)),
    ])
}

pub fn winner(round: &NimRound) -> Option<String> {
    Some(words::winner(round.seated().winner()?, round.setup().opponent))
}

pub fn ending(round: &NimRound) -> Option<Ending> {
    round.seated().winner().map(|winner| Ending::won_if(winner == Side::You))
}

/// Whether undo and restart are offered. A daily puzzle has only one try.
pub fn has_second_chances(setup: &NimSetup) -> bool {
    setup.daily.is_none()
}

/// Whether the player's table of values is at hand. A friend and a daily puzzle are met without it.
pub fn allows_table(setup: &NimSetup) -> bool {
    setup.opponent == Opponent::Bot && setup.daily.is_none()
}

/// By correspondence: the player has moved, and the link is to go to the friend.
pub fn is_to_be_sent(round: &NimRound) -> bool {
    round.setup().opponent == Opponent::ByLink && round.seated().turn() == Some(Side::Opponent)
}

pub fn message_to_friend(round: &NimRound, visit: &Visit) -> Share {
    Share { label: t::send_link(), text: t::post_message(visit.link(&round.for_friend().query())) }
}

/// The small print on Undo.
pub fn undo_warning(round: &NimRound, risks_streak: bool) -> Option<String> {
    round.is_counted().then(if risks_streak { t::undo_ends_streak } else { t::undo_makes_practice })
}

/// The confirmation before a restart, if there is anything to lose.
pub fn restart_question(round: &NimRound, risks_streak: bool) -> Option<String> {
    let question = [Some(t::restart_again()), risks_streak.then(t::restart_ends_streak)];
    round.is_contested().then(|| sentences(question))
}
