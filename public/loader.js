// Starts the WebAssembly binaries that lie beside this file: the page's, and the workers'.

/** @param {Promise<Response>} download */
async function compile(download) {
  const response = await download;
  if (!response.ok) throw new Error(`${response.url.split("/").pop()}: HTTP ${response.status}`);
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

/**
 * Joins a chunk to the page's binary. `site split` adds the code that calls this.
 * @param {Promise<Response>} download
 * @param {WebAssembly.Imports} imports
 */
export async function instantiate(download, imports) {
  return WebAssembly.instantiate(await compile(download), imports);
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
  const script = new URL("worker.js", import.meta.url);
  return startWorker(script, name)
    .catch(async () => startWorker(URL.createObjectURL(await (await fetch(script)).blob()), name))
    .catch(async () => {
      const { port1, port2 } = new MessageChannel();
      (await run(name)).serve(port2);
      return port1;
    });
}
