//! The settings screen.

use leptos::prelude::*;

use super::backup::Backup;
use crate::{
    app::{base::choices::Theme, text as t},
    ui::{
        bulls::NotationSwitch,
        components::{Card, Frame, LanguageChange, LanguageFailure, Switch, Titled},
        context::use_navigator,
        online::RelaySettings,
    },
};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (navigator, change) = (use_navigator(), LanguageChange::new());
    view! {
        <Frame class="narrow" title=t::settings()>
            <div class="stack">
                <Card title=t::display()>
                    <Titled title=t::language()>
                        <Switch
                            title=t::language()
                            name=|lang| t::own_name(lang).to_owned()
                            chosen=t::spoken
                            on_choose=move |lang| change.to(lang)
                        />
                    </Titled>
                    <LanguageFailure change />
                    <Titled title=t::theme()>
                        <Switch
                            title=t::theme()
                            name=theme_name
                            chosen=move || navigator.theme()
                            on_choose=move |theme| navigator.choose_theme(theme)
                        />
                    </Titled>
                    <NotationSwitch />
                </Card>
                <Backup />
                <RelaySettings />
            </div>
        </Frame>
    }
}

pub fn theme_name(theme: Theme) -> String {
    match theme {
        Theme::System => t::theme_system(),
        Theme::Light => t::theme_light(),
        Theme::Dark => t::theme_dark(),
    }
}
