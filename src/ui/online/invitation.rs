//! Waiting for somebody: the invitation that is ready to be sent, and how its relays stand.

use super::client::OnlineClient;
use crate::app::{display::Share, online::relay_words};
use crate::online::api::Relay;
use crate::ui::prelude::*;

#[component]
pub fn WaitingCard(
    #[prop(into)] status: Signal<Option<String>>,
    #[prop(default = "lobby-status")] test_id: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="card lounge">
            <div class="row"><div class="pulse" /><p class="grow" role="status" data-testid=test_id>{status}</p></div>
            {children.map(|children| children())}
        </section>
    }
}

#[component]
pub fn InvitationToSend(
    #[prop(into)] link: Signal<String>,
    message: String,
    /// For typing it into a lobby.
    #[prop(optional)]
    code: Option<String>,
) -> impl IntoView {
    let typed = code.clone().map(|text| {
        view! { <Titled title=t::invitation_code()><Selectable text test_id="invitation-code" /></Titled> }
    });
    view! {
        <LinkQrCode link />
        <Titled title=t::link()><Selectable text=link test_id="invitation-link" /></Titled>
        {typed}
        <div class="row">
            {code.map(|text| view! { <CopyButton class="plain" text>{t::copy_code()}</CopyButton> })}
            <ShareButton class="go grow" share=Share { label: t::send_link(), text: message } inherits_focus=true />
        </div>
    }
}

#[component]
pub fn RelayStatuses(client: OnlineClient) -> impl IntoView {
    let relays = Memo::new(move |_| client.with_view(|view| view.relays.clone()));
    let line = |Relay { url, status }| {
        let (status, tone) = relay_words::status(status);
        view! { <li>{url}" · "<span class=tone_class(tone)>{status}</span></li> }
    };
    view! {
        <ShowLet some=relays let:relays>
            <ul class="relays soft" aria-label=t::relays()>{relays.into_iter().map(line).collect_view()}</ul>
        </ShowLet>
    }
}
