import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

// A full Chromium builds pages for each window's address bar, which takes as long as a short test.
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"];
// The flag takes the place of Playwright's own, so that one's features are named again.
const UNWANTED_BY_PLAYWRIGHT = [
  "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints",
  "PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning", "Translate",
];

/** @param {"wide" | "phone"} fonts the browser's only ones, so that every machine lays text out alike */
const launchOptions = (fonts) => ({
  executablePath: process.env.HEADLESS_SHELL || process.env.CHROMIUM || undefined,
  args: [`--disable-features=${[...ADDRESS_BAR, ...UNWANTED_BY_PLAYWRIGHT]}`],
  env: { ...process.env, FONTCONFIG_FILE: fileURLToPath(new URL(`../../scripts/${fonts}-fonts.conf`, import.meta.url)) },
});

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  // A test that fails once has failed.
  retries: 0,
  // One more than two cores need, since many tests wait for a bot or a clock.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 390, height: 780 },
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 10_000,
  },
  // A test runs once: in a phone's fonts if it has that tag, and otherwise in wide ones, which show an overflow first.
  projects: [
    { name: "phone-fonts", grep: /@phone-fonts/, use: { launchOptions: launchOptions("phone") } },
    { name: "wide-fonts", grepInvert: /@phone-fonts/, use: { launchOptions: launchOptions("wide") } },
  ],
});
