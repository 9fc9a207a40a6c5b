//! What both screens show at every tick of many seeded games, against what really happens.

use std::collections::BTreeMap;

use knobel::{
    app::online::game,
    engine::nim::Level,
    online::{
        api::{Clock, EndCause, Match, Record},
        protocol::Player,
    },
};
use rand::RngExt;

use crate::{
    network::{Network, TICK, Weather},
    simulation::{current_game, pair, random_weather},
    troubles::{Trouble, Troubles},
};

const CALM: Weather = Weather { loss: 0, duplication: 0, delay: 50, throttle: 0 };
/// For a few messages to travel, a tick or two, and the drift of the two devices' clocks.
const SLACK: u64 = 700;
/// A heartbeat and the wait for its echo: no client can notice a silent cut sooner.
const UNNOTICED: u64 = 7_000 + SLACK;

#[derive(Clone)]
struct Screen {
    game: Match,
    now: u64,
    record: Option<Record>,
}

impl Screen {
    fn read(network: &mut Network, node: usize, record: Option<Record>) -> Self {
        let now = network.now(node);
        let game = current_game(network, node).unwrap().view(0, now);
        let mut new = network.nodes[node].player.take_records(now, now).into_iter();
        Self { record: new.find(|record| record.id == game.id).or(record), game, now }
    }

    /// Whether it says that the player has won, or that they have lost.
    fn verdict(&self) -> Option<bool> {
        game::settled(&self.game)?.won
    }

    fn is_running(&self) -> bool {
        self.game.outcome.is_none()
    }

    fn clocks(&self) -> [u64; 2] {
        [self.game.my_clock, self.game.their_clock].map(|clock| clock.left(self.now))
    }

    /// The moves that it takes the other side to have.
    fn plies_through(&self) -> usize {
        let plies = self.game.moves.len();
        let has_moved = plies.is_multiple_of(2) != self.game.i_start;
        plies - usize::from(has_moved && matches!(self.game.my_clock, Clock::RunsOutAt(_)))
    }
}

/// How often each check had something to look at.
type Tally = BTreeMap<&'static str, u64>;

struct Onlooker<'a> {
    seed: u64,
    tally: &'a mut Tally,
    before: [Screen; 2],
    clocks_agreed_at: u64,
}

impl Onlooker<'_> {
    #[track_caller]
    fn check(&mut self, what: &'static str, holds: bool) {
        assert!(holds, "seed {}: {what}", self.seed);
        *self.tally.entry(what).or_default() += 1;
    }

    fn look(&mut self, network: &mut Network, troubles: [Trouble; 2], is_calm: bool) {
        let screens =
            [0, 1].map(|node| Screen::read(network, node, self.before[node].record.take()));
        self.check("one winner at most", screens.iter().any(|it| it.verdict() != Some(true)));
        let is_open = |node: usize| !network.nodes[node].is_away;
        for node in (0..2).filter(|&node| is_open(node)) {
            self.check_result(&screens, node);
            if is_calm {
                self.check_win(&screens, node, troubles[node], network.time);
                self.check_countdown(&screens[node], node, troubles[node], network.time);
                if is_open(1 - node) {
                    self.check_warning(&screens, node, troubles, network.time);
                }
            }
        }
        if is_calm && (0..2).all(|node| is_open(node) && screens[node].is_running()) {
            self.check_clocks(&screens, troubles, network.time);
        } else {
            self.clocks_agreed_at = network.time;
        }
        self.before = screens;
    }

    fn check_result(&mut self, screens: &[Screen; 2], node: usize) {
        let screen = &screens[node];
        let points = screen.record.as_ref().filter(|record| record.rated).map(|record| record.won);
        self.check("points come with the verdict", points == screen.verdict());
        if self.before[node].verdict().is_some_and(|won| Some(won) != screen.verdict()) {
            self.check("a correction is told", screen.game.outcome.unwrap().corrected);
        }
    }

    fn check_win(&mut self, screens: &[Screen; 2], node: usize, trouble: Trouble, time: u64) {
        let is_new = screens[node].verdict() == Some(true) && self.before[node].verdict().is_none();
        let is_conceded = screens[1 - node].game.outcome.is_some_and(|it| it.won == Some(false));
        if is_new && !is_conceded {
            let since = trouble.began_at.max(time.saturating_sub(20_000));
            let missed = trouble.ends_at.min(time).saturating_sub(since);
            self.check("only who stayed online wins unconfirmed", missed < UNNOTICED);
        }
    }

    fn check_countdown(&mut self, screen: &Screen, node: usize, trouble: Trouble, time: u64) {
        let shown = self.before[node].game.silence_ends_at;
        if let Some(end) = screen
            .game
            .silence_ends_at
            .filter(|_| !trouble.is_on || screen.game.at_risk_from.is_some())
        {
            self.check("no countdown runs over", screen.now <= end + SLACK);
        }
        let outcome = screen.game.outcome.filter(|_| self.before[node].is_running());
        if outcome.is_some_and(|it| (it.won, it.reason) == (Some(true), EndCause::Leaving)) {
            let is_on_time = shown.is_some_and(|end| end.abs_diff(screen.now) <= SLACK);
            let is_just_back = time <= trouble.ends_at + SLACK;
            self.check("a claim ends its countdown", is_on_time || is_just_back);
        }
    }

    /// For the moment at which `node` claims a game that the other screen still shows running.
    fn check_warning(
        &mut self,
        screens: &[Screen; 2],
        node: usize,
        troubles: [Trouble; 2],
        time: u64,
    ) {
        let (loser, trouble) = (&screens[1 - node], troubles[1 - node]);
        let outcome = screens[node].game.outcome.filter(|it| it.won == Some(true));
        let is_new = self.before[node].is_running() && loser.is_running();
        let Some(reason @ (EndCause::Time | EndCause::Leaving)) =
            outcome.filter(|_| is_new).map(|it| it.reason)
        else {
            return;
        };
        let could_not_know =
            time < trouble.began_at + UNNOTICED || !trouble.is_on && time < trouble.ends_at + SLACK;
        let deadlines = [loser.game.at_risk_from, loser.game.silence_ends_at];
        let is_warned = loser.clocks()[0] <= SLACK
            || deadlines.iter().flatten().any(|&end| end <= loser.now + SLACK);
        // With the relays split between the two, each is told of the other's silence.
        let is_split = trouble.is_on && loser.game.at_risk_from.is_none() && deadlines[1].is_some();
        self.check("no loss without warning", is_warned || is_split || could_not_know);

        let was_listening =
            !troubles[node].is_on && troubles[node].ends_at + UNNOTICED < trouble.began_at;
        if let Some(from) = loser.game.at_risk_from
            && reason == EndCause::Leaving
            && was_listening
            && loser.clocks()[0] > 20_000
        {
            // Nobody can know that their last heartbeat got out, if the cut has caught its echo.
            let was_echo_cut = (time - 20_000).abs_diff(trouble.began_at) <= TICK;
            let early = if was_echo_cut && from + SLACK < loser.now { 5_000 } else { 0 };
            self.check(
                "the time left when cut off is true",
                (from + early).abs_diff(loser.now) <= SLACK,
            );
        }
    }

    fn check_clocks(&mut self, [one, other]: &[Screen; 2], troubles: [Trouble; 2], time: u64) {
        let ([a, b], [d, c]) = (one.clocks(), other.clocks());
        let is_troubled = troubles.iter().any(|trouble| trouble.is_on);
        // No screen can follow a move that has reached a relay but not the player.
        let has_missed_move = is_troubled && one.plies_through() != other.plies_through();
        if has_missed_move || a.abs_diff(c).max(b.abs_diff(d)) <= SLACK {
            self.clocks_agreed_at = time;
        }
        let what = match (is_troubled, has_missed_move) {
            (false, _) => "the same clocks",
            (true, false) => "the same clocks in an outage",
            (true, true) => return,
        };
        self.check(what, time <= self.clocks_agreed_at + SLACK);
    }
}

