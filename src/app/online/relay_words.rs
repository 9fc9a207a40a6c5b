//! What is said of a relay: how it stands, and what its test has found.

use crate::{
    app::{
        display::{Status, Tone, sentences},
        text as t,
    },
    online::api::{Check, Refusal, RelayStatus, RelayTest},
};

pub fn status(status: RelayStatus) -> (String, Tone) {
    let fault = match status {
        RelayStatus::Off | RelayStatus::Connecting => return (t::relay_connecting(), Tone::Plain),
        RelayStatus::Checking => return (t::relay_checking(), Tone::Plain),
        RelayStatus::Open => return (t::relay_open(), Tone::Good),
        RelayStatus::Unanswering => t::relay_unanswering(),
        RelayStatus::Mute => t::relay_mute(),
        RelayStatus::TooStrict => t::relay_too_strict(),
        RelayStatus::Down => t::relay_down(),
        RelayStatus::Refusing(refusal) => match refusal {
            Refusal::RateLimited => t::relay_limited(),
            Refusal::AuthRequired => t::relay_wants_login(),
            Refusal::ProofOfWork => t::relay_wants_work(),
            Refusal::Restricted => t::relay_restricted(),
            Refusal::Blocked => t::relay_blocked(),
            Refusal::WrongClock => t::relay_wrong_clock(),
            Refusal::Invalid => t::relay_invalid(),
            Refusal::Fault => t::relay_fault(),
        },
    };
    (fault, Tone::Bad)
}

/// One line for each check so far.
pub fn findings(test: &RelayTest) -> Vec<Status> {
    let line = |&(check, fault): &(Check, Option<RelayStatus>)| {
        let need = match check {
            Check::Reach => t::check_reach(),
            Check::Listen => t::check_listen(),
            Check::Pace => t::check_pace(),
            Check::Results => t::check_results(),
            Check::Comparison => t::check_comparison(),
        };
        let detail = fault.map(|fault| match fault {
            RelayStatus::Mute if !check.is_vital() => t::the_relay(t::relay_forgets()),
            fault => t::the_relay(status(fault).0),
        });
        let title = if fault.is_none() { t::check_passed(need) } else { t::check_failed(need) };
        Status { tone: Tone::good_if(fault.is_none()), ..Status::new(title, detail) }
    };
    test.findings.iter().map(line).collect()
}

pub fn verdict(test: &RelayTest) -> Status {
    let failed = test.findings.iter().find(|(_, fault)| fault.is_some()).map(|&(check, _)| check);
    let (title, tone) = match failed {
        _ if !test.is_done => return Status::new(t::testing(), None),
        None => (t::relay_is_fit(), Tone::Good),
        Some(check) if check.is_vital() => (t::relay_is_unfit(), Tone::Bad),
        Some(_) => (t::relay_is_partly_fit(), Tone::Plain),
    };
    Status { title, detail: sentences([test.is_clock_wrong.then(t::clock_is_wrong)]), tone }
}
