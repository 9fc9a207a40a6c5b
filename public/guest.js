// The frame's end of an embedded board. It tells its parent nothing until the parent has asked.
const root = document.documentElement;
const MOST_WAITING = 100;

/** @type {string | undefined} */
let parentOrigin;
/** @type {object[]} */
const waiting = [];
let isReady = false;

/** @param {object} message */
function tell(message) {
  if (parentOrigin) parent.postMessage({ knobel: 1, ...message }, parentOrigin);
  else if (waiting.length < MOST_WAITING) waiting.push(message);
}

// The app's events, with their details as JSON.
addEventListener("knobel", (event) => {
  const { type, ...detail } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
  if (type !== "ready" || !isReady) tell({ type, detail });
  isReady ||= type === "ready";
});

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || parentOrigin || data?.knobel !== 1 || data.type !== "hello") return;
  // A sandboxed parent has no origin to name.
  parentOrigin = origin === "null" ? "*" : origin;
  if (data.sized) {
    root.dataset.sized = "";
    new ResizeObserver(() => {
      // The page may scroll to the new size, and bring any part of the board under a double tap.
      document.querySelector(".shield")?.setAttribute("data-everywhere", "");
      tell({ type: "size", height: Math.ceil(document.body.offsetHeight) });
    }).observe(document.body);
  }
  waiting.splice(0).forEach(tell);
});

// The parent cannot know when this script is listening. The message says nothing, so anyone may see it.
parent.postMessage({ knobel: 1, type: "listening" }, "*");
