//! Where the link for the class leads: a pupil says who they are.

use crate::app::tasks::{
    NotEntered, Pupil, TaskPosition, TaskSet, TasksLink, erase_all_work, whose_work_goes,
};
use crate::platform::random;
use crate::ui::prelude::*;

#[component]
pub fn SignInScreen(set: TaskSet) -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    let (id, title, tasks, set) = (set.id(), set.name(), set.tasks.len(), StoredValue::new(set));
    let list_of = move |pupil: Pupil| {
        Route::from(TasksLink::Work(set.read_value().write(), pupil.id, TaskPosition::List))
    };
    let field = NodeRef::<html::Input>::new();
    let refusal = RwSignal::new(None);
    let namesake = RwSignal::new(None);
    let forget = move || _ = (refusal.set(None), namesake.set(None));
    let begin = move || {
        let name = field.get().map(|field| field.value()).unwrap_or_default();
        forget();
        match records
            .with(|store| Pupil::enter(&set.read_value(), &name, random::seed().random, store))
        {
            Ok(pupil) => navigator.go(list_of(pupil)),
            Err(NotEntered::Taken(pupil, name)) => namesake.set(Some((pupil, name))),
            Err(NotEntered::Refused(why)) => refusal.set(Some(why)),
        }
    };
    let someone_else = move || {
        namesake.set(None);
        refusal.set(Some(t::choose_another_nickname()));
        focus(field);
    };
    let begin_button =
        move || view! { <Button class="go" test_id="begin" on_press=begin>{t::lets_go()}</Button> };
    let pupils = Memo::new(move |_| records.follow(|store| Pupil::all(id, store)));
    let item = move |(pupil, title)| view! { <MenuItem to=list_of(pupil) title /> };
    let erase = move || {
        records.change(|store| erase_all_work(id, store));
        forget();
    };
    view! {
        <Screen class="narrow task-set" title>
            <div class="stack">
                <Card title=t::who_are_you()>
                    <p>{t::door_help(tasks)}</p>
                    <Field
                        id="nickname"
                        title=t::nickname()
                        node_ref=field
                        on_input=move |_: String| forget()
                        on_enter=begin
                    />
                    <Refusal text=refusal />
                    <IfSome value=move || namesake.get() fallback=begin_button let:namesake>
                        <p role="alert">{move || t::is_that_you(namesake.get().1)}</p>
                        <div class="row">
                            <Button class="plain grow" test_id="not-me" inherits_focus=true on_press=someone_else>
                                {t::that_is_not_me()}
                            </Button>
                            <Link class="plain grow" test_id="its-me" to=move || list_of(namesake.read().0)>
                                {t::that_is_me()}
                            </Link>
                        </div>
                    </IfSome>
                </Card>
                <Show when=move || !pupils.read().is_empty()>
                    <Card title=t::begun_here()>
                        <ul class="menu">{move || pupils.get().into_iter().map(item).collect_view()}</ul>
                        <EraseButton
                            text=t::erase_pupils()
                            warning=move || records.follow(|store| whose_work_goes(id, store))
                            on_confirm=erase
                        />
                    </Card>
                </Show>
            </div>
        </Screen>
    }
}
