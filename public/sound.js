// Makes the sounds that the app asks for, with Web Audio.

/** In hertz, one after the other. */
const CHIME = [660, 880];
/** In seconds. */
const NOTE = 0.18;

/** @type {AudioContext | undefined} */
let context;

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} start
 */
function note(audio, frequency, start) {
  const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0.25 })];
  volume.gain.setTargetAtTime(0, start, NOTE);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 6 * NOTE);
}

addEventListener("knobel-sound", (event) => {
  const audio = (context ??= new AudioContext());
  audio.resume();
  if (/** @type {CustomEvent<string>} */ (event).detail !== "chime") return;
  CHIME.forEach((frequency, index) => note(audio, frequency, audio.currentTime + NOTE * index));
});

export {};
