//! The tasks in Bulls and Cows. Each has one round, since its end tells the secret.

use std::sync::Arc;

use super::sitting::Sitting;
use crate::{
    app::{
        bulls::{BullsRound, BullsSetup, Lock, LockResult, LockRound, LockSetup},
        store::Store,
        tasks::PupilAction,
    },
    ui::{
        bulls::{self, Hints, aftermath::Surroundings, rules_on_demand},
        kit::{Node, aftermath, begin_stage, div, keyed, refusal},
    },
};

pub fn lock(sitting: Sitting, setup: &LockSetup) -> Node {
    let lock = match Lock::new(setup) {
        Ok(lock) => lock,
        Err(why) => {
            return sitting.frame("", div("card").child(refusal(why)).child(sitting.onward("go")));
        }
    };
    let session = sitting.session::<LockRound>(&lock, PupilAction::in_lock);
    let content = keyed(session.stage(), move |_| {
        begin_stage("#result, #entry");
        match LockResult::of(&session.peek(), &mut Store::new(None), &sitting.shell.visit()) {
            Some(result) => aftermath(
                bulls::lock::solution(&lock, result),
                div("row").child(sitting.onward("go grow")),
            ),
            None => bulls::lock::play(session),
        }
    });
    sitting.frame("", content)
}

pub fn secret(sitting: Sitting, setup: &BullsSetup) -> Node {
    let session = sitting.session::<BullsRound>(setup, PupilAction::in_secret);
    let content = keyed(session.stage(), move |&is_over| {
        begin_stage("#result, #entry");
        if !is_over {
            let hints = Hints::in_round(session, Some(sitting.hinted().note));
            return bulls::play::view(session, Some(Arc::new(hints)));
        }
        let surroundings = move || Surroundings {
            banner: bulls::aftermath::banner_of(&session.peek().game),
            above: None,
            below: None,
            buttons: div("row").child(sitting.onward("go grow")),
        };
        bulls::aftermath::view(sitting.shell, session.peek().game, None, Arc::new(surroundings))
    });
    sitting.frame(rules_on_demand(sitting.shell), content)
}
