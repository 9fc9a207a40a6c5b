//! Which figure a link opens.

use super::{diagram::DiagramScreen, replay::ReplayScreen};
use crate::app::{
    base::choices::Show,
    figure::{Figure, Marks, Replay, picture_of},
};
use crate::ui::prelude::*;

#[component]
pub fn FigureScreen(figure: Figure) -> impl IntoView {
    let screen = if figure.show == Show::Replay {
        Replay::of(figure).map(|replay| view! { <ReplayScreen replay /> }.into_any())
    } else {
        let marks = Marks { accent: use_navigator().appearance().accent, ..figure.marks };
        picture_of(&figure.subject, &marks)
            .map(|picture| view! { <DiagramScreen picture /> }.into_any())
    };
    screen.unwrap_or_else(|why| view! { <RefusedScreen why /> }.into_any())
}
