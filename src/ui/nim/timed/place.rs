//! The sprint and Blitz as one place. An embedded board stays the one that its author chose.

use crate::app::motif::Motif;
use crate::ui::prelude::*;

pub fn clock_title(own: String) -> String {
    if use_navigator().is_embedded() { own } else { t::against_the_clock() }
}

#[component]
pub fn ClockSwitch(chosen: Route) -> impl IntoView {
    let navigator = use_navigator();
    let option = move |id: &str, to: Route, name: String| {
        let (pressed, on_press) = (to == chosen, move || navigator.replace(to.clone()));
        view! { <SwitchButton id=id.to_owned() pressed on_press>{name}</SwitchButton> }
    };
    (!navigator.is_embedded()).then(|| {
        view! {
            <div class="on-felt clock-place">
                <MotifPicture motif=Motif::Clock />
                <SwitchGroup title=t::against_the_clock()>
                    {option("to-sprint", Route::Page(Page::Sprint), t::sprint())}
                    {option("to-blitz", Route::Blitz, t::blitz())}
                </SwitchGroup>
            </div>
        }
    })
}
