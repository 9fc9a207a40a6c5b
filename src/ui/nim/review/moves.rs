//! A finished game, move by move: who was winning, and where it tipped.

use super::theory::ExplanationParts;
use crate::app::{
    base::choices::Side,
    nim::{Board, Explanation, MistakeCard, NimReview, Stage, write_rows},
};
use crate::ui::{nim::boards::Felt, prelude::*};

/// The board starts at the move that decided the game.
#[component]
pub fn MoveByMove(review: RwSignal<NimReview>) -> impl IntoView {
    let game = review.read_untracked();
    // How many moves have been made on the board.
    let (moves, shown) = (game.moves(), RwSignal::new(game.decisive_ply()));
    let records = use_records();
    let board = Memo::new(move |_| Board {
        wythoff_view: records.setting(),
        ..review.read_untracked().board(shown.get())
    });
    let verdicts = match game.flawless() {
        Some(_) => Either::Left(view! {
            <Card title=t::never_tipped()>
                <Explaining review is_featured=true>
                    {review.read_untracked().flawless().map(|parts| view! { <ExplanationParts parts /> })}
                </Explaining>
            </Card>
        }),
        None => {
            let cards =
                game.cards().into_iter().map(|card| view! { <Mistake review card shown /> });
            Either::Right(view! { <div class="stack verdicts">{cards.collect_view()}</div> })
        }
    };
    view! {
        <section
            class="card replay"
            aria-label=t::replay()
            data-testid="nim-board"
            data-heaps=game.seated().written_heaps()
            data-rows=write_rows(game.seated().game.position())
            data-turn="over"
        >
            <Felt board is_small=true />
            <div class="row stepper">
                <MoveArrow class="plain icon previous" shown />
                <StatusLine status=move || review.read_untracked().caption(shown.get()) aria_live="polite" />
                <MoveArrow class="plain icon next" shown up_to=moves />
            </div>
            <div class="titled">
                <span class="soft">{t::who_was_winning()}</span>
                <div class="graph" role="img" aria-label=game.graph_summary()>
                    <span>{game.player(Side::You)}</span>
                    <span>{game.player(Side::Opponent)}</span>
                    <LineDrawing drawing=game.graph()>
                        <path class="cursor" d=move || NimReview::cursor(shown.get()) />
                    </LineDrawing>
                </div>
            </div>
        </section>
        {verdicts}
    }
}

#[component]
fn Mistake(
    review: RwSignal<NimReview>,
    card: MistakeCard,
    shown: RwSignal<usize>,
) -> impl IntoView {
    let MistakeCard { ply, title, place, is_end, is_featured, is_always_explained, .. } = card;
    let is_on_board = Memo::new(move |_| shown.get() == ply);
    let why = move || {
        review
            .read_untracked()
            .explanation(ply)
            .map(|explanation| view! { <WhyItLost explanation /> })
    };
    view! {
        <section
            class="card mistake"
            class:featured=is_featured
            data-testid=if is_end { "early-end" } else { "mistake" }
            data-ply=ply + 1
        >
            <div
                class="stack"
                data-testid=is_featured.then_some("turning-point")
                data-ply=is_featured.then_some(ply + 1)
            >
                <div class="row">
                    <h3 class="grow">{title}</h3>
                    <Button class="quiet" pressed=is_on_board on_press=move || shown.set(ply)>{place}</Button>
                </div>
                <Show when=move || is_always_explained || is_on_board.get()>
                    <Explaining review is_featured>{why()}</Explaining>
                </Show>
            </div>
        </section>
    }
}

/// Its children are an explanation, which is built anew when the player asks for the trick. The
/// featured one has the button for that.
#[component]
fn Explaining(
    review: RwSignal<NimReview>,
    is_featured: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let explanation = NodeRef::<html::Div>::new();
    let show_trick = move || {
        focus(explanation);
        review.update(NimReview::show_trick);
    };
    let choice = move |stage: &'static Stage| {
        view! {
            <div class="trick">
                <Link class="plain" to=Route::Stage(stage.name.to_owned()) test_id="find-the-trick">
                    {t::find_it_yourself(stage.title())}
                </Link>
                <Button class="quiet" test_id="show-trick" on_press=show_trick>{t::show_me_the_trick()}</Button>
            </div>
        }
    };
    view! {
        <div class="stack" tabindex="-1" node_ref=explanation>
            <Keyed by=Memo::new(move |_| review.read().unfound_trick) let:stage>
                {children()}
                {stage.filter(|_| is_featured).map(choice)}
            </Keyed>
        </div>
    }
}

#[component]
fn WhyItLost(explanation: Explanation) -> impl IntoView {
    let Explanation { what_happened, wins, reasons } = explanation;
    let win = |(command, leaving)| {
        view! {
            <li><b class="good">{command}</b>" "<span class="soft">{leaving}</span></li>
        }
    };
    let wins = (!wins.is_empty()).then(|| {
        view! {
            <div class="titled">
                <span class="soft">{t::would_have_won()}</span>
                <ul class="wins">{wins.into_iter().map(win).collect_view()}</ul>
            </div>
        }
    });
    view! { <div class="stack"><p>{what_happened}</p>{wins}<ExplanationParts parts=reasons /></div> }
}
