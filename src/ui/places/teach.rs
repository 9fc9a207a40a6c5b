//! The entry for teachers and authors.

use crate::app::motif::Motif;
use crate::ui::prelude::*;

#[component]
pub fn TeachScreen() -> impl IntoView {
    view! {
        <Screen class="narrow" title=t::for_teachers()>
            <ul class="menu">
                <MenuItem
                    to=Route::Page(Page::Tasks)
                    motif=Motif::Tiles("✓✓?".to_owned())
                    title=t::task_sets()
                    caption=t::task_sets_caption()
                />
                <MenuItem
                    to=Route::Page(Page::Builder)
                    motif=Motif::Queen
                    title=t::builder()
                    caption=t::builder_caption()
                />
                <ArticleItem name="teachers" title=t::teachers_guide() caption=t::teachers_guide_caption() />
            </ul>
        </Screen>
    }
}
