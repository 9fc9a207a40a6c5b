//! What goes into the client, and what comes out.

use crate::online::{
    Millis,
    api::{Command, Report},
};

/// `relay` is the number that [`Effect::Connect`] gave to the socket. It is below 8.
#[derive(Clone, Debug)]
pub enum Input<'a> {
    Command(Command),
    Opened {
        relay: usize,
    },
    /// The socket has closed, or could not be made.
    Closed {
        relay: usize,
    },
    Frame {
        relay: usize,
        text: &'a str,
    },
    Tick,
}

/// Something that the host has to do. Effects must be carried out in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Connect {
        relay: usize,
        url: String,
    },
    /// Close the socket if it is still open, and pass on nothing more from it.
    Close {
        relay: usize,
    },
    Send {
        relay: usize,
        frame: String,
    },
    Tell(Report),
    /// Give a [`Input::Tick`] at this time of the monotonic clock. It replaces any earlier request.
    WakeAt(Millis),
}
