//! A live duel: the invitation, the match and its result.

use leptos::prelude::*;

use super::{arrival, client::OnlineClient, invitation, no_relay, relays::Relays};
use crate::{
    app::{
        base::choices::Page,
        bulls::{DuelLink, DuelPhase, DuelView},
        online::{Consent, LiveRecord, live_duel},
        refusals::explain_guess,
        routes::Route,
        text as t,
    },
    engine::bulls::{Code, duel::Seat},
    online::api::{Command, DuelMove, LiveDuel, LiveMatch},
    platform::clock,
    ui::{
        bulls::duel::{self, Guessing},
        frame::frame,
        kit::{ConfirmButton, Node, begin_stage, button, div, el, keyed, live, p, refusal, watch},
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
struct Live {
    shell: Shell,
    client: OnlineClient,
    relays: Relays,
    code: StoredValue<String>,
    duel: Memo<Option<LiveDuel>>,
}

#[derive(Clone, PartialEq)]
enum Stage {
    /// The relays are still to be loaded, or agreed to.
    Preparing,
    Meeting,
    Stopped(String),
    Playing,
}

pub fn screen(shell: Shell, code: &str, invited: &str) -> Node {
    if shell.is_embedded() {
        return frame(
            shell,
            "narrow",
            t::duel(),
            "",
            div("card").child(refusal(t::not_in_a_frame())),
        );
    }
    let (client, relays) = (OnlineClient::start(shell), Relays::load(shell, invited));
    let duel = Memo::new(move |_| client.view()?.duel);
    let it = Live { shell, client, relays, code: StoredValue::new(code.to_owned()), duel };
    let agreed = Memo::new(move |_| relays.agreed(Consent::Play));
    watch(move || {
        if let Some(agreed) = agreed.get() {
            client.use_relays(shell, agreed);
            client.send(&it.record().open_command(&it.code.get_value()));
        }
    });
    let invited = invited.to_owned();
    watch(move || {
        if let Some(duel) = duel.get() {
            shell.store(|store| {
                LiveRecord::follow(&it.code.get_value(), &invited, &duel, clock::now(), store)
            });
        }
    });
    let stage = Memo::new(move |_| match duel.get() {
        None => Stage::Preparing,
        Some(LiveDuel::Playing(_)) => Stage::Playing,
        Some(other) => live_duel::setback(&other).map_or(Stage::Meeting, Stage::Stopped),
    });
    let arrival = arrival::watch_for(
        shell,
        move || stage.get() == Stage::Meeting,
        move || stage.get() == Stage::Playing,
    );
    let show = move |stage: &Stage| {
        begin_stage("main button");
        match stage {
            Stage::Preparing => div("stack duelled").child(live(move || it.preparing())),
            Stage::Meeting => it.meeting(),
            Stage::Stopped(why) => div("card duelled")
                .child(refusal(why.clone()))
                .child(shell.link("go", t::your_duels(), Route::Page(Page::Duel))),
            Stage::Playing => it.playing(),
        }
    };
    frame(
        shell,
        "game",
        t::duel(),
        div("contents").child(it.leave_button()).child(duel::rules(shell)),
        div("contents").child(arrival).child(keyed(move || stage.get(), show)),
    )
}

impl Live {
    fn record(self) -> LiveRecord {
        self.shell.store(|store| LiveRecord::of(&self.code.get_value(), store))
    }

    fn send(self, step: DuelMove) {
        self.client.send(&Command::Duel(step));
    }

    fn preparing(self) -> Node {
        let Some(list) = self.relays.list() else { return self.relays.stand_in(None) };
        let next = match self.relays.consent(Consent::Play) {
            _ if list.all.is_empty() => no_relay::view(self.shell),
            Some(consent) => div("stack")
                .child(
                    (!self.record().is_host())
                        .then(|| p("good", el("b", "").child(t::duel_invited()))),
                )
                .child(consent),
            None => self.relays.stand_in(self.client.failure()),
        };
        div("stack").child(self.relays.faults()).child(next)
    }

    fn meeting(self) -> Node {
        let Self { shell, client, .. } = self;
        let wait = Memo::new(move |_| client.view().map(|view| live_duel::wait(&view)));
        let status = live(move || p("grow", wait.get()).role("status").test_id("lobby-status"));
        let link = DuelLink::Live { code: self.code.get_value(), relays: self.relays.written() };
        let link = shell.public_link(&Route::Duel(link));
        let cancel = move || {
            shell.store(|store| LiveRecord::cancel(&self.code.get_value(), store));
            shell.go(Route::Page(Page::Duel));
        };
        el("section", "card lounge")
            .child(div("row").child(div("pulse")).child(status))
            .child(
                self.record()
                    .is_host()
                    .then(|| invitation::view(&link, t::duel_invitation_message(&link), None)),
            )
            .child(button("plain", t::cancel(), cancel))
            .child(invitation::statuses(client))
    }

    fn playing(self) -> Node {
        let latest = move || match self.duel.get()? {
            LiveDuel::Playing(live) => Some(*live),
            _ => None,
        };
        let Some(first) = latest() else { return div("") };
        // It stays as it was for the moment between its end and the next screen.
        let game = Memo::new(move |before: Option<&LiveMatch>| {
            latest().unwrap_or_else(|| before.unwrap_or(&first).clone())
        });
        // The match, and how many of its rounds the player has moved on from.
        let seen = RwSignal::new((0, 0));
        let stage = Memo::new(move |_| {
            let (game, (number, rounds)) = (game.get(), seen.get());
            let stage = live_duel::stage(&game, if number == game.number { rounds } else { 0 });
            // The last reveals may still come in after the end.
            (game.number, stage, (stage == DuelPhase::Over).then(|| DuelView::of_live(&game)))
        });
        let show = move |&(number, stage, _): &(u32, DuelPhase, Option<DuelView>)| {
            begin_stage("#result, #entry");
            let sitting = DuelView::of_live(&game.get_untracked());
            match stage {
                DuelPhase::Secret(seat, round) => {
                    let set = move |secret: Code| {
                        self.send(DuelMove::Secret { round, secret: secret.to_string() })
                    };
                    duel::secret(self.shell, &sitting, seat, round, Callback::new(set))
                }
                DuelPhase::Guessing(seat, round) => self.guessing(game, seat, round),
                DuelPhase::Interlude(round) => {
                    duel::interlude(self.shell, &sitting, round, move || {
                        seen.set((number, round + 1))
                    })
                }
                DuelPhase::Over => duel::result(self.shell, &sitting, None, self.ways_on(game)),
                DuelPhase::Waiting | DuelPhase::Handover(_) => self.waiting(game),
            }
        };
        let trouble = Memo::new(move |_| live_duel::trouble(&self.client.view()?));
        let notice = live(move || trouble.get().map(|text| p("notice", text).test_id("silence")));
        div("contents")
            .child(div("earlier").role("status").child(notice))
            .child(keyed(move || stage.get(), show))
    }

    /// It is there for the whole match, since an opponent can stall at any point of it.
    fn leave_button(self) -> AnyView {
        let button = ConfirmButton::new(|| (), Callback::new(move |()| self.send(DuelMove::Leave)));
        let may_leave =
            Memo::new(move |_| self.duel.get().is_some_and(|it| live_duel::may_leave(&it)));
        live(move || {
            let announce = move |text| self.shell.announce(text);
            let view = || button.view("quiet", t::duel_leave(), t::really(), announce);
            may_leave.get().then(|| view().test_id("leave"))
        })
    }

    fn waiting(self, game: Memo<LiveMatch>) -> Node {
        let status = move || live_duel::hold_up(&game.get());
        el("section", "card lounge").child(
            div("row")
                .child(div("pulse"))
                .child(live(move || p("grow", status()).role("status").test_id("hold-up"))),
        )
    }

    fn guessing(self, game: Memo<LiveMatch>, guesser: Seat, round: usize) -> Node {
        let (shell, number) = (self.shell, game.get_untracked().number);
        let (sitting, notes) = (
            Memo::new(move |_| DuelView::of_live(&game.get())),
            RwSignal::new(self.record().notes(number, round)),
        );
        let hold_up = Signal::derive(move || live_duel::hold_up(&game.get()));
        watch(move || {
            shell.announce(sitting.get().spoken(guesser, round, untrack(|| shell.notation())))
        });
        let guess = move |guess: Code| {
            hold_up.get().map_or(Ok(()), |_| Err(String::new()))?;
            game.get().duel.check(guesser, guess).map_err(explain_guess)?;
            self.send(DuelMove::Guess { round, guess: guess.to_string() });
            Ok(())
        };
        let save_notes = move |new| {
            notes.set(new);
            shell.store(|store| {
                LiveRecord::save_notes(&self.code.get_value(), number, round, new, store)
            });
        };
        Guessing {
            sitting,
            guesser,
            round,
            notes: notes.into(),
            save_notes: Callback::new(save_notes),
            hold_up,
            guess: Callback::new(guess),
            give_up: Callback::new(move |()| self.send(DuelMove::GiveUp { round })),
        }
        .view(shell)
    }

    fn ways_on(self, game: Memo<LiveMatch>) -> Node {
        let rematch = live(move || {
            let (label, is_possible) = live_duel::rematch(&game.get());
            let button = button("go grow", label, move || self.send(DuelMove::Rematch));
            button.enabled(is_possible).attr("aria-live", "polite").test_id("rematch")
        });
        div("row")
            .child(self.shell.link("plain grow", t::your_duels(), Route::Page(Page::Duel)))
            .child(rematch)
    }
}
