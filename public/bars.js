// Keeps a pinned bar from covering part of a control, and marks the bar when there is more content below.
// A control that reaches under the bar stays out of sight until it is scrolled clear, since a sliver
// beside the bar's own buttons invites a wrong tap. CSS cannot ask where an element has scrolled to.
// style/controls.css has the look, and `site finish` puts this in front of loader.js.
(() => {
  const BARS = ".places, .docked > .dock, .closer";
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  /** Pixels between the bar and what is scrolled into view: room for the arrow and a focus ring. */
  const CLEARANCE = 18;
  /** A large control is not hidden if its uncovered part fills this share of the window's height. */
  const AMPLE = 1 / 4;

  const root = document.documentElement;
  /** @type {Element[]} the bars and controls that are currently marked */
  let marked = [];
  let isDue = false;

  /**
   * @param {DOMRect} control
   * @param {DOMRect} bar
   */
  function isUnder(control, bar) {
    const [width, height] = [Math.min(control.right, bar.right) - Math.max(control.left, bar.left), Math.min(control.bottom, bar.bottom) - Math.max(control.top, bar.top)];
    const shown = Math.min(control.bottom, innerHeight) - control.top - height;
    return width > 1 && height > 1 && shown < innerHeight * AMPLE;
  }

  /**
   * @param {Element} bar
   * @param {Element} scroller
   */
  function measure(bar, scroller) {
    const box = bar.getBoundingClientRect();
    const hasMore = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight > 1;
    const controls = [...scroller.querySelectorAll(CONTROLS)].filter((control) => !bar.contains(control));
    return { hasMore, room: box.height + CLEARANCE, under: controls.filter((control) => isUnder(control.getBoundingClientRect(), box)) };
  }

  function update() {
    isDue = false;
    const scroller = document.querySelector("dialog[open]") ?? root;
    const isPinned = (/** @type {Element} */ bar) => bar.clientHeight > 0 && ["fixed", "sticky"].includes(getComputedStyle(bar).position);
    const bar = [...scroller.querySelectorAll(BARS)].find(isPinned);
    const { hasMore, room, under } = bar ? measure(bar, scroller) : { hasMore: false, room: 0, under: /** @type {Element[]} */ ([]) };
    const current = bar ? [bar, ...under] : [];
    for (const element of new Set([...marked, ...current])) {
      element.toggleAttribute("data-more", element === bar && hasMore);
      element.toggleAttribute("data-tucked", under.includes(element));
    }
    marked = current;
    root.style.setProperty("--bar-room", `${Math.ceil(room)}px`);
  }

  function schedule() {
    if (!isDue) requestAnimationFrame(update);
    isDue = true;
  }

  // A dialog's scrolling does not bubble. An animated element reaches its final position only when the animation ends.
  for (const type of ["scroll", "resize", "animationend"]) addEventListener(type, schedule, { capture: true, passive: true });
  new MutationObserver(schedule).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "hidden", "open"] });
  new ResizeObserver(schedule).observe(document.body);
})();
