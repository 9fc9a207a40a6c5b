// Tells each felt its size, for browsers without container queries. style/board.css has the same limits.

/** @param {number} ratio of width to height */
const shapeOf = (ratio) => (ratio > 2.2 ? "flat" : ratio > 1.35 ? "wide" : ratio > 0.88 ? "square" : "tall");

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect: { width, height } } of entries) {
    const heaps = /** @type {HTMLElement | null} */ (target.querySelector(".heaps"));
    const shape = shapeOf(width / height);
    target.toggleAttribute("data-low", height < 250);
    heaps?.style.setProperty("--felt-width", `${width}px`);
    heaps?.style.setProperty("--felt-height", `${height}px`);
    heaps?.style.setProperty("--columns", `var(--${shape}-columns)`);
    heaps?.style.setProperty("--rows", `var(--${shape}-rows)`);
  }
});

// A felt that is observed anew is measured anew, which its new heaps need.
new MutationObserver(() => {
  sizes.disconnect();
  document.querySelectorAll(".felt").forEach((felt) => sizes.observe(felt));
}).observe(document.body, { childList: true, subtree: true });

export {};
