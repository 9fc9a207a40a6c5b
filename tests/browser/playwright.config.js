import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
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
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
