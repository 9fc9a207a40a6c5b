import AxeBuilder from "@axe-core/playwright";

/** What axe finds on the screen, best practices included, in a form that reads well in a failure. */
export async function findings(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, rules: { "target-size": { enabled: true } } }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ target }) => target).join(" | ")}`);
}
