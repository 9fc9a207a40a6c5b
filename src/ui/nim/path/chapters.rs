//! The path's chapters and stages, as a list.

use crate::app::nim::{Path, PathChapter, PathStep};
use crate::ui::prelude::*;

#[component]
pub fn PathCard() -> impl IntoView {
    let chapters = use_records().with(Path::of).chapters;
    view! {
        <Card title=t::nim_path() test_id="path">
            <p class="soft">{t::path_help()}</p>
            {chapters.into_iter().map(|chapter| view! { <Chapter chapter /> }).collect_view()}
        </Card>
    }
}

#[component]
fn Chapter(chapter: PathChapter) -> impl IntoView {
    let PathChapter { title, progress, steps } = chapter;
    let is_current = steps.iter().any(|step| step.is_next);
    let stage = |PathStep { name, title, caption, is_passed, is_next }| {
        view! {
            <li>
                <Link
                    to=Route::Stage(name.to_owned())
                    class=if is_passed { "done" } else { "" }
                    attr:aria-current=is_next.then_some("step")
                    attr:data-stage=name
                >
                    <Captioned title caption />
                </Link>
            </li>
        }
    };
    view! {
        <details class="chapter" open=is_current>
            <summary><b class="grow">{title}</b>" "<span class="soft">{progress}</span></summary>
            <ol class="menu steps">{steps.into_iter().map(stage).collect_view()}</ol>
        </details>
    }
}
