//! The solver's worker.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod worker {
    use std::{cell::RefCell, rc::Rc};

    use knobel::{
        app::{bulls::Analyst, store::to_json},
        platform::{port::Port, timer},
    };
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn serve(port: web_sys::MessagePort) {
        let (port, analyst) = (Port::new(port), Rc::new(RefCell::new(Analyst::default())));
        port.clone().listen(move |message| {
            let Ok(question) = serde_json::from_str(&message) else { return };
            let was_idle = !analyst.borrow().is_busy();
            analyst.borrow_mut().ask(&question);
            if was_idle {
                work(port.clone(), analyst.clone());
            }
        });
    }

    /// Pauses between slices, to hear of a newer question, and in case this is the page's thread.
    fn work(port: Port, analyst: Rc<RefCell<Analyst>>) {
        if let Some(answer) = analyst.borrow_mut().work() {
            port.send(&to_json(&answer));
        }
        if analyst.borrow().is_busy() {
            timer::after(0, move || work(port, analyst));
        }
    }
}
