//! A pupil's list of tasks, and handing the results in.

use super::at_work::AtWork;
use crate::app::{
    display::Share,
    tasks::{Outcome, ResultCode, TaskPosition, TaskSet, TasksLink, Work},
};
use crate::ui::prelude::*;

#[component]
pub fn WorkScreen(at_work: AtWork, set: TaskSet) -> impl IntoView {
    let title = set.name();
    let tasks =
        move |work: Option<Work>| work.map(|work| view! { <Tasks at_work set=set.clone() work /> });
    view! {
        <Screen class="narrow game task-set" title parent=at_work.sign_in()>
            <Keyed by=Memo::new(move |_| at_work.work()) children=tasks />
        </Screen>
    }
}

#[component]
fn Tasks(at_work: AtWork, set: TaskSet, work: Work) -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    let items = set.tasks.iter().enumerate().map(|(index, task)| {
        let (mark, title, to) = (work.mark(index), task.title(), at_work.route(TaskPosition::Task(index)));
        let caption = if mark.outcome == Outcome::Open { task.detail() } else { mark.words() };
        let class = if mark.outcome == Outcome::Solved { "done" } else { "" };
        view! {
            <li>
                <Link to class test_id="task" attr:data-outcome=mark.outcome.name()><Captioned title caption /></Link>
            </li>
        }
    });
    let (items, next) = (items.collect_view(), work.next_task(0));
    let buttons = move || {
        let next_link = next.map(|task| {
            view! {
                <Link class="go grow" test_id="next-task" to=at_work.route(TaskPosition::Task(task))>
                    {t::task_number(task + 1)}
                </Link>
            }
        });
        let class = if next.is_some() { "plain grow" } else { "go grow" };
        view! { <Link class to=at_work.route(TaskPosition::HandIn)>{t::hand_in()}</Link>{next_link} }
    };
    let erase = move || {
        records.with(|store| at_work.pupil.erase(store));
        navigator.replace(at_work.sign_in());
    };
    view! {
        <Docked buttons>
            <div class="stack">
                <div class="titled">
                    <div class="row">
                        <p class="grow"><Captioned title=work.name.clone() caption=work.progress() /></p>
                        <Link class="quiet" to=at_work.sign_in()>{t::next_pupil()}</Link>
                    </div>
                    <ol class="menu steps">{items}</ol>
                </div>
                <EraseButton text=t::erase_own_work() warning=t::work_of_these_goes(&work.name) on_confirm=erase />
            </div>
        </Docked>
    }
}

/// `title` is the set's.
#[component]
pub fn HandInScreen(at_work: AtWork, title: String) -> impl IntoView {
    let navigator = use_navigator();
    let ways = move |work: Work| {
        let code =
            ResultCode { pupil: at_work.pupil, name: work.name.clone(), marks: work.marks.clone() }
                .write();
        let link = navigator.public_link(&TasksLink::Result(code.clone()).into());
        let share =
            Share { label: t::send_link(), text: t::result_message(&work.name, &title, &link) };
        let title = format!("{}: {}", work.name, work.progress());
        let reminder = work.next_task(0).map(|_| t::hand_in_again());
        view! {
            <div class="stack">
                <Card title>
                    <p>{t::hand_in_help()}</p>
                    <LinkQrCode link />
                    <Selectable class="result-code" test_id="result-code" text=code.clone() />
                    <div class="row">
                        <CopyButton class="plain grow" text=code>{t::copy_code()}</CopyButton>
                        <ShareButton class="go grow" share />
                    </div>
                    <Message class="soft" text=reminder />
                </Card>
                <Link class="plain" to=at_work.sign_in()>{t::next_pupil()}</Link>
            </div>
        }
    };
    view! {
        <Screen class="narrow" title=t::hand_in() parent=at_work.route(TaskPosition::List)>
            <ShowLet some=Memo::new(move |_| at_work.work()) children=ways />
        </Screen>
    }
}
