// The few things that the smoke test does to a page. WebDriver waits for nothing by itself.
import { By, error } from "selenium-webdriver";

const PATIENCE = 30_000;

export const hook = (name) => `[data-testid="${name}"]`;

export class Page {
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
  }

  async open(query) {
    await this.driver.get(this.site.url + query);
    await this.driver.executeScript(() => {
      window.uncaught = [];
      addEventListener("error", (event) => window.uncaught.push(event.message));
      addEventListener("unhandledrejection", (event) => window.uncaught.push(String(event.reason)));
      addEventListener("securitypolicyviolation", (event) => window.uncaught.push(event.violatedDirective));
    });
    await this.waitFor('html[data-state="live"]');
  }

  /** The errors since the page loaded. */
  errors() {
    return this.driver.executeScript(() => window.uncaught);
  }

  /** The `data-` attributes and the text of each match. */
  read(selector) {
    const read = (wanted) => [...document.querySelectorAll(wanted)].map(({ dataset, innerText }) => ({ ...dataset, text: innerText }));
    return this.driver.executeScript(read, selector);
  }

  /** Reads the matches, once there are this many. */
  waitFor(selector, count = 1) {
    const found = () => this.read(selector).then((all) => all.length === count && all);
    return this.driver.wait(found, PATIENCE, `No ${count} of ${selector}`, 20);
  }

  /** Tries again where the app has drawn the control anew in between. */
  click(selector) {
    const clicked = async () => {
      try {
        await this.driver.findElement(By.css(`${selector}:not(:disabled)`)).click();
        return true;
      } catch (thrown) {
        if (thrown instanceof error.NoSuchElementError || thrown instanceof error.StaleElementReferenceError) return false;
        throw thrown;
      }
    };
    return this.driver.wait(clicked, PATIENCE, `No ${selector} to click`, 20);
  }

  press(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }
}
