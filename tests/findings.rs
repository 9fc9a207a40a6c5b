//! What the targets in `tests/fuzz` have shown to be wrong.

use knobel::app::routes::{Appearance, Invitation, Link, Route};

/// Links are decoded twice, which once turned a relay's `%2F` into `/`.
#[test]
fn an_invitation_keeps_the_escapes_in_a_relays_address() {
    for relays in ["wss://relay.example/a%41", "wss://relay.example/?key=a%2Fb", "%2525"] {
        let route =
            Route::Online(Invitation { code: "23456789abcd".into(), relays: relays.into() });
        assert_eq!(Link::parse(&route.query(Appearance::default())).route, Ok(route));
    }
}
