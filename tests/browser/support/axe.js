import AxeBuilder from "@axe-core/playwright";

/** What axe finds on the screen in either theme, best practices included, in a form that reads well in a failure. */
export async function findings(page) {
  const check = async (options) => (await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, ...options }).analyze()).violations;
  const setTheme = (theme) => page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
  const theme = await page.evaluate(() => document.documentElement.dataset.theme);
  const violations = await check({ rules: { "target-size": { enabled: true } } });
  // A theme changes nothing but colours.
  await setTheme(theme === "dark" ? "light" : "dark");
  violations.push(...(await check({ runOnly: ["color-contrast", "link-in-text-block"] })));
  await setTheme(theme);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ target }) => target).join(" | ")}`);
}
