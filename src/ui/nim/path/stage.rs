//! A stage of the path: the game with its notes and hints, and then its result.

use super::notes::StageNotes;
use crate::app::{
    display::Ending,
    nim::{SeatedGame, Stage, StageResult, StageRound, play::BOT_PAUSE},
    onward::Offer,
};
use crate::engine::nim::Level;
use crate::ui::{
    embed,
    nim::{
        boards::{BotParting, ConfirmMove, Picker, RestartButton, Tabletop, play_when_due},
        review::{ExplanationParts, ReviewWithRetries},
        round::{CountedHints, NimRules},
        values::{TableSignal, Workbench},
    },
    prelude::*,
};

#[component]
pub fn StageScreen(name: String) -> impl IntoView {
    let Some(stage) = Stage::named(&name) else {
        let way_on = (Route::Page(Page::Learn), t::path());
        return Either::Left(view! { <RefusedScreen why=t::no_such_stage() way_on /> });
    };
    let round = RoundSignal::<StageRound>::open(&stage);
    Either::Right(view! {
        <Screen class="game" title=stage.title() tools=move || view! { <StageTools round /> }>
            <UntilOver phase=round.phase result=move || view! { <StageOutcome round /> }><StageGame round /></UntilOver>
        </Screen>
    })
}

#[component]
pub fn StageTools(round: RoundSignal<StageRound>) -> impl IntoView {
    view! {
        <span class="soft" data-testid="stage-progress">{move || round.read().progress()}</span>
        <NimRules setup=round.peek().setup().setup() aim=t::stage_aim() />
    }
}

/// With `counted` it is a task.
#[component]
pub fn StageGame(
    round: RoundSignal<StageRound>,
    #[prop(optional)] counted: Option<CountedHints>,
) -> impl IntoView {
    let (stage, is_begun) = (*round.peek().setup(), round.peek().is_begun());
    let table = stage.table().map(TableSignal::open);
    let is_due = |it: &TableSignal| {
        stage.begins_with_table() && !is_begun && !it.table.read_untracked().is_finished()
    };
    let first = RwSignal::new(table.filter(is_due).is_some());
    let show = move |shows_table: bool| match table.filter(|_| shows_table) {
        Some(signal) => {
            let play = move || first.set(false);
            let when_finished = move || view! { <OnwardButton text=t::to_the_game() test_id="play-with-table" on_press=play /> };
            let while_open = move || view! { <Button class="quiet" test_id="to-the-game" on_press=play>{t::to_the_game()}</Button> };
            Either::Left(view! { <Workbench signal when_finished while_open /> })
        }
        None => Either::Right(view! { <StageBoard round table counted /> }),
    };
    view! { <Keyed by=first children=show /> }
}

#[component]
fn StageBoard(
    round: RoundSignal<StageRound>,
    table: Option<TableSignal>,
    counted: Option<CountedHints>,
) -> impl IntoView {
    // In an experiment the player moves for both sides, on a copy of the game.
    let (announcer, experiment) = (use_announcer(), RwSignal::new(None::<SeatedGame>));
    let make = move |step| {
        if round.act(|round| round.play(step)) == Some(Ok(())) {
            let round = round.peek();
            announcer.say(round.status().spoken());
            embed::tell_nim_move(
                round.seated(),
                round.is_over().then(|| Ending::won_if(round.is_won())),
            );
        }
    };
    let board = move || {
        experiment.get().map_or_else(|| round.read().board(), |it| round.read().trial_board(it))
    };
    let picker = Picker::new(board, move |step| match experiment.get() {
        Some(mut tried) => {
            _ = tried.game.play(step);
            announcer.say(round.peek().trial_status(&tried).title);
            experiment.set(Some(tried));
        }
        None => make(step),
    });
    // A memo, so that a mark on the notes does not start the bot's pause again.
    let due = Memo::new(move |_| round.read().bot_move().map(|step| (step, round.read().played())));
    play_when_due(BOT_PAUSE, move || Some(due.get()?.0), make);
    let status = move || {
        experiment.get().map_or_else(|| round.read().status(), |it| round.read().trial_status(&it))
    };
    let aid = move || view! { <StageNotes round board=picker.board experiment table counted /> };
    let tried_moves = move || experiment.get().map_or(0, |tried| tried.game.moves().len());
    let undo = move || {
        experiment.set(experiment.get().map(|it| it.rewound(tried_moves().saturating_sub(1))))
    };
    let bot_begins = move || {
        let enabled = move || round.read().is_choosing();
        let on_press = move || _ = round.act(StageRound::let_bot_begin);
        view! { <Button class="plain" test_id="bot-begins" enabled on_press>{t::bot_begins()}</Button> }
    };
    view! {
        <div class="contents stage">
            <Tabletop picker status restart_question=move || round.read().restart_question() aid>
                <Show when=move || experiment.read().is_some() fallback=bot_begins>
                    <Button class="plain" enabled=move || tried_moves() != 0 repeatable=true on_press=undo>
                        {t::undo()}
                    </Button>
                </Show>
                <RestartButton picker label=t::fresh_start() on_confirm=move || round.restart() />
                <ConfirmMove picker />
            </Tabletop>
        </div>
    }
}

#[component]
fn StageOutcome(round: RoundSignal<StageRound>) -> impl IntoView {
    let navigator = use_navigator();
    let result = use_records().with(|store| StageResult::of(&round.peek(), store))?;
    let review = result.review.clone();
    let offers_same_again = result.offers_same_again;
    let result = StoredValue::new(result);
    let go_on = move || {
        let to_stage = |stage: &Stage| Route::Stage(stage.name.to_owned());
        navigator.take_step(result.get_value().next_step.1, to_stage, || round.restart());
    };
    let buttons = move || {
        view! {
            <Show when=move || offers_same_again>
                <Button class="plain" on_press=move || round.restart()>{t::again()}</Button>
            </Show>
            <Button class="go grow" test_id="new-game" on_press=go_on>{result.get_value().next_step.0}</Button>
        }
    };
    let offer = use_records().with(|store| Offer::after_stage(&round.peek(), store));
    let banner = move || view! { <StageBanner result=result.get_value() /> };
    Some(view! { <ReviewWithRetries review offer banner buttons /> })
}

#[component]
pub fn StageBanner(result: StageResult) -> impl IntoView {
    let StageResult { ending, title, standing, discovery, .. } = result;
    view! {
        <Banner ending title>
            <p class="soft">{standing}</p>
            <BotParting level=Level::Hard has_won=ending == Ending::Lost />
            {discovery.map(|(title, parts)| view! {
                <Card class="discovery" test_id="discovery" title><ExplanationParts parts /></Card>
            })}
        </Banner>
    }
}
