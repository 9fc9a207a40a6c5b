//! Live duels on the network and with the troubles that rated Nim is simulated under, and against a liar.

use std::collections::BTreeMap;

use knobel::{
    app::{
        base::choices::{Lang, Notation},
        bulls::DuelView,
        display::Ending,
        text::speak,
    },
    engine::bulls::duel::Seat,
    online::{
        api::{DuelEnding, DuelMove, LiveDuel, LiveMatch},
        hash::{Bytes32, Entropy, Key},
        protocol::{Code, DuelPlayer, HostTerms, Message, Outgoing, PlayerLog, RelayId},
    },
};
use rand::RngExt;

use crate::{
    duels::next_move,
    network::{Network, Peer, TICK, Weather},
    simulation::random_weather,
    troubles::Troubles,
};

const CALM: Weather = Weather { loss: 0, duplication: 0, delay: 50, throttle: 0 };

struct Side {
    duel_player: DuelPlayer,
    entropy: Entropy,
    /// What a modified client does to its log before sending it.
    tamper: fn(&mut PlayerLog),
}

impl Peer for Side {
    fn new(key: Key, mut entropy: Entropy, now: u64) -> Self {
        let mut duel_player = DuelPlayer::new(key, Code::parse("abcdefghjkmn").unwrap(), None);
        duel_player.start(&mut entropy, now);
        Self { duel_player, entropy, tamper: |_| () }
    }

    fn reloaded(&self, key: Key, entropy: Entropy, now: u64) -> Self {
        let mut side = Self::new(key, entropy, now);
        side.duel_player =
            serde_json::from_str(&serde_json::to_string(&self.duel_player).unwrap()).unwrap();
        side.duel_player.start(&mut side.entropy, now);
        side
    }

    fn topic(&self) -> Option<Bytes32> {
        Some(self.duel_player.topic())
    }

    fn receive(&mut self, from: Key, message: &Message, _: RelayId, now: u64) {
        if let Message::Duel(state) = message {
            self.duel_player.hear(from, state, now);
        }
    }

    fn speak(&mut self, now: u64) -> Vec<Outgoing> {
        let mut due = Vec::from_iter(self.duel_player.advance(now));
        if let [Outgoing { message: Message::Duel(state), .. }] = &mut due[..] {
            (self.tamper)(&mut state.log);
        }
        due
    }

    fn reconnected(&mut self) {
        self.duel_player.catch_up();
    }

    fn lost_all_but(&mut self, _: &[RelayId]) {}
}

fn game(network: &Network<Side>, node: usize) -> Option<LiveMatch> {
    match network.nodes[node].player.duel_player.view(network.now(node)) {
        LiveDuel::Playing(game) => Some(*game),
        LiveDuel::Inviting | LiveDuel::Joining | LiveDuel::Unanswered => None,
        stopped => panic!("{stopped:?}"),
    }
}

fn play(network: &mut Network<Side>, node: usize, step: &DuelMove) {
    network.act(node, |side, _| _ = side.duel_player.play(step, &mut side.entropy));
}

fn network(seed: u64, rounds: usize) -> Network<Side> {
    let mut network = Network::<Side>::new(2, CALM, seed);
    let (key, now) = (network.nodes[0].key, network.now(0));
    let host = &mut network.nodes[0].player;
    host.duel_player = DuelPlayer::new(
        key,
        host.duel_player.code().clone(),
        Some(HostTerms { digits: 3, rounds }),
    );
    host.duel_player.start(&mut host.entropy, now);
    network
}

fn shown(game: &LiveMatch) -> Option<Ending> {
    DuelView::of_live(game).result(Notation::BullsCows).map(|result| result.ending)
}

/// Each board on one screen is the same on the other, or a little behind, and a round that counts has one winner.
fn assert_agreement(games: &[LiveMatch; 2], seed: u64) {
    assert!(games.iter().any(|game| shown(game) != Some(Ending::Won)), "seed {seed}: two winners");
    for (one, other) in [(&games[0], &games[1]), (&games[1], &games[0])] {
        for (guessed, answered) in
            one.duel.boards(Seat::First).iter().zip(other.duel.boards(Seat::Second))
        {
            assert!(answered.turns.starts_with(&guessed.turns), "seed {seed}");
            let is_open = !guessed.is_closed() && one.ending.is_none() && one.is_my_turn;
            let is_latest = Some(guessed) == one.duel.boards(Seat::First).get(one.checked_rounds);
            assert!(
                !(is_open && is_latest) || guessed.secret.is_none(),
                "seed {seed}: shown too early"
            );
        }
    }
    for round in 0..games[0].checked_rounds.min(games[1].checked_rounds) {
        let [one, other] = games.each_ref().map(|game| game.duel.round_winner(round));
        assert_eq!(one, other.map(Seat::other), "seed {seed}");
    }
}

