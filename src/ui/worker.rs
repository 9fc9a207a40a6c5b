//! The page's line to a worker, which starts on first use and then stays.

use std::{cell::RefCell, rc::Rc};

use leptos::task::spawn_local;

use crate::platform::{loader, port::Port};

/// Hears each message, and `None` if the worker cannot be loaded.
type Listener = Rc<dyn Fn(Option<String>)>;

#[derive(Default)]
struct Line {
    port: Option<Port>,
    /// What is to be sent once the worker is there.
    waiting: Vec<String>,
    listener: Option<Listener>,
}

#[derive(Clone)]
pub struct Worker {
    name: &'static str,
    line: Rc<RefCell<Line>>,
}

impl Worker {
    pub fn new(name: &'static str) -> Self {
        Self { name, line: Rc::default() }
    }

    /// Takes the place of the earlier listener.
    pub fn listen(&self, listener: Listener) {
        self.line.borrow_mut().listener = Some(listener);
    }

    pub fn send(&self, message: String) {
        let mut line = self.line.borrow_mut();
        if let Some(port) = &line.port {
            return port.send(&message);
        }
        line.waiting.push(message);
        if line.waiting.len() == 1 {
            spawn_local(self.clone().connect());
        }
    }

    async fn connect(self) {
        let port = loader::connect(self.name).await;
        let waiting = std::mem::take(&mut self.line.borrow_mut().waiting);
        let Some(port) = port else { return self.tell(None) };
        waiting.iter().for_each(|message| port.send(message));
        self.line.borrow_mut().port = Some(port.clone());
        port.listen(move |message| self.tell(Some(message)));
    }

    fn tell(&self, message: Option<String>) {
        let listener = self.line.borrow().listener.clone();
        listener.inspect(|listener| listener(message));
    }
}
