//! One end of the line between the page and a worker. Messages are text.

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, MessagePort};

#[derive(Clone)]
pub struct Port(MessagePort);

impl Port {
    pub fn new(port: MessagePort) -> Self {
        Self(port)
    }

    pub fn send(&self, message: &str) {
        let _ = self.0.post_message(&message.into());
    }

    /// Listens for as long as the port lives.
    pub fn listen(&self, receive: impl Fn(String) + 'static) {
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            event.unchecked_ref::<MessageEvent>().data().as_string().map(&receive);
        });
        self.0.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    }
}
