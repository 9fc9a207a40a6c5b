//! The buttons or the stepper that pick a count.

use super::picker::Picker;
use crate::app::nim::{Chip, CountControls, PickChange, write_moves};
use crate::platform::document;
use crate::ui::prelude::*;

#[component]
pub fn Counts(picker: Picker) -> impl IntoView {
    let controls = Memo::new(move |_| picker.board.read().count_controls());
    let groups = move || match controls.get() {
        CountControls::Chips(groups) => Some(groups),
        CountControls::None | CountControls::Stepper => None,
    };
    let rows = move || picker.board.read().start().heaps().len().clamp(3, 5).to_string();
    view! {
        <IfSome value=groups let:groups>
            <div class="counts" style=("--rows", rows)>
                <Indexed each=move || groups.get() let:group>
                    <div class="chips">
                        <ShowLet some=move || group.get().0 let:name>
                            <span class="soft" aria-hidden="true">{name}</span>
                        </ShowLet>
                        <Indexed each=move || group.get().1 let:chip><CountButton picker chip /></Indexed>
                    </div>
                </Indexed>
            </div>
        </IfSome>
        <Show when=move || *controls.read() == CountControls::Stepper><Stepper picker /></Show>
    }
}

#[component]
fn CountButton(picker: Picker, chip: Memo<Chip>) -> impl IntoView {
    let (board, step) = (picker.board, move || chip.read().step);
    // A pick changes neither, so its words are worked out once a move.
    let position = Memo::new(move |_| board.read().position().clone());
    let label = move || position.with(|_| board.read_untracked().command(step()));
    view! {
        <button
            type="button"
            class="key"
            aria-label=label
            aria-pressed=move || (board.read().picked() == Some(step())).to_string()
            aria-disabled=move || true_if(!(chip.read().is_legal && board.read().is_open()))
            data-move=move || chip.read().is_legal.then(|| write_moves(&[step()]))
            data-repeats
            on:click=move |click| picker.press(step(), &click)
        >
            {move || chip.read().number}
        </button>
    }
}

#[component]
fn Stepper(picker: Picker) -> impl IntoView {
    let (board, field) = (picker.board, NodeRef::<html::Input>::new());
    Effect::new(move || {
        let board = board.read();
        let is_being_typed = |field: &_| document::has_focus(field) && board.hand.pick.is_some();
        if let Some(field) = field.get().filter(|field| !is_being_typed(field)) {
            field.set_value(&board.written_count());
        }
    });
    let step = move |sign: &'static str, label: String, change: PickChange| {
        let (enabled, on_press) = (move || board.read().is_open(), move || picker.change(change));
        view! { <Button class="key" label enabled repeatable=true on_press>{sign}</Button> }
    };
    view! {
        <div class="chips">
            {step("−", t::fewer(), PickChange::Fewer)}
            <input
                class="field"
                id="count"
                aria-label=move || board.read().count_prompt()
                placeholder=move || board.read().count_prompt()
                inputmode="numeric"
                autocomplete="off"
                node_ref=field
                on:input:target=move |event| picker.change(board.get().typed_count(&event.target().value()))
                on:keydown=on_enter(move || picker.confirm())
            />
            {step("+", t::more(), PickChange::More)}
        </div>
    }
}
