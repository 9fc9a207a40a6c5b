// Starts the solver or the online client. loader.js fetches this when one is needed.

/* global downloads */

const { SILENCE_MS, address, get, compile, importModule } = downloads;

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
  // A worker has the content security policy that its script came with, and a cached one would
  // shut out a relay that the site has added since.
  const script = get("worker.js", (response) => response.blob(), name === "online" ? { cache: "reload" } : {});
  // The page downloads for the worker, since an import reports neither progress nor why it failed.
  const [module] = await Promise.all([compile(`${name}_bg.wasm`), get(`${name}.js`, () => {}), script.catch(() => {})]);
  const binary = { glue: address(`${name}.js`), module };
  return script
    .then(() => startWorker(address("worker.js"), binary))
    .catch(async () => startWorker(URL.createObjectURL(await script), binary))
    .catch(async () => {
      const [glue, { port1, port2 }] = [await importModule(`${name}.js`), new MessageChannel()];
      await glue.default({ module_or_path: module });
      glue.serve(port2);
      return port1;
    });
}
