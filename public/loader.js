// Loads what lies beside this file: the page's binary, its chunks, the workers', and the wording.

/** A module whose one function returns a vector. Only a browser with SIMD finds it valid. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

/** @type {Map<string, Promise<string>>} */
const wordings = new Map();
/** @type {Promise<unknown> | undefined} */
let laterStyles;

/** @param {Promise<Response>} download */
async function succeeded(download) {
  const response = await download;
  if (!response.ok) throw new Error(`${response.url.split("/").pop()}: HTTP ${response.status}`);
  return response;
}

/**
 * A language's catalogue. It is fetched once, unless that fails.
 * @param {string} language
 * @returns {Promise<string>}
 */
export function wording(language) {
  const address = new URL(`wording-${language}.json`, import.meta.url);
  const text = wordings.get(language) ?? succeeded(fetch(address)).then((response) => response.text());
  wordings.set(language, text);
  text.catch(() => wordings.delete(language));
  return text;
}

/** @param {Promise<Response>} download */
async function compile(download) {
  const response = await succeeded(download);
  // Streaming needs the right content type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Runs a binary on the page's thread.
 * @param {string} name
 * @param {Promise<Response>} download
 * @returns {Promise<any>} its exports
 */
export async function run(name, download = fetch(new URL(`${name}_bg.wasm`, import.meta.url))) {
  const [glue, module] = await Promise.all([import(`./${name}.js`), compile(download)]);
  await glue.default({ module_or_path: module });
  return glue;
}

/** The chunks' styles. They go behind the others, and so have to be added in the same way as those. */
async function addLaterStyles() {
  const href = new URL("later.css", import.meta.url).href;
  if (!document.adoptedStyleSheets) {
    return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })));
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await (await succeeded(fetch(href))).text());
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * Joins a chunk to the page's binary. `site split` adds the code that calls this.
 * @param {Promise<Response>} download
 * @param {WebAssembly.Imports} imports
 */
export async function instantiate(download, imports) {
  laterStyles ??= addLaterStyles();
  laterStyles.catch(() => (laterStyles = undefined));
  const [module] = await Promise.all([compile(download), laterStyles]);
  return WebAssembly.instantiate(module, imports);
}

/**
 * @param {string | URL} script
 * @param {string} name
 * @returns {Promise<MessagePort>}
 */
function startWorker(script, name) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script);
    worker.onerror = reject;
    worker.onmessage = ({ ports: [port] }) => {
      if (port) return resolve(port);
      worker.terminate();
      reject(new Error(`${name} did not load`));
    };
    worker.postMessage(new URL(name, import.meta.url).href);
  });
}

/**
 * Starts a worker's binary. A sandboxed frame refuses a worker from an address but runs one from
 * a blob; where that is refused too, the binary shares the page's thread.
 * @param {string} name
 * @returns {Promise<MessagePort>}
 */
export function connect(name) {
  const binary = name === "solver" && !WebAssembly.validate(SIMD_PROBE) ? "solver-plain" : name;
  const script = new URL("worker.js", import.meta.url);
  return startWorker(script, binary)
    .catch(async () => startWorker(URL.createObjectURL(await (await fetch(script)).blob()), binary))
    .catch(async () => {
      const { port1, port2 } = new MessageChannel();
      (await run(binary)).serve(port2);
      return port1;
    });
}
