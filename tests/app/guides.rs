//! What a first round says, and the offer to continue a round.

use knobel::app::{
    base::choices::Lang, bulls, home::Feature, nim, text::speak, under_way::UnderWay,
};

use crate::device::{self, *};

#[test]
fn each_game_is_explained_until_one_round_of_it_is_finished() {
    let tab = &mut Device::default().tab();
    let (game, mut round) = (device::nim("mode=21", tab), device::bulls("digits=3", tab));
    assert!(bulls::guide::is_due(&round, tab.results()));
    guess_secret(&mut round, tab);
    assert!(!bulls::guide::is_due(&device::bulls("digits=4", tab), tab.results()));
    assert!(nim::guide::is_due(&game, tab.results()));
    for unusual in ["mode=21&last=loses", "mode=21&look=count", "mode=21&vs=friend", "heaps=3"] {
        assert!(!nim::guide::is_due(&device::nim(unusual, tab), &[]), "{unusual}");
    }
}

#[test]
fn the_first_clues_are_put_into_plain_words() {
    speak(Lang::En);
    let tip = |guesses: &str| {
        let round =
            device::bulls(&format!("secret=072&guesses={guesses}"), &mut Device::default().tab());
        bulls::guide::tip(round.game.turns()).unwrap()
    };
    assert!(tip("345").starts_with("No digit of 345 is in the secret."));
    assert!(tip("345,021").contains("021: one right, in its place; one right, but elsewhere."));
    assert!(tip("345,021,689,123").contains("cross it out"));
}

#[test]
fn rounds_are_offered_from_the_latest_until_they_end() {
    let tab = &mut Device::default().tab();
    for (query, is_under_way) in [("a", true), ("b", true), ("c", true), ("b", false), ("a", true)]
    {
        UnderWay::note(query, is_under_way, tab);
    }
    assert_eq!(UnderWay::saved(tab).0, ["a", "c"]);
}

#[test]
fn a_round_under_way_is_named_in_the_language_of_the_day() {
    let device = Device::default();
    let first_version = r#"{"v":1,"data":"game=bulls&digits=3\t3 digits\nview=lock&daily=2026-03-28\tCrack the lock\n"}"#;
    device.put("knobel:device:under-way", first_version);
    speak(Lang::De);
    let tab = &mut device.tab();
    let named = [(); 2].map(|()| {
        let Feature { title, caption, .. } = Feature::next_step(seed().today, seed().now, tab);
        UnderWay::note("game=bulls&digits=3", false, tab);
        format!("{title}: {caption}")
    });
    assert_eq!(named, ["3 Ziffern: So, wie du aufgehört hast", "Knack das Schloss: 28. März 2026"]);
}
