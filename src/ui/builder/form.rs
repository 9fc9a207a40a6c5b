//! The form that sets a board up, in the builder and for a task.

use super::controls::{
    ChosenParameter, DraftField, Form, ListedParameter, Parameter, TypedParameter,
};
use crate::app::{
    base::choices::{BoardKind, Opponent, Side},
    builder::{Draft, names, other_boards, stages},
    bulls,
    levels::level_name,
    nim::{values::MOST_SIZE, words},
    settings::language_name,
};
use crate::engine::bulls::Length;
use crate::ui::{bulls::round::FormPicker, nim::round::RuleSwitch, prelude::*};

#[component]
pub fn KindSwitch(options: &'static [BoardKind]) -> impl IntoView {
    let draft = expect_context::<Form>().draft;
    let chosen = move || draft.read().kind;
    let on_choose = move |kind: BoardKind| draft.write().set_kind(kind);
    view! { <Switch class="kinds" title=t::kind_of_board() name=names::kind options chosen on_choose /> }
}

/// What is on the board. Its children go beside the moves.
#[component]
pub fn BoardFields(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let draft = expect_context::<Form>().draft;
    let is_lock = move || draft.read().kind == BoardKind::Lock;
    let form = Memo::new(move |_| draft.read().form());
    let bot_level = || view! { <ChosenParameter title=t::level() name=level_name /> };
    let side_name =
        move |side: Side| words::player(side, draft.read().choice().unwrap_or_default());
    view! {
        <ChosenParameter title=t::show_as() name=names::show />
        <ListedParameter name="stage" title=t::stage() options=stages() />
        <ListedParameter name="other" title=t::which_board() options=move || other_boards(draft.read().get("other")) />
        <Parameter name="mode">
            <RuleSwitch chosen=move || draft.read().rule() on_choose=move |kind| draft.write().set_rule(kind) />
        </Parameter>
        <TypedParameter name="take" title=t::counts_field() />
        <TypedParameter name="heaps" title=move || names::heaps_field(&draft.read()) />
        <TypedParameter name="max" title=t::max_field() />
        <TypedParameter name="up-to" title=t::largest_size_field(MOST_SIZE) />
        <Message class="soft" text=move || draft.read().filled_by_mode() />
        <TypedParameter name="moves" title=move || names::moves_field(&draft.read()) />
        <Parameter name=Length::KEY>
            <FormPicker
                chosen=form
                on_choose=move |form| draft.write().set_form(form)
                may_be_strict=move || !is_lock()
            />
            <Message class="soft" text=move || bulls::form_words::digits_of_pegs(form.get()) />
        </Parameter>
        <TypedParameter name="secret" title=t::secret_field() />
        <TypedParameter name="guesses" title=t::guesses_field() />
        {children.map(|children| children())}
        <ChosenParameter title=t::last_piece() name=words::last />
        <Show when=move || !draft.read().has_form()><ChosenParameter title=t::pieces() name=words::look /></Show>
        <ChosenParameter title=t::opponent() name=words::opponent options=Opponent::PRESENT />
        <Show when=is_lock fallback=bot_level><ChosenParameter title=t::level() name=bulls::level_name /></Show>
        <TypedParameter name="number" title=t::lock_number_field() />
        <TypedParameter name="clues" title=move || if is_lock() { t::own_clues_field() } else { t::clues_field() } />
        <ChosenParameter title=t::who_starts() name=side_name chosen=Draft::opener />
        <ChosenParameter title=t::hints() name=names::practice />
        <ChosenParameter title=t::theory_in_view() name=names::theory />
        <ChosenParameter title=t::chart_field() name=names::chart />
        <Message class="soft" text=move || names::table_note(&draft.read()) />
        <TypedParameter name="move" title=move || names::marked_move_field(&draft.read()) />
        <ChosenParameter title=t::show_columns() name=names::columns />
        <TypedParameter name="out" title=t::out_field() />
    }
}

/// A field for each move of a replay.
#[component]
pub fn CaptionsCard() -> impl IntoView {
    let draft = expect_context::<Form>().draft;
    let titles = Memo::new(move |_| names::caption_titles(&draft.read()));
    view! {
        <Show when=move || !titles.read().is_empty()>
            <Card title=t::captions()>
                <Indexed each=move || titles.get() let:caption>
                    <DraftField name=Draft::caption_name(caption.get_untracked().0) title=move || caption.get().1 />
                </Indexed>
            </Card>
        </Show>
    }
}

#[component]
pub fn LooksCard() -> impl IntoView {
    view! {
        <Card title=t::how_it_looks()>
            <ChosenParameter title=t::language() name=language_name />
            <ChosenParameter title=t::theme() name=names::colours />
            <TypedParameter name="accent" title=t::accent_field() />
            <TypedParameter name="background" title=t::background_field() />
            <TypedParameter name="text" title=t::text_colour_field() />
            <TypedParameter name="radius" title=t::radius_field() />
            <TypedParameter name="title" title=t::title_field() />
        </Card>
    }
}
