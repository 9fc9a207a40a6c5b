//! The test of one relay, and what it has found.

use super::client::OnlineClient;
use crate::{
    app::{online::relay_words, text as t},
    online::api::Command,
    platform::loader,
    ui::{
        chunk::not_loaded,
        kit::{Node, div, el, live, status_line},
        shell::Shell,
    },
};

pub fn view(shell: Shell, url: &str) -> Node {
    let client = OnlineClient::start(shell);
    client.send(&Command::TestRelay { url: url.to_owned(), site_lead: loader::site_lead() as i64 });
    div("stack").test_id("relay-test").child(live(move || {
        if let Some(failure) = client.failure() {
            return Some(not_loaded("quiet", t::could_not_load(), failure, move || {
                shell.show_again()
            }));
        }
        let test = client.test()?;
        let findings = relay_words::findings(&test)
            .into_iter()
            .map(|line| el("li", "").child(status_line(line)));
        let verdict = status_line(relay_words::verdict(&test)).role("status").test_id("verdict");
        Some(div("stack").child(el("ul", "findings-of-test").children(findings)).child(verdict))
    }))
}
