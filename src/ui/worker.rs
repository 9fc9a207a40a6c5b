//! The page's connection to a worker, which starts on first use and then stays.

use std::{cell::RefCell, rc::Rc};

use leptos::task::spawn_local;

use crate::app::load_failure::LoadFailure;
use crate::platform::{loader, port::Port};

/// Hears each message, or why the worker cannot be loaded.
type Listener = Rc<dyn Fn(Result<String, LoadFailure>)>;

#[derive(Default)]
struct Connection {
    port: Option<Port>,
    /// What is to be sent once the worker is there.
    waiting: Vec<String>,
    listener: Option<Listener>,
}

#[derive(Clone)]
pub struct Worker {
    name: &'static str,
    connection: Rc<RefCell<Connection>>,
}

impl Worker {
    pub fn new(name: &'static str) -> Self {
        Self { name, connection: Rc::default() }
    }

    /// Takes the place of the earlier listener.
    pub fn listen(&self, listener: Listener) {
        self.connection.borrow_mut().listener = Some(listener);
    }

    pub fn send(&self, message: String) {
        let mut connection = self.connection.borrow_mut();
        if let Some(port) = &connection.port {
            return port.send(&message);
        }
        connection.waiting.push(message);
        if connection.waiting.len() == 1 {
            spawn_local(self.clone().connect());
        }
    }

    async fn connect(self) {
        let port = loader::connect(self.name).await;
        let waiting = std::mem::take(&mut self.connection.borrow_mut().waiting);
        let port = match port {
            Ok(port) => port,
            Err(error) => return self.tell(Err(error.into())),
        };
        waiting.iter().for_each(|message| port.send(message));
        self.connection.borrow_mut().port = Some(port.clone());
        port.listen(move |message| self.tell(Ok(message)));
    }

    fn tell(&self, message: Result<String, LoadFailure>) {
        let listener = self.connection.borrow().listener.clone();
        listener.inspect(|listener| listener(message));
    }
}