fn simulate(seed: u64, is_calm: bool) -> DuelEnding {
    let mut network = network(seed, [1, 3][seed as usize % 2]);
    if !is_calm {
        network.weather = random_weather(&mut network);
    }
    let (mut troubles, mut quiet_ticks) = (Troubles::default(), 0);
    loop {
        troubles.end_those_due(&mut network);
        network.tick();
        assert!(network.time < 7_200_000, "seed {seed}: no end in two hours");
        // A second is as often as anybody looks or acts.
        if !network.time.is_multiple_of(10 * TICK) {
            continue;
        }
        let [Some(one), Some(other)] = [0, 1].map(|node| game(&network, node)) else { continue };
        let games = [one, other];
        assert_agreement(&games, seed);
        if games.iter().all(|game| game.ending.is_none()) && network.chance(3) {
            troubles.draw(&mut network);
        }
        for (node, game) in games.iter().enumerate() {
            let choice = network.dice.random_range(0..1_000);
            let step = match (network.dice.random_range(0..2_000), game.checked_rounds) {
                (0, _) => Some(DuelMove::Leave),
                (1..10, round) => Some(DuelMove::GiveUp { round }),
                (10..600, _) => next_move(game, choice),
                _ => None,
            };
            step.inspect(|step| play(&mut network, node, step));
        }
        if games.iter().any(|game| game.ending.is_some()) && troubles.0.iter().all(|it| !it.is_on) {
            quiet_ticks += 1;
            if quiet_ticks == 1 {
                network.weather = CALM;
                (0..2).for_each(|node| network.reconnect(node));
            }
        }
        if quiet_ticks == 40 {
            let endings = games.each_ref().map(|game| game.ending.unwrap());
            assert_eq!(
                games[0].duel.boards(Seat::First),
                games[1].duel.boards(Seat::Second),
                "seed {seed}"
            );
            let verdicts = games.each_ref().map(|game| shown(game).unwrap());
            let winners = verdicts.iter().filter(|&&ending| ending == Ending::Won).count();
            let has_none = verdicts == [Ending::Drawn; 2] || verdicts == [Ending::GaveUp; 2];
            assert_eq!(winners, usize::from(!has_none), "seed {seed}: {endings:?}");
            return endings[0];
        }
    }
}

#[test]
fn both_screens_agree_through_outages_reloads_and_departures_in_any_weather() {
    speak(Lang::En);
    let mut tally = BTreeMap::new();
    for seed in 0..400 {
        *tally.entry(format!("{:?}", simulate(seed, seed % 4 < 2))).or_insert(0) += 1;
    }
    println!("{tally:?}");
    assert_eq!(Vec::from_iter(tally.keys()), ["Left", "OpponentLeft", "PlayedOut"]);
    assert!(tally["PlayedOut"] > 200);
}

/// What the honest guest sees of a host who tampers.
fn against(tamper: fn(&mut PlayerLog)) -> LiveMatch {
    speak(Lang::En);
    let mut network = network(1, 3);
    network.nodes[0].player.tamper = tamper;
    for turn in 0..200 {
        (0..10).for_each(|_| network.tick());
        let step = match game(&network, turn % 2).and_then(|game| next_move(&game, turn * 31)) {
            Some(DuelMove::Secret { round, .. }) => {
                Some(DuelMove::Secret { round, secret: "789".into() })
            }
            // Neither cracks it, so that the host's own count of the turns stays right.
            Some(DuelMove::Guess { round, .. }) if turn > 10 => Some(DuelMove::GiveUp { round }),
            Some(DuelMove::Guess { round, .. }) => {
                Some(DuelMove::Guess { round, guess: format!("01{}", 2 + turn / 2) })
            }
            other => other,
        };
        step.inspect(|step| play(&mut network, turn % 2, step));
    }
    game(&network, 1).unwrap()
}

#[test]
fn a_false_clue_is_found_out_and_shown() {
    let game = against(|log| {
        if let Some(clue) = log.rounds.first_mut().and_then(|round_log| round_log.clues.get_mut(1))
        {
            *clue = (0, 1);
        }
    });
    assert_eq!(game.ending, Some(DuelEnding::FalseClue { round: 0, turn: 1 }));
    let result = DuelView::of_live(&game).result(Notation::BullsCows).unwrap();
    assert_eq!((result.ending, result.rounds[0].columns[0].false_turn), (Ending::Won, Some(1)));
    let detail = result.detail.unwrap();
    assert!(
        detail.contains("gave a false clue") && detail.contains("the secret 789 gives"),
        "{detail}"
    );
}

#[test]
fn a_changed_secret_is_found_out_and_a_withheld_one_counts_no_round() {
    let swapped = against(|log| {
        log.rounds
            .iter_mut()
            .filter_map(|round_log| round_log.reveal.as_mut())
            .for_each(|it| it.secret = "798".into())
    });
    assert_eq!(swapped.ending, Some(DuelEnding::FalseSecret { round: 0 }));
    let withheld =
        against(|log| log.rounds.iter_mut().for_each(|round_log| round_log.reveal = None));
    assert_eq!((withheld.ending, withheld.checked_rounds, withheld.is_my_turn), (None, 0, false));
}

#[test]
fn a_log_that_takes_something_back_or_breaks_the_rules_is_not_heard() {
    let tampers: [fn(&mut PlayerLog); 4] = [
        |it| {
            it.rounds
                .iter_mut()
                .filter(|round_log| round_log.clues.len() > 1)
                .for_each(|round_log| round_log.clues[0] = (0, 2))
        },
        |it| {
            it.rounds
                .iter_mut()
                .filter(|round_log| round_log.clues.len() > 1)
                .for_each(|round_log| round_log.clues[1] = (2, 1))
        },
        |it| {
            it.rounds
                .iter_mut()
                .filter(|round_log| round_log.clues.len() > 1)
                .for_each(|round_log| round_log.commit = Bytes32([0; 32]))
        },
        |it| {
            it.rounds
                .iter_mut()
                .filter(|round_log| round_log.clues.len() > 1)
                .for_each(|round_log| round_log.guesses.extend(["345".into(), "346".into()]))
        },
    ];
    for tamper in tampers {
        let game = against(tamper);
        assert_eq!(game.duel.board(Seat::First, 0).unwrap().turns.len(), 1);
        assert!(game.is_opponent_quiet && game.ending.is_none());
    }
}
