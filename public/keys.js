// Lists localStorage's keys for the app. With storage full the browser takes a tenth of a second
// for that, so its list is kept up. `site finish` puts this in front of loader.js.

/** Nearly all keys of a full storage start like this, and few callers want them. */
const RESULT = "knobel:result:";

/** How many items the browser has if the lists below are right. */
let listedItems = -1;
/** @type {Set<string>} */
let otherKeys = new Set();
/** @type {string[] | undefined} until one of them changes */
let resultKeys;

/**
 * @param {string} key one that has just been stored or removed
 * @param {boolean} isStored
 * @param {number} itemsBefore
 */
export function noteKey(key, isStored, itemsBefore) {
  listedItems = itemsBefore === listedItems ? localStorage.length : -1;
  if (key.startsWith(RESULT)) resultKeys = undefined;
  else if (isStored) otherKeys.add(key);
  else otherKeys.delete(key);
}

/**
 * As one string, since each crossing into WebAssembly costs more than the key itself.
 * @param {string} start
 */
export function keysFrom(start) {
  const wantsResults = RESULT.startsWith(start);
  if (listedItems !== localStorage.length || (wantsResults && !resultKeys)) {
    [listedItems, otherKeys, resultKeys] = [localStorage.length, new Set(), []];
    for (const key of Object.getOwnPropertyNames(localStorage)) key.startsWith(RESULT) ? resultKeys.push(key) : otherKeys.add(key);
  }
  return [...otherKeys].filter((key) => key.startsWith(start)).concat((wantsResults && resultKeys) || []).join("\0");
}

addEventListener("storage", () => (listedItems = -1));
