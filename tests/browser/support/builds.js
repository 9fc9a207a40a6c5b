// Further builds of the site, without compiling the app again.
import { execFile } from "node:child_process";
import { appendFile, cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { DIST, ROOT } from "./server.js";

export const run = promisify(execFile);

export const temporaryFolder = () => mkdtemp(join(tmpdir(), "knobel-"));
export const remove = (folder) => rm(folder, { recursive: true, force: true });

/** The name of a build's `app-<version>` folder. */
export async function codeFolder(build) {
  return (await readdir(build)).find((name) => name.startsWith("app-"));
}

/**
 * Puts dist/ back as Trunk left it, changes its scripts, and runs the real `site finish` on it.
 * Each changed script adds its name to `globalThis.rebuilt` when it runs.
 */
export async function rebuild(...options) {
  const folder = await temporaryFolder();
  const at = (...path) => join(folder, ...path);
  const code = await codeFolder(DIST);
  await cp(DIST, folder, { recursive: true });
  await rename(at(code), at("app"));
  await writeFile(at("index.html"), (await readFile(at("index.html"), "utf8")).replaceAll(code, "app"));
  await remove(at("articles"));
  for (const source of ["articles", "sw.js"]) await cp(join(ROOT, "public", source), at(source), { recursive: true });
  for (const script of ["boot", "page"]) {
    await appendFile(at("app", `${script}.js`), `\n;(globalThis.rebuilt ??= []).push("${script}");`);
  }
  await run("cargo", ["site", "finish", folder, ...options], { cwd: ROOT });
  return folder;
}

/** dist/ under another version, as the next release has it: every old address of its code is gone. */
export async function renumber() {
  const folder = await temporaryFolder();
  const [before, after] = [(await codeFolder(DIST)).slice("app-".length), "0123456789"];
  await cp(DIST, folder, { recursive: true });
  await rename(join(folder, `app-${before}`), join(folder, `app-${after}`));
  for (const path of await readdir(folder, { recursive: true })) {
    if (!path.endsWith(".html") && path !== "sw.js") continue;
    await writeFile(join(folder, path), (await readFile(join(folder, path), "utf8")).replaceAll(before, after));
  }
  return folder;
}
