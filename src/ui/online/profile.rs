//! The player's name, rating and its history.

use crate::app::online::profile::{self, RatingGraph};
use crate::online::api::{Profile, View};
use crate::ui::prelude::*;

#[component]
pub fn Rating(player: Profile) -> impl IntoView {
    view! { <b class="rating" data-testid="rating" data-value=player.rating>{profile::rating(&player)}</b> }
}

#[component]
pub fn ProfileCard(view: View) -> impl IntoView {
    let history = profile::graph(&view).map(|RatingGraph { highest, lowest, drawing, spoken }| {
        view! {
            <div class="graph history-graph" role="img" aria-label=spoken data-testid="rating-history">
                <span>{highest}</span>
                <span>{lowest}</span>
                <LineDrawing drawing />
            </div>
        }
    });
    view! {
        <section class="card">
            <div class="row">
                <div class="grow"><span class="soft">{t::you_play_as()}</span><h2>{view.me.name.clone()}</h2></div>
                <Rating player=view.me.clone() />
            </div>
            <p class="soft">{profile::standing(&view)}</p>
            {history}
        </section>
    }
}