fn behave(network: &mut Network, troubles: &mut Troubles, node: usize, pace: u32) {
    let Some(game) = current_game(network, node).filter(|game| game.is_my_turn()) else {
        return;
    };
    let (ply, position) = (game.nim().moves().len(), game.nim().position().clone());
    if network.dice.random_range(0..pace) == 0 {
        let step = Level::Easy.choose(&position, &mut network.dice).unwrap();
        // Trouble does most harm just before the last stone.
        if position.heaps().iter().sum::<u32>() == step.count && network.chance(50) {
            troubles.draw(network);
        }
        network.act(node, |player, now| player.play(ply, step, now));
    } else if network.dice.random_range(0..3_000) == 0 {
        network.act(node, Player::resign);
    }
}

fn watch(seed: u64, is_calm: bool, tally: &mut Tally) {
    let mut network = Network::new(2, CALM, seed);
    pair(&mut network, seed);
    if !is_calm {
        network.weather = random_weather(&mut network);
    }
    let paces = [0, 1].map(|_| [10, 30, 100][network.dice.random_range(0..3)]);
    let before = [0, 1].map(|node| Screen::read(&mut network, node, None));
    let mut onlooker = Onlooker { seed, tally, before, clocks_agreed_at: network.time };
    let mut troubles = Troubles::default();
    let mut quiet_ticks = 0;
    while quiet_ticks < 7_000 / TICK {
        troubles.end_those_due(&mut network);
        if onlooker.before.iter().any(Screen::is_running) {
            if network.dice.random_range(0..300) == 0 {
                troubles.draw(&mut network);
            }
            (0..2).for_each(|node| behave(&mut network, &mut troubles, node, paces[node]));
        } else if troubles.0.iter().all(|trouble| !trouble.is_on) {
            quiet_ticks += 1;
        }
        network.tick();
        onlooker.look(&mut network, troubles.0, is_calm);
    }
}

fn tally(games: u64, is_calm: bool) -> Tally {
    let mut tally = Tally::new();
    (0..games).for_each(|seed| watch(seed, is_calm, &mut tally));
    println!("{tally:#?}");
    tally
}

#[test]
fn both_screens_tell_the_truth_through_outages_reloads_and_departures() {
    let tally = tally(1_500, true);
    assert_eq!(tally.len(), 10, "some check never had anything to look at");
}

#[test]
fn lost_late_and_doubled_messages_make_no_second_winner_and_no_early_points() {
    assert!(tally(1_000, false)["a correction is told"] > 0);
}
