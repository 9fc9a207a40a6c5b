// Loads what the running app needs: its chunks, the workers, the wording and config.json.

/* global downloads */

const { SILENCE_MS, address, get, once, readCatalogue, compile, importModule, addStyles } = downloads;

/** A module whose one function returns a vector. Only a browser with SIMD finds it valid. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

/** @type {Map<string, string>} by language */
const catalogues = new Map();
let hasChunks = false;
/** @type {Error | undefined} */
let latestChunkError;
let hasJustFailed = false;
let lead = 0;

/** @param {string} language */
const addLaterWording = async (language) => catalogues.set(language, await readCatalogue(`later-${language}.json`));

/**
 * Loads a language's catalogue, as far as the code that is there needs it.
 * @param {string} language
 */
export async function wording(language) {
  const first = await readCatalogue(`wording-${language}.json`);
  if (hasChunks) await addLaterWording(language);
  else catalogues.set(language, first);
}

/** @param {string} language */
export const catalogue = (language) => catalogues.get(language);

/** @param {Response} response */
function readConfig(response) {
  lead = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
  return response.blob();
}

export const config = () => get("../config.json", readConfig, { cache: "no-cache" });

/**
 * @param {string} job
 * @param {string} input
 */
export const authoring = async (job, input) => (await importModule("authoring.js"))[job](input);

export const siteLead = () => lead;

/**
 * A chunk's code, once the styles and the wording that it needs are there too. `site split` adds the code that
 * calls this and `noteChunkError`.
 * @param {string} name
 */
// eslint-disable-next-line no-unused-vars
async function loadChunk(name) {
  // The splitter queues an attempt for each caller, and the last would sit out all their time limits.
  if (hasJustFailed) throw latestChunkError;
  // A browser takes half a style sheet without complaint.
  const styles = once("later.css", (rules) => (rules.endsWith("}") ? addStyles("later.css", rules, document.adoptedStyleSheets) : Promise.reject()));
  hasChunks = true;
  const [module] = await Promise.all([compile(name), styles, ...[...catalogues.keys()].map(addLaterWording)]);
  return module;
}

/** @param {Error} error */
// eslint-disable-next-line no-unused-vars
function noteChunkError(error) {
  [latestChunkError, hasJustFailed] = [error, true];
  setTimeout(() => (hasJustFailed = false));
}

export const chunkError = () => latestChunkError;

/**
 * @param {string} script
 * @param {{ glue: string, module: WebAssembly.Module }} binary
 * @returns {Promise<MessagePort>}
 */
function startWorker(script, binary) {
  const worker = new Worker(script);
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ ports: [port] }) => (port ? resolve(port) : reject());
    worker.postMessage(binary);
    setTimeout(reject, SILENCE_MS);
  }).catch(() => Promise.reject(worker.terminate()));
}

/**
 * Starts a worker's binary. A sandboxed frame refuses a worker from an address but runs one from
 * a blob; where that is refused too, or worker.js does not come, the binary shares the page's thread.
 * @param {string} name
 * @returns {Promise<MessagePort>}
 */
export async function connect(name) {
  const stem = name === "solver" && !WebAssembly.validate(SIMD_PROBE) ? "solver-plain" : name;
  // A worker has the content security policy that its script came with, and a cached one would
  // shut out a relay that the site has added since.
  const script = get("worker.js", (response) => response.blob(), name === "online" ? { cache: "reload" } : {});
  // The page downloads for the worker, since an import shows neither progress nor cause.
  const [module] = await Promise.all([compile(`${stem}_bg.wasm`), get(`${stem}.js`, () => {}), script.catch(() => {})]);
  const binary = { glue: address(`${stem}.js`), module };
  return script
    .then(() => startWorker(address("worker.js"), binary))
    .catch(async () => startWorker(URL.createObjectURL(await script), binary))
    .catch(async () => {
      const [glue, { port1, port2 }] = [await importModule(`${stem}.js`), new MessageChannel()];
      await glue.default({ module_or_path: module });
      glue.serve(port2);
      return port1;
    });
}
