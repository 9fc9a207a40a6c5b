// Makes the sounds that the app asks for with Web Audio, and vibrates where a device can.

/**
 * @typedef {object} Sound
 * @property {number[]} notes in hertz, one after the other
 * @property {number} beat seconds from one note to the next
 * @property {number} fade seconds in which a note loses most of its volume
 * @property {number} volume
 * @property {number[]} buzz milliseconds of vibration and of pause, in turn
 */

/** @type {Record<string, Sound>} */
const SOUNDS = {
  wake: { notes: [], beat: 0, fade: 0, volume: 0, buzz: [] },
  stone: { notes: [520, 390], beat: 0.03, fade: 0.014, volume: 0.14, buzz: [8] },
  clue: { notes: [587, 784], beat: 0.07, fade: 0.045, volume: 0.07, buzz: [12] },
  win: { notes: [523, 659, 784, 1047], beat: 0.09, fade: 0.14, volume: 0.08, buzz: [20, 60, 20, 60, 50] },
  clock: { notes: [1175], beat: 0, fade: 0.02, volume: 0.06, buzz: [15] },
  chime: { notes: [660, 880], beat: 0.18, fade: 0.18, volume: 0.25, buzz: [60, 80, 60] },
};
/** A win that appears later than this after the last move is an old result, and gets no sound. */
const FRESH_MS = 10_000;
/** In seconds. Without it a note starts with a click. */
const ATTACK = 0.004;
/** The audio device takes a while to open, so the first move is painted before that. */
const OPENING_DELAY_MS = 50;

/** @type {Promise<AudioContext> | undefined} */
let context;
let latestMove = -Infinity;
/** When the sounds that have been asked for are over, by the context's clock. */
let quietAt = 0;

/**
 * @param {AudioContext} audio
 * @param {Sound} sound
 */
function play(audio, { notes, beat, fade, volume }) {
  audio.resume().catch(() => {});
  const first = Math.max(audio.currentTime, quietAt);
  notes.forEach((frequency, index) => {
    const start = first + beat * index;
    const [tone, level] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK).setTargetAtTime(0, start + ATTACK, fade);
    tone.connect(level).connect(audio.destination);
    tone.onended = () => level.disconnect();
    tone.start(start);
    tone.stop(start + 7 * fade);
  });
  quietAt = audio.currentTime + beat * notes.length;
}

addEventListener("knobel-sound", (event) => {
  const name = /** @type {CustomEvent<string>} */ (event).detail;
  // Before the first tap a browser would hold the notes back, and then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (name === "win" && performance.now() - latestMove > FRESH_MS) return;
  if (name === "stone" || name === "clue") latestMove = performance.now();
  if (name === "win") latestMove = -Infinity;
  const sound = SOUNDS[name];
  if (sound.buzz.length) navigator.vibrate?.(sound.buzz);
  context ??= new Promise((resolve) => setTimeout(resolve, OPENING_DELAY_MS)).then(() => new AudioContext());
  context.then((audio) => play(audio, sound));
});

export {};
