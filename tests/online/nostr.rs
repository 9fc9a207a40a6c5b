//! Signatures, ids and the parser of what relays say.

use knobel::online::{
    api::Refusal,
    hash::{Bytes32, sha256},
    nostr::{Draft, Frame, Identity, MAX_FRAME_BYTES},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

const PUBLIC: &str = "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9";

fn identity() -> Identity {
    Identity::from_hex(&format!("{:064x}", 3)).unwrap()
}

fn draft(content: &str) -> Draft {
    Draft { kind: 1, tags: vec![vec!["t".into(), "x".into()]], content: content.into() }
}

#[test]
fn signing_matches_the_first_vector_of_bip_340() {
    assert_eq!(identity().key().to_string(), PUBLIC);
    assert_eq!(
        hex::encode_upper(identity().signature(&Bytes32([0; 32])).unwrap()),
        "E907831F80848D1069A5371B402410364BDF1C5F8307B0084C55F1CE2DCA8215\
         25F66A4A85EA8B71E482A74F382D2CE5EBEEE8FDB2172F477DF4900D310536C0"
    );
}

#[test]
fn an_id_is_the_hash_of_the_compact_array() {
    let event = identity().sign(draft("\"ä\"\n/\\"), 17).unwrap();
    let array = format!(r#"[0,"{PUBLIC}",17,1,[["t","x"]],"\"ä\"\n/\\"]"#);
    assert_eq!(event.id, sha256(array.as_bytes()));
}

#[test]
fn answers_are_told_apart_by_their_prefix() {
    for (rest, refusal) in [
        (r#"true,"""#, None),
        ("true", None),
        (r#"false,"duplicate: exists""#, None),
        (r#"false,"mute: no one was listening""#, None),
        (r#"false,"ERROR: rate-limited: slow down""#, Some(Refusal::RateLimited)),
        (r#"false,"blocked: you are noting too fast""#, Some(Refusal::RateLimited)),
        (r#"false,"blocked: no""#, Some(Refusal::Blocked)),
        (r#"false,"auth-required: too many strangers""#, Some(Refusal::AuthRequired)),
        (r#"false,"pow: difficulty 26 is less than 30""#, Some(Refusal::ProofOfWork)),
        (r#"false,"restricted: subscription expired""#, Some(Refusal::Restricted)),
        (r#"false,"invalid: bad signature""#, Some(Refusal::Invalid)),
        (r#"false,"invalid: event creation date is too far off""#, Some(Refusal::WrongClock)),
        (
            r#"false,"rejected: created_at is more than 900 seconds in the future""#,
            Some(Refusal::WrongClock),
        ),
        ("false", Some(Refusal::Fault)),
    ] {
        let frame = Frame::parse(&format!(r#"["OK","",{rest}]"#));
        assert_eq!(frame, Some(Frame::Ok { id: None, refusal }), "{rest}");
    }
}

#[test]
fn a_frame_over_the_limit_is_not_read() {
    let padded = |length| format!("{:length$}", r#"["EOSE","a"]"#);
    assert!(Frame::parse(&padded(MAX_FRAME_BYTES)).is_some());
    assert_eq!(Frame::parse(&padded(MAX_FRAME_BYTES + 1)), None);
}

/// Each part of an event's frame, and what belongs there.
const PARTS: [(&str, &str); 12] = [
    ("/0", "verb"),
    ("/1", "text"),
    ("/2", "event"),
    ("/2/id", "hash"),
    ("/2/pubkey", "hash"),
    ("/2/created_at", "time"),
    ("/2/kind", "kind"),
    ("/2/tags", "tags"),
    ("/2/tags/0", "tag"),
    ("/2/tags/0/1", "text"),
    ("/2/content", "text"),
    ("/2/sig", "signature"),
];

/// Each with the parts that it can stand for. In any other place it must spoil the frame.
const DEBRIS: [(&str, &[&str]); 17] = [
    ("", &["tag"]),
    ("null", &[]),
    ("true", &[]),
    ("-1", &[]),
    ("1.5", &[]),
    ("1e99", &[]),
    ("65535", &["time", "kind"]),
    ("65536", &["time"]),
    (r#""""#, &["text"]),
    (r#""event""#, &["text"]),
    (r#""00ff""#, &["text"]),
    (r#""\ud800""#, &[]),
    ("[]", &["tags", "tag"]),
    ("[[]]", &["tags"]),
    ("[1]", &[]),
    ("{}", &[]),
    ("]", &[]),
];

#[test]
fn json_debris_never_becomes_an_event() {
    let whole = json!(["EVENT", "s", identity().sign(draft("text"), 17).unwrap()]);
    for (pointer, part) in PARTS {
        let mut frame = whole.clone();
        *frame.pointer_mut(pointer).unwrap() = json!("debris");
        for (debris, fits) in DEBRIS {
            let text = frame.to_string().replace(r#""debris""#, debris);
            let is_event = matches!(Frame::parse(&text), Some(Frame::Event { .. }));
            assert_eq!(is_event, fits.contains(&part), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_event_survives_the_trip_and_no_damage_passes_for_genuine(
        content in any::<String>(),
        place in any::<prop::sample::Index>(),
        replacement in "[ -~]{0,2}",
    ) {
        let event = Box::new(identity().sign(draft(&content), 17).unwrap());
        let text = json!(["EVENT", "s", event]).to_string();
        let whole = Frame::Event { subscription: "s".into(), event: event.clone() };
        prop_assert_eq!(Frame::parse(&text), Some(whole));

        let mut damaged: Vec<_> = text.chars().map(String::from).collect();
        *place.get_mut(&mut damaged) = replacement;
        if let Some(Frame::Event { event: read, .. }) = Frame::parse(&damaged.concat()) {
            prop_assert_eq!(read.has_right_id() && read.is_signed(), read == event);
        }
    }
}
