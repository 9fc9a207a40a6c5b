//! The settings screen.

use super::data::DataCard;
use crate::app::{
    base::choices::{Lang, Sounds, Theme},
    settings::{language_name, sounds_name, theme_name},
};
use crate::platform::sound::Sound;
use crate::ui::{bulls::round::NotationSwitch, online::RelaySettings, prelude::*};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (records, preferences) = (use_records(), use_preferences());
    let language = move |&lang: &Lang| {
        let id = format!("lang-{}", lang.name());
        let on_press = move || preferences.choose_language(lang);
        view! {
            <SwitchButton id pressed=lang == t::spoken() on_press attr:lang=lang.name()>
                {language_name(lang)}
            </SwitchButton>
        }
    };
    let choose_theme = move |theme: Theme| preferences.choose_theme(theme);
    let sounds = move || records.setting::<Sounds>();
    let choose_sounds = move |sounds: Sounds| {
        records.choose(sounds);
        records.sound(Sound::Clue);
    };
    view! {
        <Screen class="narrow" title=t::settings()>
            <div class="stack">
                <Card title=t::display()>
                    <Titled title=t::language()>
                        <SwitchGroup class="languages" title=t::language()>
                            {Lang::ALL.iter().map(language).collect_view()}
                        </SwitchGroup>
                        <p class="soft">{t::model_translated()}</p>
                    </Titled>
                    <Titled title=t::theme()>
                        <Switch title=t::theme() name=theme_name chosen=preferences.theme() on_choose=choose_theme />
                    </Titled>
                    <Titled title=t::sounds()>
                        <Switch title=t::sounds() name=sounds_name chosen=sounds on_choose=choose_sounds />
                    </Titled>
                    <NotationSwitch />
                </Card>
                <DataCard />
                <RelaySettings />
            </div>
        </Screen>
    }
}
