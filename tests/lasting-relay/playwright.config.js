import { defineConfig } from "@playwright/test";
import usual from "../browser/playwright.config.js";

// The relay's settings name one port, so its trials take turns.
export default defineConfig({ ...usual, workers: 1, timeout: 240_000, reporter: "list" });
