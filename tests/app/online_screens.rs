//! What the screens of online play say.

use knobel::{
    app::{
        base::choices::Lang,
        display::Ending,
        online::{Consent, OWN_RELAYS, RelayList, game},
        text::speak,
    },
    online::api::{Clock, EarlierGame, EndCause, Match, Outcome, Profile, Rematch, Settlement},
};

use crate::device::*;

fn rated_game(outcome: Option<Outcome>) -> Match {
    speak(Lang::En);
    Match {
        id: "ab".into(),
        opponent: Profile { name: "Tango Panda 427".into(), rating: 1500, provisional: true },
        heaps: vec![5],
        max: Some(3),
        misere: false,
        i_start: false,
        moves: vec![(0, 1)],
        my_clock: Clock::RunsOutAt(60_000),
        their_clock: Clock::Stopped(59_000),
        can_abort: true,
        at_risk_from: None,
        silence_ends_at: None,
        my_rematch: Rematch::Undecided,
        their_rematch: Rematch::Undecided,
        outcome,
    }
}

#[test]
fn a_running_game_says_whose_move_it_is_and_shows_tenths_in_time_trouble() {
    let running = rated_game(None);
    assert_eq!(
        game::announcement(&game::seated(&running).unwrap()),
        "Your opponent took 1. Your move."
    );
    let faces = [500, 50_000, 50_050, 61_000].map(|now| game::clock(running.my_clock, now).text);
    assert_eq!(faces, ["1:00", "0:10", "9.9", "0.0"]);
}

#[test]
fn a_result_names_the_winner_the_reason_and_what_is_still_open() {
    let lost = rated_game(Some(Outcome {
        won: Some(false),
        reason: EndCause::Time,
        rating_change: -242,
        settlement: Settlement::Settled,
        corrected: false,
    }));
    assert_eq!(
        game::result(&lost).unwrap().status.spoken(),
        "Tango Panda 427 won. Your time ran out."
    );
    assert_eq!(game::rating_change(&lost).unwrap(), "(−242)");
    let aborted = rated_game(Some(Outcome {
        won: None,
        reason: EndCause::Aborted,
        rating_change: 0,
        settlement: Settlement::Settled,
        corrected: false,
    }));
    assert_eq!(
        (game::result(&aborted).unwrap().ending, game::rating_change(&aborted)),
        (Ending::Aborted, None)
    );
    let offers = [Rematch::Offered, Rematch::Declined]
        .map(|their_rematch| game::rematch(&Match { their_rematch, ..lost.clone() }));
    assert_eq!(offers, [("Accept the rematch".into(), true), ("No rematch".into(), false)]);
}

#[test]
fn nothing_names_a_winner_or_points_before_the_result_is_settled() {
    for settlement in [Settlement::UnderWay, Settlement::UpToOpponent, Settlement::Settled] {
        for (won, rating_change, word) in
            [(true, 242, "you won (+242)"), (false, -242, "you lost (−242)")]
        {
            let (won, reason) = (Some(won), EndCause::Leaving);
            let outcome = Outcome { won, reason, rating_change, settlement, corrected: false };
            let ended = rated_game(Some(outcome));
            let mention = game::earlier(&EarlierGame { opponent: "Tango".into(), outcome });
            let shown = [
                game::result(&ended).is_some(),
                game::rating_change(&ended).is_some(),
                game::unsettled(&ended).is_none(),
                mention.contains(word),
            ];
            assert_eq!(shown, [settlement == Settlement::Settled; 4], "{mention}");
        }
    }
}

#[test]
fn a_cut_off_player_is_not_threatened_with_a_loss_before_both_have_moved() {
    let game =
        Match { at_risk_from: Some(20_000), silence_ends_at: Some(60_000), ..rated_game(None) };
    assert_eq!(
        game::silence(&game, 13_000).unwrap(),
        "You have lost the connection. Your clock keeps running, so make your move. \
         If your opponent is still online, the game can be aborted in 7 s."
    );
}

#[test]
fn a_faulty_list_of_relays_costs_no_other_and_a_strangers_relay_is_pointed_out() {
    speak(Lang::En);
    let tab = &mut Device::default().tab();
    tab.set_setting(OWN_RELAYS, "wss://own.example");
    let relays = RelayList::new("wss://invited.example", Some("{"), tab);
    assert_eq!(
        (relays.invitation_fault.as_deref(), relays.site_fault.as_deref()),
        (None, Some("This site’s config.json cannot be used: It is not valid JSON at line 1."))
    );
    assert_eq!(
        relays.to_agree(Consent::Play, tab).unwrap(),
        [("wss://invited.example".into(), true), ("wss://own.example".into(), false)]
    );
    Consent::Play.agree(&relays.all, tab);
    assert_eq!(
        (relays.to_agree(Consent::Play, tab), relays.agreed(Consent::Compare, tab)),
        (None, vec![])
    );
}
