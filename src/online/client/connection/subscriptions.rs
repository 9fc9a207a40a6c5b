//! One socket's subscriptions. Each request is repeated until an `EOSE` shows that it is active.

use crate::online::{Millis, backoff, nostr::Subscription};

const FIRST_REPEAT: Millis = 2_000;
const SLOWEST_REPEAT: Millis = 30_000;

struct Request {
    id: String,
    /// When to send the request next. `None` while the subscription is active.
    due: Option<Millis>,
    tries: u32,
    stays_open: bool,
}

#[derive(Default)]
pub struct Subscriptions(Vec<Request>);

impl Subscriptions {
    /// Adds the wanted subscriptions and drops the others. Returns the frames that close the
    /// dropped ones.
    pub fn update_to(&mut self, wanted: &[Subscription]) -> Vec<String> {
        for Subscription { id, stays_open, .. } in wanted {
            if self.find(id).is_none() {
                self.0.push(Request {
                    id: id.clone(),
                    due: Some(0),
                    tries: 0,
                    stays_open: *stays_open,
                });
            }
        }
        let unwanted = self.0.extract_if(.., |request| wanted.iter().all(|it| it.id != request.id));
        let open = unwanted.filter(|request| request.tries > 0);
        open.map(|request| Subscription::close_frame(&request.id)).collect()
    }

    /// The frames of the requests that are due now.
    pub fn due(&mut self, wanted: &[Subscription], now: Millis) -> Vec<String> {
        let ask = |wish: &Subscription| {
            let request = self.find(&wish.id).filter(|it| it.due.is_some_and(|due| now >= due))?;
            request.due = Some(now + backoff(FIRST_REPEAT, request.tries, SLOWEST_REPEAT));
            request.tries = request.tries.saturating_add(1);
            Some(wish.open_frame())
        };
        wanted.iter().filter_map(ask).collect()
    }

    fn find(&mut self, id: &str) -> Option<&mut Request> {
        self.0.iter_mut().find(|request| request.id == id)
    }

    /// Marks a subscription as active. Returns `None` if it was never requested.
    pub fn confirm(&mut self, id: &str) -> Option<()> {
        self.find(id).map(|request| request.due = None)
    }

    /// Notes that the relay has ended a subscription. Returns whether a game needs that one.
    pub fn close(&mut self, id: &str, now: Millis) -> Option<bool> {
        let request = self.find(id)?;
        request.due.get_or_insert(
            now + backoff(FIRST_REPEAT, request.tries.saturating_sub(1), SLOWEST_REPEAT),
        );
        Some(request.stays_open)
    }

    /// Makes all waiting requests due at once, as after a successful login.
    pub fn retry_now(&mut self) {
        self.0.iter_mut().filter_map(|request| request.due.as_mut()).for_each(|due| *due = 0);
    }

    fn missing(&self) -> impl Iterator<Item = &Request> {
        self.0.iter().filter(|request| request.stays_open && request.due.is_some())
    }

    /// Whether all the subscriptions that a game needs are active.
    pub fn are_active(&self) -> bool {
        self.missing().next().is_none()
    }

    pub fn is_repeating(&self) -> bool {
        self.missing().any(|request| request.tries > 1)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.0.iter().filter_map(|request| request.due).min()
    }
}
