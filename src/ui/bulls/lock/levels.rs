//! Choosing a lock.

use crate::app::bulls::{Lock, LockSetup};
use crate::engine::bulls::{Length, lock::Level};
use crate::ui::{bulls::round::LengthSwitch, prelude::*};

#[component]
pub fn LocksCard() -> impl IntoView {
    let records = use_records();
    let length = move || records.setting::<Length>();
    let item = move |&level: &Level| {
        let length = length();
        let next =
            records.with(|store| Lock::next_shut(LockSetup::numbered(length, level, 1), store));
        let caption = records.with(|store| Lock::caption(length, level, store));
        view! { <MenuItem title=next.name() to=Route::Lock(next) caption /> }
    };
    view! {
        <Card title=t::crack_the_lock()>
            <p class="soft">{t::locks_help()}</p>
            <LengthSwitch chosen=length on_choose=move |length: Length| records.choose(length) />
            <ul class="menu">{move || Level::ALL.iter().map(item).collect_view()}</ul>
        </Card>
    }
}
