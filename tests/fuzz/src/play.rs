//! Opens a route as its screen does, and plays a few turns.

use std::fmt::Debug;

use knobel::app::{
    base::{choices::Notation, day::Day, seed::Seed},
    bulls::{
        self, BullsRound, ClueSheet, DuelLink, DuelPhase, DuelRound, HabitRun, Lock, LockRound,
        PackedMatch, Party, PastRound, ReverseRound,
    },
    figure::{Replay, picture_of},
    nim::{
        Attempt, BlitzRound, LessonAnswer, LessonRun, NimRound, Stage, StageRound,
        values::{TableOwner, ValueTable},
    },
    round::Round,
    routes::Route,
    saved_rounds,
    store::Store,
    tasks::{CodeImport, TaskSet, TasksLink},
};
use knobel::engine::{
    bulls::{Code, Game, Turn, duel::Level, review},
    dice,
};

const TURNS: usize = 3;

/// Always the same, so that a finding can be repeated.
pub fn seed() -> Seed {
    Seed { today: Day::new(2026, 3, 29).unwrap(), minutes: 720, now: 1_800_000_000_000, random: 7 }
}

pub fn open_and_play(route: &Route, store: &mut Store) {
    match route {
        Route::Nim(setup) if setup.puzzle => {
            let mut attempt = Attempt::new(setup.game(true, &mut dice(0)), setup.look);
            attempt.play(attempt.position().winning_moves()[0]);
            assert_eq!(attempt.is_right(), Some(true));
        }
        Route::Nim(setup) => play(setup, store, nim_turn),
        Route::Blitz => play(&(), store, blitz_turn),
        Route::Stage(name) => _ = Stage::named(name).map(|stage| play(&stage, store, stage_turn)),
        Route::Table(setup) => fill_in(ValueTable::open(setup.clone(), TableOwner::Device, store)),
        Route::Bulls(setup) => play(setup, store, |round: &mut BullsRound| guess(&mut round.game)),
        Route::Reverse(setup) => play(setup, store, reverse_turn),
        Route::Party(setup) => play(setup, store, party_turn),
        Route::Duel(DuelLink::Kept(setup)) => play(setup, store, duel_turn),
        Route::Duel(DuelLink::Packed(text)) => {
            if let Ok(packed) = PackedMatch::read(text) {
                play(&bulls::receive(packed, seed(), store).0, store, duel_turn);
            }
        }
        Route::Duel(DuelLink::SetUp(_) | DuelLink::Review(..) | DuelLink::Live { .. }) => {}
        Route::Lesson(lesson) => {
            let mut run = LessonRun::resume(*lesson, seed().random, store);
            assert!(run.question().is_some());
            run.answer(LessonAnswer::IsWon(true), store);
            run.advance();
        }
        Route::Habit(habit) => {
            let mut run = HabitRun::resume(*habit, seed().random, store);
            assert!(run.question().is_some());
            run.answer(bulls::HabitAnswer::Breaks(None), Notation::BullsCows, store);
            run.advance();
        }
        Route::Lock(setup) => {
            if let Ok(lock) = Lock::new(setup) {
                play(&lock, store, lock_turn);
            }
        }
        Route::Solve(form, text) => {
            let mut sheet = ClueSheet::new(*form);
            sheet.add_text(text);
            let findings = sheet.findings();
            assert_eq!(findings.fit == 0, !findings.conflict.is_empty());
            _ = (findings.outline(), findings.finished_round(sheet.form()));
        }
        Route::Reply(reply) => _ = (reply.title(), reply.side_by_side(), reply.own_round(store)),
        Route::Past(name) => _ = PastRound::named(name, store).map(|round| round.title()),
        Route::Figure(figure) => {
            _ = picture_of(&figure.subject, &figure.marks);
            _ = Replay::of(*figure.clone()).map(|replay| replay.longest_caption());
        }
        Route::Tasks(link) => match link {
            TasksLink::Set(text) | TasksLink::Work(text, ..) => _ = TaskSet::read(text),
            TasksLink::Result(text) => _ = CodeImport::set_of_link(text),
            _ => {}
        },
        Route::Home | Route::Page(_) | Route::ChallengeLink(_) | Route::Online(_) => {}
    }
}

fn play<R: Round + Debug>(setup: &R::Setup, store: &mut Store, turn: fn(&mut R)) {
    let mut round = saved_rounds::open::<R>(setup, None, seed(), store);
    for _ in 0..TURNS {
        round.act(seed().now, store, turn);
        assert_eq!(R::saved(setup, store).as_ref(), Some(&round), "a reload changes the round");
    }
}

fn nim_turn(round: &mut NimRound) {
    let step = round.bot_move().or_else(|| round.seated().game.position().moves().next());
    round.add_thinking(1000);
    round.play(step.expect("a round that is not over has a move")).unwrap();
    round.seated().game.mistakes();
    if round.is_practice() {
        round.undo();
    }
}

fn blitz_turn(round: &mut BlitzRound) {
    let own = round.seated().game.position().moves().next();
    let step = round.bot_move().map(|(step, _)| step).or(own);
    round.play(step.expect("a round that is not over has a move")).unwrap();
    round.spend(1000);
}

fn stage_turn(round: &mut StageRound) {
    let step = round.bot_move().or_else(|| round.seated().game.position().moves().next());
    round.marks.buttons(&round.board());
    round.play(step.expect("a round that is not over has a move")).unwrap();
}

fn fill_in(mut table: ValueTable) {
    for _ in 0..TURNS {
        let Some(size) = table.next_open() else { return };
        table.keys().into_iter().for_each(|entry| _ = table.enter(size, entry));
        assert!(table.knows(size), "no key is right");
    }
}

fn guess(game: &mut Game) {
    let untried = Code::all(game.rules()).find(|&code| game.check(code).is_ok());
    let guess = untried.expect("a round that is not over takes a guess");
    review::contradiction(game.turns(), guess);
    game.guess(guess).unwrap();
}

fn lock_turn(round: &mut LockRound) {
    let code = Code::draw(round.setup().setup.form.rules(), &mut dice(round.tries() as u64));
    assert_eq!(round.try_code(code).is_ok(), code == round.setup().secret());
}

fn reverse_turn(round: &mut ReverseRound) {
    let guess = Code::draw(round.setup().form.rules(), &mut dice(round.turns().len() as u64));
    let secret = round.setup().secret.unwrap_or(guess);
    round.answer(Turn { guess, clue: secret.clue(guess) });
}

fn party_turn(party: &mut Party) {
    let secret = Code::draw(party.setup().form.rules(), &mut dice(0));
    if let Some(game) = party.current_mut() {
        guess(game);
        game.give_up();
    } else {
        party.set_secret(secret).expect("a party that is not over takes a secret");
    }
    assert!(!party.leaders().is_empty());
}

fn duel_turn(duel: &mut DuelRound) {
    let secret = Code::draw(duel.setup().form.rules(), &mut dice(0));
    let holder = if let DuelPhase::Handover(seat) = duel.phase(None) { Some(seat) } else { None };
    if let Some(turn) = duel.bot_turn() {
        let guess = bulls::BotTurn { level: Level::Medium, ..turn }.guess();
        duel.guess(bulls::BOT, guess.expect("its clues are true")).unwrap();
    }
    match duel.phase(holder) {
        DuelPhase::Secret(seat, _) => duel.set_secret(seat, secret),
        DuelPhase::Guessing(seat, _) => duel.give_up(seat),
        DuelPhase::Interlude(round) => duel.move_on(round),
        _ => _ = duel.link_for_friend(),
    }
    duel.view().entry(true);
}
