//! Sound, made with Web Audio.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// In hertz, one after the other.
const CHIME: [f32; 2] = [660.0, 880.0];
/// In seconds.
const NOTE: f64 = 0.18;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

fn context() -> Option<AudioContext> {
    CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone())
}

/// For a tap or a key: some browsers stay silent unless one has started the sound.
pub fn wake() {
    context().inspect(|context| _ = context.resume());
}

pub fn chime() {
    let Some(context) = context() else { return };
    for (index, pitch) in CHIME.into_iter().enumerate() {
        _ = note(&context, pitch, context.current_time() + NOTE * index as f64);
    }
}

fn note(context: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    volume.gain().set_value(0.25);
    volume.gain().set_target_at_time(0.0, start, NOTE)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + 6.0 * NOTE)
}
