//! The online worker: it gives the client its sockets and its timer.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod worker {
    use std::{cell::RefCell, collections::HashMap, rc::Rc};

    use knobel::{
        app::store::to_json,
        online::{Client, Effect, Input, Millis, Moment, api::Command},
        platform::{
            clock,
            port::Port,
            random,
            socket::{News, Socket},
            timer,
        },
    };
    use wasm_bindgen::prelude::*;

    struct Host {
        port: Port,
        client: Option<Client>,
        sockets: HashMap<usize, Socket>,
        /// When the timer that counts will fire.
        wake_at: Option<Millis>,
    }

    type Shared = Rc<RefCell<Host>>;

    #[wasm_bindgen]
    pub fn serve(port: web_sys::MessagePort) {
        let port = Port::new(port);
        let host = Rc::new(RefCell::new(Host {
            port: port.clone(),
            client: None,
            sockets: HashMap::new(),
            wake_at: None,
        }));
        port.listen(move |message| {
            let Ok(command) = serde_json::from_str(&message) else { return };
            // To the other side, starting again looks like a reload.
            if matches!(command, Command::Start { .. } | Command::TestRelay { .. }) {
                let mut host = host.borrow_mut();
                host.sockets.clear();
                host.client = random::secret().map(Client::new);
            }
            handle(&host, Input::Command(command));
        });
    }

    fn handle(host: &Shared, input: Input<'_>) {
        let moment = Moment { wall: clock::now(), monotonic: clock::monotonic() };
        let effects = host.borrow_mut().client.as_mut().map(|client| client.handle(input, moment));
        for effect in effects.unwrap_or_default() {
            match effect {
                Effect::Connect { relay, url } => connect(host, relay, &url),
                Effect::Close { relay } => drop(host.borrow_mut().sockets.remove(&relay)),
                Effect::Send { relay, frame } => {
                    host.borrow().sockets.get(&relay).map_or((), |socket| socket.send(&frame))
                }
                Effect::Tell(report) => host.borrow().port.send(&to_json(&report)),
                Effect::WakeAt(time) => wake_at(host, time),
            }
        }
    }

    fn connect(host: &Shared, relay: usize, url: &str) {
        let listener = host.clone();
        let hear = move |news| match news {
            News::Opened => handle(&listener, Input::Opened { relay }),
            News::Closed => handle(&listener, Input::Closed { relay }),
            News::Text(text) => handle(&listener, Input::Frame { relay, text: &text }),
        };
        if let Some(socket) = Socket::open(url, hear) {
            host.borrow_mut().sockets.insert(relay, socket);
        } else {
            let host = host.clone();
            timer::after(0, move || handle(&host, Input::Closed { relay }));
        }
    }

    fn wake_at(host: &Shared, time: Millis) {
        // A flood asks for the same time over and over, and gets one timer.
        if host.borrow_mut().wake_at.replace(time) == Some(time) {
            return;
        }
        let (host, delay) =
            (host.clone(), time.saturating_sub(clock::monotonic()).min(i32::MAX as u64));
        timer::after(delay as u32, move || {
            let is_due = host.borrow_mut().wake_at.take_if(|due| *due == time).is_some();
            if is_due {
                handle(&host, Input::Tick);
            }
        });
    }
}
