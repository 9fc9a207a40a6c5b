// Runs the binary that the page sends, and answers with a port to it, or with none on failure.
onmessage = async (/** @type {MessageEvent<{ glue: string, module: WebAssembly.Module }>} */ { data }) => {
  try {
    const glue = await import(data.glue);
    await glue.default({ module_or_path: data.module });
    const { port1, port2 } = new MessageChannel();
    glue.serve(port2);
    postMessage("ready", { transfer: [port1] });
  } catch {
    postMessage("failed");
  }
};

onmessageerror = () => postMessage("failed");
