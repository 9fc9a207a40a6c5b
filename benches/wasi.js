// Cargo's runner for a benchmark that is built as WebAssembly.
import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args });
const { instance } = await WebAssembly.instantiate(await readFile(args[0]), wasi.getImportObject());
process.exitCode = wasi.start(instance);
console.log(`memory at the end: ${(instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(0)} MiB`);
