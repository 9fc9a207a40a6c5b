//! The button that picks a move, and the keys or the stepper for moves that cannot be touched.

use web_sys::MouseEvent;

use super::picker::Picker;
use crate::app::nim::{CountControls, PickChange, write_moves};
use crate::engine::takeaway::Move;
use crate::platform::document;
use crate::ui::prelude::*;

#[component]
pub fn Counts(picker: Picker) -> impl IntoView {
    let controls = Memo::new(move |_| picker.board.read().count_controls());
    let groups = move || match controls.get() {
        CountControls::Chips(groups) => Some(groups),
        CountControls::None | CountControls::Stepper => None,
    };
    view! {
        <IfSome value=groups let:groups>
            <div class="counts">
                <Indexed each=move || groups.get() let:group>
                    <div class="chips">
                        <ShowLet some=move || group.get().0 let:name>
                            <span class="soft" aria-hidden="true">{name}</span>
                        </ShowLet>
                        <Indexed each=move || group.get().1 let:chip>
                            <MoveButton picker class="key" step=Memo::new(move |_| chip.read().step)>
                                {move || chip.read().number}
                            </MoveButton>
                        </Indexed>
                    </div>
                </Indexed>
            </div>
        </IfSome>
        <Show when=move || *controls.read() == CountControls::Stepper><Stepper picker /></Show>
    }
}

/// A key, a piece within reach, or a square of the queen's grid.
#[component]
pub fn MoveButton(
    picker: Picker,
    step: Memo<Move>,
    class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // A pick changes neither its words nor whether it is legal, so these are worked out once a move.
    let board = picker.unpicked;
    let is_legal = Memo::new(move |_| board.read().allows(step.get()));
    let is_picked = Memo::new(move |_| picker.picked.get() == Some(step.get()));
    view! {
        <button
            type="button"
            class=class
            aria-label=move || board.read().command(step.get())
            aria-pressed=move || is_picked.get().to_string()
            aria-disabled=move || true_if(!(is_legal.get() && board.read().is_open()))
            data-move=move || is_legal.get().then(|| write_moves(&[step.get()]))
            data-repeats
            on:click=move |click: MouseEvent| picker.press(step.get(), &click)
        >
            {children.map(|children| children())}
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
