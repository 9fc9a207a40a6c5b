// Runs the binary that the page names, and answers with a port to it, or with none on failure.
onmessage = async (/** @type {MessageEvent<string>} */ { data: binary }) => {
  try {
    const [glue, wasm] = await Promise.all([import(`${binary}.js`), fetch(`${binary}_bg.wasm`)]);
    await glue.default({ module_or_path: wasm });
    const { port1, port2 } = new MessageChannel();
    glue.serve(port2);
    postMessage("ready", { transfer: [port1] });
  } catch {
    postMessage("failed");
  }
};
