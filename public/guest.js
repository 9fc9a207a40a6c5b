// Runs inside an embedded board's frame. It sends no events until the parent page has said hello.
const root = document.documentElement;
const MOST_WAITING = 100;
/** Each shade's share of the text colour, when that is mixed into the background. */
const SHADES = { "--paper": 0, "--card": 0.04, "--line": 0.16, "--edge": 0.55, "--soft": 0.8, "--ink": 1 };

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

/**
 * @param {unknown} colour three or six hexadecimal digits
 * @returns {number[] | undefined} its red, green and blue
 */
function channels(colour) {
  const digits = /^\s*#?([0-9a-f]{6}|[0-9a-f]{3})\W*$/i.exec(String(colour))?.[1];
  return digits?.match(digits.length === 3 ? /./g : /../g)?.map((part) => parseInt(part.padEnd(2, part), 16));
}

/** @param {number[]} colour */
const isLight = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue > 128;

/**
 * Applies the page's colours and corner radius. All other shades are mixed from the background and the text colour.
 * @param {{ theme?: string, background?: string, text?: string, radius?: string }} look
 */
function wear({ theme, background, text, radius }) {
  const [paper, ink] = [background, text].map(channels);
  const isDark = paper ? !isLight(paper) : ink && isLight(ink);
  const worn = isDark === undefined ? theme : isDark ? "dark" : "light";
  root.dataset.theme = worn === "dark" || worn === "light" ? worn : "system";
  root.dataset.followsPage = "";
  for (const name of Object.keys(SHADES)) root.style.removeProperty(name);
  const own = getComputedStyle(root);
  const [from, to] = [paper ?? channels(own.getPropertyValue("--paper")), ink ?? channels(own.getPropertyValue("--ink"))];
  if (from && to && (paper || ink)) {
    for (const [name, share] of Object.entries(SHADES)) {
      root.style.setProperty(name, `rgb(${from.map((channel, index) => Math.round(channel + (to[index] - channel) * share))})`);
    }
  }
  root.toggleAttribute("data-radius", Boolean(radius));
  root.style.setProperty("--radius", `${parseInt(radius ?? "")}px`);
}

const linked = Object.fromEntries(new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&")));
if (linked.background || linked.text || linked.radius) wear({ ...linked, theme: root.dataset.theme });

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || data?.knobel !== 1) return;
  if (parentOrigin && data.type === "look") wear(data);
  if (parentOrigin && data.type === "draw") dispatchEvent(new CustomEvent("knobel-draw", { detail: data.query }));
  if (parentOrigin || data.type !== "hello") return;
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

// The parent cannot know when this script is listening. The message holds no data, so anyone may see it.
parent.postMessage({ knobel: 1, type: "listening" }, "*");
