// Adds <knobel-game>, a live board whose attributes are the parameters of a Knobel link.
(() => {
  if (customElements.get("knobel-game")) return;

  const app = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const PARAMETERS = (
    "game lang theme accent mode heaps max last vs level first look moves puzzle practice theory " +
    "digits secret guesses guesser challenge daily view lesson habit clues number take stage " +
    "rounds id match review"
  ).split(" ");
  const EVENTS = ["ready", "move", "end"];
  /** The height of a game in progress, so that the page does not shift when the board arrives. */
  const USUAL_HEIGHT = 560;

  /** `site finish` fills these in. */
  const LANGUAGES = "{languages}".split(" ");

  // A constructed sheet needs no exception in the page's content security policy. Safari before
  // 16.4 has none, and prints the frame.
  const sheet = document.adoptedStyleSheets && new CSSStyleSheet();
  sheet?.replaceSync(`
    :host { display: block }
    :host([hidden]), slot { display: none }
    @media print { iframe { display: none !important } slot { display: block } }`);

  let boards = 0;

  /** Tells this page's boards from another's, without giving its address away. */
  function pageNumber() {
    const page = document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? location.pathname + location.search;
    return [...location.host, ...page].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999999937, 0);
  }

  class KnobelGame extends HTMLElement {
    static observedAttributes = [...PARAMETERS, "title"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    #isDue = false;
    // Boards with the same set-up would otherwise be one game, as two tabs are.
    #number = (boards++ % 9000) + 1;

    connectedCallback() {
      addEventListener("message", this);
      this.#schedule();
    }

    disconnectedCallback() {
      removeEventListener("message", this);
      this.#root.replaceChildren();
      this.#frame = undefined;
    }

    attributeChangedCallback() {
      this.#schedule();
    }

    /** Several changes in a row load the frame once. */
    #schedule() {
      if (this.#isDue) return;
      this.#isDue = true;
      queueMicrotask(() => {
        this.#isDue = false;
        if (this.isConnected) this.#load();
      });
    }

    /** @returns {string} */
    #query() {
      const query = new URLSearchParams({ embed: "1" });
      const language = this.closest("[lang]")?.getAttribute("lang")?.toLowerCase().split("-")[0];
      for (const name of PARAMETERS) {
        const value = name === "lang" ? LANGUAGES.find((known) => known === language) : this.getAttribute(name);
        // A bare `puzzle`, `practice` or `theory` is switched on, as HTML has it.
        if (value === "" && /^(puzzle|practice|theory)$/.test(name)) query.set(name, "1");
        else if (value) query.set(name, value);
      }
      return query.toString();
    }

    /** A new frame each time: pointing the old one elsewhere would add to the reader's Back. */
    #load() {
      const frame = document.createElement("iframe");
      frame.style.cssText = `display: block; width: 100%; height: ${USUAL_HEIGHT}px; border: 0; border-radius: 16px`;
      frame.loading = "lazy";
      frame.title = this.title || "Knobel";
      frame.allow = "clipboard-write";
      frame.src = `${app}?${this.#query()}&board=${this.#number}&page=${pageNumber()}`;
      this.#frame = frame;
      this.#root.replaceChildren(frame);
      if (!sheet) return;
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(document.createElement("slot"));
    }

    /**
     * A board that shrinks at its reader's tap is kept in view.
     * @param {HTMLIFrameElement} frame
     * @param {number} height
     */
    #resize(frame, height) {
      const before = frame.getBoundingClientRect();
      frame.style.height = `${height}px`;
      const isBeingUsed = this.#root.activeElement === frame && before.bottom > 0;
      if (isBeingUsed && height < before.height && before.top < 0) frame.scrollIntoView({ block: "start" });
    }

    /** @param {MessageEvent} message */
    handleEvent({ source, origin, data }) {
      const frame = this.#frame;
      // A frame inherits its page's sandbox, and then has no origin either.
      const isSandboxed = origin === "null" && self.origin === "null";
      if (!frame || source !== frame.contentWindow || data?.knobel !== 1) return;
      if (origin !== app.origin && !isSandboxed) return;
      if (data.type === "listening") {
        frame.contentWindow?.postMessage({ knobel: 1, type: "hello", sized: true }, isSandboxed ? "*" : app.origin);
      } else if (data.type === "size" && data.height > 0) {
        this.#resize(frame, Number(data.height));
      } else if (EVENTS.includes(data.type)) {
        this.dispatchEvent(new CustomEvent(`knobel-${data.type}`, { detail: data.detail, bubbles: true, composed: true }));
      }
    }
  }

  customElements.define("knobel-game", KnobelGame);
})();
