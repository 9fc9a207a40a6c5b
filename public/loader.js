// Starts the WebAssembly binaries that lie beside this file: the page's, and the workers'.

/** @type {string[] | undefined} */
let carriedRecords;
/** @type {Worker[]} */
const workers = [];

/**
 * Fetches and compiles a binary.
 * @param {string} name
 * @param {Promise<Response>} download
 * @returns {Promise<() => Promise<any>>} a function that runs it and gives its exports
 */
async function prepare(name, download = fetch(new URL(`${name}_bg.wasm`, import.meta.url))) {
  const compile = async () => {
    const response = await download;
    if (!response.ok) throw new Error(`${name}_bg.wasm: HTTP ${response.status}`);
    // Streaming needs the right content type, which not every host sends.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  };
  const [glue, module] = await Promise.all([import(`./${name}.js`), compile()]);
  return async () => {
    await glue.default({ module_or_path: module });
    return glue;
  };
}

/**
 * @param {Promise<Response>} download the first binary
 * @param {Promise<unknown>} parsed settles once the document is there to mount into
 */
export async function start(download, parsed) {
  const [run] = await Promise.all([prepare("page", download), parsed]);
  await run();
}

/**
 * Puts the binary with every screen in the place of the first one.
 * @param {() => string[] | undefined} leave unmounts the first and gives its unsaved records, or
 *   gives nothing if the player has moved on meanwhile
 */
export async function upgrade(leave) {
  const run = await prepare("full");
  carriedRecords = leave();
  if (!carriedRecords) return;
  // They answer to the binary that has left.
  workers.splice(0).forEach((worker) => worker.terminate());
  await run().catch(() => (document.documentElement.dataset.state = "failed"));
}

/** @returns {string[] | undefined} what the first binary handed over */
export function carried() {
  return carriedRecords;
}

/**
 * @param {string | URL} script
 * @param {string} name
 * @returns {Promise<MessagePort>}
 */
function startWorker(script, name) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script);
    workers.push(worker);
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
  const script = new URL("worker.js", import.meta.url);
  return startWorker(script, name)
    .catch(async () => startWorker(URL.createObjectURL(await (await fetch(script)).blob()), name))
    .catch(async () => {
      const { port1, port2 } = new MessageChannel();
      (await (await prepare(name))()).serve(port2);
      return port1;
    });
}
