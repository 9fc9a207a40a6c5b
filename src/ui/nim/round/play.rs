//! A game of Nim in progress.

use super::hints::PracticeHelp;
use crate::app::nim::{Board, NimRound, guide, play};
use crate::engine::takeaway::Move;
use crate::online::Millis;
use crate::platform::{clock, document};
use crate::ui::{
    embed,
    nim::{
        boards::{ConfirmMove, Picker, RestartButton, Tabletop, play_when_due},
        values::BegunTable,
    },
    prelude::*,
};

#[component]
pub fn NimGame(round: RoundSignal<NimRound>) -> impl IntoView {
    let (records, navigator, announcer) = (use_records(), use_navigator(), use_announcer());
    let thinking = Thinking::start(round);
    let make = move |step: Move| {
        if thinking.act(|round| round.play(step)) == Some(Ok(())) {
            let round = round.peek();
            announcer.say(play::announcement(&round));
            embed::tell_nim_move(round.seated(), play::ending(&round));
        }
    };
    let shows_theory = RwSignal::new(round.peek().setup().theory);
    let board = move || {
        let round = round.read();
        Board { shows_theory: shows_theory.get() && round.is_practice(), ..play::board(&round) }
    };
    let picker = Picker::new(board, make);
    play_when_due(play::BOT_PAUSE, move || round.read().bot_move(), make);
    let risks_streak = Memo::new(move |_| {
        records
            .follow(|store| round.read().risks_streak(store.results_if_read().unwrap_or_default()))
    });
    let back_out = move || records.with(|store| round.peek().back_out(clock::now(), store));
    let undo = move || {
        picker.clear();
        back_out();
        thinking.act(NimRound::undo);
    };
    let restart = move || {
        back_out();
        round.restart();
    };
    let restart_question = move || play::restart_question(&round.read(), risks_streak.get());
    let status = move || play::status(&round.read());
    let message = move || play::message_to_friend(&round.read(), &navigator.visit());
    let confirm = move || view! { <ConfirmMove picker /> };
    let has_second_chances = play::has_second_chances(round.peek().setup());
    view! {
        <Tabletop picker status restart_question aid=move || view! { <Help round picker shows_theory /> }>
            <Show when=move || has_second_chances>
                <Button class="plain undo" enabled=move || round.read().can_undo() repeatable=true on_press=undo>
                    {t::undo()}
                    <ShowLet some=move || play::undo_warning(&round.read(), risks_streak.get()) let:warning>
                        <small>{warning}</small>
                    </ShowLet>
                </Button>
                <RestartButton picker on_confirm=restart />
            </Show>
            <Show when=move || play::is_to_be_sent(&round.read()) fallback=confirm>
                <ShareButton class="go grow" share=message inherits_focus=true />
            </Show>
        </Tabletop>
    }
}

/// The player's table, hints in practice, and tips in a newcomer's first game.
/// An embedded board has its author for tips.
#[component]
fn Help(
    round: RoundSignal<NimRound>,
    picker: Picker,
    shows_theory: RwSignal<bool>,
) -> impl IntoView {
    let (records, is_embedded) = (use_records(), use_navigator().is_embedded());
    let tip = move || {
        let round = round.read();
        let is_due = records
            .follow(|store| store.results_if_read().is_some_and(|all| guide::is_due(&round, all)));
        (is_due && !is_embedded).then(|| match round.is_begun() {
            true => guide::later_tip(&round),
            false => guide::first_tip(&picker.board.read()),
        })
    };
    let has_table = play::allows_table(round.peek().setup());
    view! {
        {has_table.then(|| view! { <BegunTable board=picker.board /> })}
        <Show when=move || round.read().is_practice() fallback=move || view! { <Tip text=tip /> }>
            <PracticeHelp board=picker.board shows_theory />
        </Show>
    }
}

/// Adds the time that the player spends on this screen to the round's thinking time.
#[derive(Clone, Copy)]
struct Thinking {
    round: RoundSignal<NimRound>,
    /// Since when the time is not yet in the round. Empty while the tab is hidden.
    since: StoredValue<Option<Millis>>,
}

impl Thinking {
    fn start(round: RoundSignal<NimRound>) -> Self {
        let thinking = Self { round, since: StoredValue::new(time_if_visible()) };
        on_window(ev::visibilitychange, move |_| _ = thinking.act(|_| ()));
        round.on_leaving(move || _ = thinking.act(|_| ()));
        thinking
    }

    /// Changes the round, after adding the time since the last change.
    fn act<T>(self, change: impl FnOnce(&mut NimRound) -> T) -> Option<T> {
        let spent =
            self.since.get_value().map_or(0, |since| clock::monotonic().saturating_sub(since));
        self.since.set_value(time_if_visible());
        self.round.act(|round| {
            round.add_thinking(spent);
            change(round)
        })
    }
}

fn time_if_visible() -> Option<Millis> {
    (!document::is_hidden()).then(clock::monotonic)
}
