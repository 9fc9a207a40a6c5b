// Lists localStorage's keys for the app. With full storage the browser needs a tenth of a second
// for that, so this script keeps its own lists up to date. `site finish` puts it in front of loader.js.

/** Nearly all keys of a full storage start like this, and few callers want them. */
const RESULT = "knobel:result:";
const SLICE_MS = 10;

/** How many items the lists below cover. They are out of date if localStorage has another length. */
let listedItems = -1;
/** @type {Set<string>} */
let otherKeys = new Set();
/** @type {string[] | undefined} undefined once a result has been removed */
let resultKeys;
/** @type {string[]} what `listKeys` has so far. A key that comes or goes may change the browser's order. */
let listing = [];

/** @param {string[]} keys all of them */
function adopt(keys) {
  [listedItems, otherKeys, resultKeys] = [keys.length, new Set(), []];
  for (const key of keys) key.startsWith(RESULT) ? resultKeys.push(key) : otherKeys.add(key);
}

/**
 * @param {string} key one that has just been stored or removed
 * @param {number} itemsBefore
 */
export function noteKey(key, itemsBefore) {
  const added = localStorage.length - itemsBefore;
  if (!added) return;
  listing = [];
  listedItems = itemsBefore === listedItems ? localStorage.length : -1;
  if (!key.startsWith(RESULT)) added > 0 ? otherKeys.add(key) : otherKeys.delete(key);
  else if (added > 0) resultKeys?.push(key);
  else resultKeys = undefined;
}

/** Builds the lists in short slices, so that `keysFrom` need not block a tap to do it. */
export async function listKeys() {
  while (listedItems !== localStorage.length) {
    for (const end = Date.now() + SLICE_MS; Date.now() < end; ) {
      const key = localStorage.key(listing.length);
      if (key === null) return adopt(listing);
      listing.push(key);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Returns the keys as one string, since each crossing into WebAssembly costs more than the key itself.
 * @param {string} start
 */
export function keysFrom(start) {
  const wantsResults = RESULT.startsWith(start);
  if (listedItems !== localStorage.length || (wantsResults && !resultKeys)) adopt(Object.getOwnPropertyNames(localStorage));
  return [...otherKeys].filter((key) => key.startsWith(start)).concat((wantsResults && resultKeys) || []).join("\0");
}

addEventListener("storage", () => ([listedItems, listing] = [-1, []]));
