import { defineConfig } from "@playwright/test";
import usual from "../browser/playwright.config.js";

// It needs an earlier build, and so runs apart from the other browser tests.
export default defineConfig({ ...usual, timeout: 240_000, reporter: "list" });
