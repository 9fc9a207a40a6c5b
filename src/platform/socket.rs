//! A WebSocket for text. Dropping it closes it, and nothing more is heard from it.

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

pub enum News {
    Opened,
    Closed,
    Text(String),
}

pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// `None` where the browser refuses the address, as it does `ws:` on a secure page.
    pub fn open(url: &str, hear: impl Fn(News) + 'static) -> Option<Self> {
        let socket = WebSocket::new(url).ok()?;
        let listener =
            Closure::<dyn Fn(Event)>::new(move |event: Event| match event.type_().as_str() {
                "open" => hear(News::Opened),
                "close" => hear(News::Closed),
                _ => event
                    .unchecked_ref::<MessageEvent>()
                    .data()
                    .as_string()
                    .map_or((), |text| hear(News::Text(text))),
            });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Self { socket, _listener: listener })
    }

    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onclose(listener);
    socket.set_onmessage(listener);
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        let _ = self.socket.close();
    }
}
