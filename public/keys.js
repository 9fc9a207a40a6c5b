// Lists localStorage's keys for the app. With storage full the browser takes a tenth of a second
// for that, so it is asked once, and the list is kept up. `site finish` puts this in front of loader.js.

/** @type {Set<string>} */
let knownKeys = new Set();

/**
 * @param {string} key
 * @param {boolean} isStored
 */
export function noteKey(key, isStored) {
  if (isStored) knownKeys.add(key);
  else knownKeys.delete(key);
}

/**
 * As one string, since each crossing into WebAssembly costs more than the key itself.
 * @param {string} start
 */
export function keysFrom(start) {
  // Also after a change that came with no event, as when the page was frozen.
  if (knownKeys.size !== localStorage.length) knownKeys = new Set(Object.getOwnPropertyNames(localStorage));
  return [...knownKeys].filter((key) => key.startsWith(start)).join("\0");
}

addEventListener("storage", ({ key, newValue, storageArea }) => key && storageArea === localStorage && noteKey(key, newValue !== null));
