import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { remove, temporaryFolder } from "../browser/support/builds.js";
import { expect } from "../browser/support/fixtures.js";
import { ROOT } from "../browser/support/server.js";
import { test as base } from "../browser/support/town.js";

export const ADDRESS = "127.0.0.1:7448";

async function start(folder) {
  const child = spawn(join(ROOT, "scripts/lasting-relay"), [folder], { stdio: "ignore" });
  const exited = once(child, "exit");
  await expect.poll(() => fetch(`http://${ADDRESS}`).then(({ ok }) => ok, () => false)).toBe(true);
  return () => (child.kill("SIGKILL"), exited);
}

/** `lasting` is a town whose site names nostr-rs-relay. `restart` kills that, and starts it on the same database. */
export const test = base.extend({
  lasting: async ({ town }, use) => {
    const [place, folder] = [await town(), await temporaryFolder()];
    place.site.files["config.json"] = JSON.stringify({ relays: [`ws://${ADDRESS}`] });
    let kill = await start(folder);
    await use({ ...place, restart: async () => void (kill = await kill().then(() => start(folder))) });
    await kill();
    await remove(folder);
  },
});
