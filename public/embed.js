// Adds <knobel-game>, a live board, a replay or a diagram whose attributes are the parameters of a Knobel link.
(() => {
  if (customElements.get("knobel-game")) return;

  /**
   * @typedef {{ theme?: string, background?: string, text?: string, radius?: string }} Look
   * @typedef {[string, string][]} Attributes
   * @typedef {{ game: string, frame: Attributes, shapes: { attributes: Attributes, text: string | null }[], refusal: string | null }} Diagram
   */

  const app = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const PARAMETERS = (
    "game lang accent mode heaps max last vs level first look moves puzzle practice theory " +
    "digits secret guesses guesser challenge daily view lesson habit clues number take stage " +
    "rounds id match review show move columns out captions set symbols repeats leading-zero strict " +
    "chart ask up-to"
  ).split(" ");
  /** An attribute without a value means "on", as usual in HTML. @type {Record<string, string>} */
  const BARE = { puzzle: "1", practice: "1", theory: "1", columns: "1", repeats: "1", strict: "1", out: "all" };
  const COLOUR = /^#?([0-9a-f]{3}){1,2}$/i;
  /** These attributes change without reloading the board, if the value matches its pattern. */
  const LOOK = { theme: /^(light|dark|system)$/, background: COLOUR, text: COLOUR, radius: /^([1-3]?\d|40)$/ };
  const EVENTS = ["ready", "move", "end"];
  /** The heights of a game in progress and of a replay, so that the page does not shift when they arrive. */
  const [USUAL_HEIGHT, REPLAY_HEIGHT] = [560, 460];

  /** `site finish` fills these in. */
  const LANGUAGES = "{languages}".split(" ");

  // A constructed sheet needs no exception in the page's content security policy. Safari before
  // 16.4 lacks them, but must still load the frame, which says that the browser is too old.
  const sheet = document.adoptedStyleSheets && new CSSStyleSheet();
  sheet?.replaceSync(
    ":host { display: block; border-radius: 16px } :host([hidden]), iframe + slot { display: none }" +
      "@media print { iframe { display: none !important } iframe + slot { display: block } }",
  );

  /** A number that distinguishes this page's boards from another page's, without revealing its address. */
  function pageNumber() {
    const page = document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? location.pathname + location.search;
    return [...location.host, ...page].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999999937, 0);
  }

  /**
   * A node and its ancestors, innermost first, across shadow roots.
   * @param {Node | undefined} node
   * @returns {Node[]}
   */
  const lineage = (node) => (node ? [node, ...lineage(node.parentNode ?? /** @type {ShadowRoot} */ (node).host)] : []);

  /**
   * One character for the node's index at each level of the page, so that paths sort in page order.
   * @param {Node} node
   */
  const pathTo = (node) => String.fromCharCode(...lineage(node).reverse().map((part) => [...(part.parentNode?.children ?? [])].indexOf(/** @type {Element} */ (part)) + 1));

  /** @type {(one: { path: string }, other: { path: string }) => number} */
  const inPageOrder = (one, other) => Number(one.path > other.path) - Number(one.path < other.path);

  /**
   * A seat is the page number and board number under which the app saves a board's rounds. Without
   * it, boards with the same set-up would share one game, as two tabs do. A seat outlasts its
   * element, so that an identical element can resume the round when the page is drawn again.
   * @typedef {object} Seat
   * @property {number} page
   * @property {number} number
   * @property {string} identity of its latest holder
   * @property {string} path to its latest holder
   * @property {Node[]} surroundings that holder's ancestors that are still on the page, innermost first
   * @property {Seat[]} predecessors the seats of identical elements that this one may be about to replace
   */

  /** @type {Map<KnobelGame, Seat>} */
  const taken = new Map();
  /** @type {Set<Seat>} in the order in which they became vacant */
  const vacant = new Set();

  /** Once two boards have shared the page for this long, or during a move, neither replaces the other. */
  const OVERLAP_MS = 10_000;
  const confirmSeats = () => taken.forEach((seat) => (seat.predecessors = []));

  /**
   * @param {KnobelGame} board
   * @param {Seat} seat
   */
  function take(board, seat) {
    vacant.delete(seat);
    taken.set(board, (board.seat = seat));
    seat.predecessors = [];
  }

  /**
   * The vacant seats of identical elements that were in the same part of the page as this one.
   * @param {KnobelGame} board
   */
  function seatsLeftFor(board) {
    const isOurs = (/** @type {Seat} */ seat) => seat.page === pageNumber() && seat.identity === board.identity && lineage(board).includes(seat.surroundings[0]);
    return [...vacant].filter(isOurs).sort(inPageOrder);
  }

  /**
   * @param {KnobelGame} board
   * @param {Seat[]} established the seats that were taken before this board was added
   * @returns {Seat} with the lowest number that is free
   */
  function newSeat(board, established) {
    const [page, { identity }] = [pageNumber(), board];
    const used = [...taken.values(), ...[...vacant].filter((seat) => seat.page === page)].map(({ number }) => number);
    let number = 1;
    while (used.includes(number)) number++;
    // While the page loads, the parser adds its boards one by one, and none replaces another.
    const predecessors = document.readyState === "loading" ? [] : established.filter((seat) => seat.identity === identity);
    const seat = { page, number, identity, path: "", surroundings: [], predecessors };
    setTimeout(() => (seat.predecessors = []), OVERLAP_MS);
    return seat;
  }

  /**
   * Gives each board a seat after the page has changed.
   * @param {KnobelGame[]} boards all boards on the page, in order of creation
   */
  function assignSeats(boards) {
    for (const [board, seat] of taken) if (!board.isConnected && taken.delete(board)) vacant.add(seat);
    for (const seat of vacant) seat.surroundings = seat.surroundings.filter(({ isConnected }) => isConnected);
    const established = [...taken.values()];
    const unseated = () => boards.filter((board) => !taken.has(board));

    // An element that is put back gets its old seat, unless another has taken it meanwhile.
    for (const board of unseated()) if (board.seat?.page === pageNumber() && vacant.has(board.seat)) take(board, board.seat);

    // If the number of identical elements has changed, match them to seats by their paths in the page.
    const newcomers = unseated().map((board) => ({ board, path: pathTo(board) })).sort(inPageOrder);
    for (const { board, path } of newcomers) {
      const [seats, twins] = [seatsLeftFor(board), unseated().filter(({ identity }) => identity === board.identity)];
      const inPlace = seats.filter((seat) => seat.path === path).pop();
      if (inPlace && seats.length !== twins.length) take(board, inPlace);
    }
    // Match the rest by their order, which works even if all of them have moved.
    for (const { board } of newcomers) {
      const [first] = seatsLeftFor(board);
      if (first && !taken.has(board)) take(board, first);
    }

    // A board may be added before the one that it replaces is removed. It takes over that seat now.
    for (const [board, { predecessors }] of taken) {
      const left = seatsLeftFor(board).find((seat) => predecessors.includes(seat));
      if (left) take(board, left);
    }

    for (const board of unseated()) taken.set(board, (board.seat = newSeat(board, established)));
    for (const [board, seat] of taken) {
      // A page that shows one article after another may keep an element, and change its attributes.
      if (seat.identity !== board.identity) seat.page = pageNumber();
      Object.assign(seat, { identity: board.identity, path: pathTo(board), surroundings: lineage(board).slice(1) });
    }
  }

  /**
   * The message's data, if it is a Knobel message from this frame.
   * @param {MessageEvent} message
   * @param {HTMLIFrameElement | undefined} frame
   */
  function sentBy({ source, origin, data }, frame) {
    // A frame inherits its page's sandbox, and then has no origin either.
    const isOurs = origin === app.origin || (origin === "null" && self.origin === "null");
    return frame && source === frame.contentWindow && isOurs && data?.knobel === 1 ? data : undefined;
  }

  /**
   * @param {HTMLIFrameElement | undefined} frame
   * @param {object} message
   */
  const post = (frame, message) => frame?.contentWindow?.postMessage({ knobel: 1, ...message }, self.origin === "null" ? "*" : app.origin);

  /** One hidden frame draws all of the page's diagrams in its language, and is removed when they are done. */
  class Studio {
    /** @type {Map<string, Studio>} by language */
    static #open = new Map();

    /**
     * @param {URLSearchParams} query
     * @returns {Promise<Diagram>} It stays pending if the app cannot be loaded.
     */
    static draw(query) {
      const language = query.get("lang") ?? "";
      const studio = Studio.#open.get(language) ?? new Studio(language);
      return new Promise((resolve) => studio.#order(String(query), resolve));
    }

    #language;
    #holder = document.createElement("div");
    #frame = document.createElement("iframe");
    #isReady = false;
    /** @type {{ query: string, deliver: (diagram: Diagram) => void }[]} in the order of their answers */
    #orders = [];

    /** @param {string} language */
    constructor(language) {
      this.#language = language;
      Studio.#open.set(language, this);
      addEventListener("message", this);
      this.#frame.src = `${app}?embed=1&preview=1&show=diagram&lang=${language}`;
      this.#holder.style.display = "none";
      // Plain iframes find their rounds by their index among the page's frames. A frame in a shadow root does not shift that.
      this.#holder.attachShadow({ mode: "closed" }).append(this.#frame);
      document.documentElement.append(this.#holder);
    }

    /**
     * @param {string} query
     * @param {(diagram: Diagram) => void} deliver
     */
    #order(query, deliver) {
      this.#orders.push({ query, deliver });
      if (this.#isReady) post(this.#frame, { type: "draw", query });
    }

    /** @param {MessageEvent} message */
    handleEvent(message) {
      const data = sentBy(message, this.#frame);
      if (data?.type === "listening") post(this.#frame, { type: "hello" });
      if (data?.type === "ready") {
        this.#isReady = true;
        this.#orders.forEach(({ query }) => post(this.#frame, { type: "draw", query }));
      }
      if (data?.type !== "diagram") return;
      this.#orders.shift()?.deliver(data.detail);
      if (this.#orders.length > 0) return;
      Studio.#open.delete(this.#language);
      removeEventListener("message", this);
      this.#holder.remove();
    }
  }

  /**
   * @param {string} tag
   * @param {Attributes} attributes
   */
  function svgElement(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of attributes) element.setAttribute(name, value);
    return element;
  }

  /**
   * The colour that results from painting these layers in order. A canvas can parse any CSS colour.
   * @param {string[]} layers
   */
  function flatten(layers) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    for (const layer of layers) {
      pen.fillStyle = layer;
      pen.fillRect(0, 0, 1, 1);
    }
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }

  /**
   * The colours and corners that the page gives an element.
   * @param {Element} element
   * @returns {Look}
   */
  function lookOfPage(element) {
    const { color, borderTopLeftRadius } = getComputedStyle(element);
    const layers = [];
    for (let at = /** @type {Element | undefined} */ (element); at; at = at.parentElement ?? /** @type {ShadowRoot} */ (at.getRootNode()).host) {
      layers.unshift(getComputedStyle(at).backgroundColor);
    }
    // The bottom layer is the browser's default background, which is dark if the text is light.
    layers.unshift(flatten([color])[1] > 140 ? "#121212" : "#fff");
    const [background, text] = [layers, [...layers, color]].map((all) => flatten(all).map((channel) => channel.toString(16).padStart(2, "0")).join(""));
    return { background, text, radius: String(Math.min(parseInt(borderTopLeftRadius) || 0, 40)) };
  }

  class KnobelGame extends HTMLElement {
    static observedAttributes = [...PARAMETERS, ...Object.keys(LOOK), "title"];

    /** @type {Set<KnobelGame>} those that are on the page */
    static #boards = new Set();
    static #made = 0;
    static #isSettling = false;

    /** Waits for the page to finish its changes, so that several changes in a row load the frame only once. */
    static #settle() {
      if (KnobelGame.#isSettling) return;
      KnobelGame.#isSettling = true;
      queueMicrotask(() => {
        KnobelGame.#isSettling = false;
        const boards = [...KnobelGame.#boards].sort((one, other) => one.#serial - other.#serial);
        const before = boards.map(({ seat }) => seat);
        assignSeats(boards);
        for (const [index, board] of boards.entries()) if (board.#isDue || board.seat !== before[index]) board.#update();
      });
    }

    /** @type {Seat | undefined} the seat that it last had */
    seat;
    #serial = KnobelGame.#made++;
    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** Describes everything that the element shows, except its look. */
    #shown = "";
    /** The look that the frame was loaded with or last sent. */
    #worn = "";
    #isListening = false;
    #isDue = false;
    /** @param {TransitionEvent} event */
    #recoloured = ({ propertyName }) => /color|radius/.test(propertyName) && this.getAttribute("theme") === "page" && this.#schedule();

    connectedCallback() {
      if (sheet) this.#root.adoptedStyleSheets = [sheet];
      KnobelGame.#boards.add(this);
      addEventListener("message", this);
      addEventListener("transitionend", this.#recoloured);
      this.#schedule();
    }

    disconnectedCallback() {
      removeEventListener("message", this);
      removeEventListener("transitionend", this.#recoloured);
      this.#root.replaceChildren();
      [this.#frame, this.#shown] = [undefined, ""];
      KnobelGame.#boards.delete(this);
      KnobelGame.#settle();
    }

    attributeChangedCallback() {
      this.#schedule();
    }

    #schedule() {
      this.#isDue = true;
      KnobelGame.#settle();
    }

    /** What makes two elements the same board. Their language and look may differ. */
    get identity() {
      const query = this.#query();
      for (const name of ["lang", "accent"]) query.delete(name);
      return `${query} ${this.id}`;
    }

    #query() {
      const query = new URLSearchParams({ embed: "1" });
      const language = this.closest("[lang]")?.getAttribute("lang")?.toLowerCase().split("-")[0];
      for (const name of PARAMETERS) {
        const value = name === "lang" ? LANGUAGES.find((known) => known === language) : this.getAttribute(name);
        if (value || (value === "" && BARE[name])) query.set(name, value || BARE[name]);
      }
      // An installed Knobel may be a release behind. It would ignore these, and it refuses this value.
      const hasNewRules = ["symbols", "repeats", "leading-zero", "strict", "chart"].some((name) => query.has(name));
      const isNewGame = query.get("look") === "colours" || (query.get("view") === "duel" && query.get("vs") === "bot");
      if (hasNewRules || isNewGame) query.set("preview", "update");
      return query;
    }

    /** @returns {Look} the look that the attributes set, without what is taken from the page */
    #ownLook() {
      const given = Object.keys(LOOK).map((name) => [name, this.getAttribute(name)?.trim().replace(/px$/, "")]);
      return Object.fromEntries(given.filter(([, value]) => value && value !== "page"));
    }

    #update() {
      this.#isDue = false;
      const [query, own] = [this.#query(), this.#ownLook()];
      // A value that does not match its pattern goes into the link, where the app parses it or reports the error.
      for (const [name, value] of Object.entries(own)) if (!LOOK[/** @type {keyof Look} */ (name)].test(value)) query.set(name, value);
      const wanted = `${query} ${this.title} ${this.seat?.number}`;
      const isNew = this.#shown !== wanted;
      this.#shown = wanted;
      if (query.get("show")?.trim().toLowerCase() === "diagram") return isNew ? this.#draw(query) : this.#dressDiagram();
      const look = { ...(this.getAttribute("theme") === "page" && lookOfPage(this)), ...own };
      if (isNew) this.#load(query, look);
      this.#frame?.style.setProperty("border-radius", `${look.radius ?? 16}px`);
      if (!this.#isListening || this.#worn === JSON.stringify(look)) return;
      this.#worn = JSON.stringify(look);
      post(this.#frame, { type: "look", ...look });
    }

    /**
     * A new frame each time: pointing the old one elsewhere would add to the browser's history.
     * @param {URLSearchParams} query
     * @param {Look} look
     */
    #load(query, look) {
      const frame = document.createElement("iframe");
      const height = query.get("show") === "replay" ? REPLAY_HEIGHT : USUAL_HEIGHT;
      // The frame inherits the page's text colour, so any change of that colour fires `transitionend`.
      frame.style.cssText = `display: block; width: 100%; height: ${height}px; border: 0; transition: color 1ms`;
      frame.addEventListener("transitionend", this.#recoloured);
      frame.loading = "lazy";
      frame.title = this.title || "Knobel";
      frame.allow = "clipboard-write";
      frame.src = `${app}?${new URLSearchParams({ ...Object.fromEntries(query), ...look })}&board=${this.seat?.number}&page=${this.seat?.page}`;
      [this.#frame, this.#worn, this.#isListening] = [frame, JSON.stringify(look), false];
      this.#root.replaceChildren(frame);
      if (sheet) this.#root.append(document.createElement("slot"));
    }

    /**
     * The element's own content shows until the picture is there.
     * @param {URLSearchParams} query
     */
    async #draw(query) {
      const asked = this.#shown;
      this.#frame = undefined;
      if (!this.#root.querySelector("svg")) this.#root.replaceChildren(document.createElement("slot"));
      const { game, frame, shapes, refusal } = await Studio.draw(query);
      if (asked !== this.#shown) return;
      if (refusal) {
        const message = Object.assign(document.createElement("p"), { textContent: refusal });
        message.dataset.testid = "error";
        return this.#root.replaceChildren(message);
      }
      const picture = svgElement("svg", frame);
      for (const { attributes, text } of shapes) {
        picture.append(Object.assign(svgElement(text === null ? "path" : "text", attributes), { textContent: text }));
      }
      this.#root.replaceChildren(picture);
      this.#dressDiagram();
      this.#tell("ready", { game });
    }

    /** A diagram is drawn in the page's own text colour, unless it is given colours. */
    #dressDiagram() {
      const { theme, background, text, radius } = this.#ownLook();
      const [paper, ink] = { light: ["f7f3ea", "22282a"], dark: ["161b1c", "f1ece1"] }[theme ?? ""] ?? [];
      const [fill, colour] = [background ?? paper, text ?? ink].map((digits) => digits && `#${digits.replace("#", "")}`);
      const picture = this.#root.querySelector("svg");
      if (!picture) return;
      picture.style.cssText = "display: block; max-width: 100%; height: auto; margin: auto; box-sizing: border-box";
      picture.style.color = colour || (fill ? (flatten([fill])[1] > 140 ? "#22282a" : "#f1ece1") : "");
      if (fill) Object.assign(picture.style, { background: fill, padding: "8px", borderRadius: `${radius ?? 12}px` });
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

    /**
     * @param {string} type
     * @param {object} detail
     */
    #tell(type, detail) {
      this.dispatchEvent(new CustomEvent(`knobel-${type}`, { detail, bubbles: true, composed: true }));
    }

    /** @param {MessageEvent} message */
    handleEvent(message) {
      const [frame, data] = [this.#frame, sentBy(message, this.#frame)];
      if (!frame || !data) return;
      if (data.type === "listening") {
        post(frame, { type: "hello", sized: true });
        this.#isListening = true;
        // The look may have changed while the frame was waiting to load.
        this.#schedule();
      } else if (data.type === "size" && data.height > 0) {
        this.#resize(frame, Number(data.height));
      } else if (EVENTS.includes(data.type)) {
        if (data.type === "move" && data.detail.by !== "opponent") confirmSeats();
        this.#tell(data.type, data.detail);
      }
    }
  }

  customElements.define("knobel-game", KnobelGame);
})();
