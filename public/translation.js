// Keeps the screen true under a browser's page translation.
//
// A translation puts nodes of its own in the place of each text node. Leptos still holds the old node
// and would go on writing to it, unseen. So this parks the old node where it can be watched. Once
// Leptos changes or removes it, the translation goes, and the browser translates the new text.
(() => {
  /** @type {WeakSet<Node>} the nodes that are known to stand in for a text */
  const translations = new WeakSet();

  /**
   * @param {Node} text
   * @param {ChildNode[]} standIns
   */
  function watch(text, standIns) {
    const parking = document.createElement("div");
    parking.append(text);
    standIns.forEach((node) => translations.add(node));
    new MutationObserver((_, observer) => {
      observer.disconnect();
      standIns[0].before(...parking.childNodes);
      standIns.forEach((node) => node.remove());
    }).observe(parking, { childList: true, characterData: true, subtree: true });
  }

  /** @param {MutationRecord} record */
  function notice({ removedNodes, addedNodes, previousSibling, nextSibling }) {
    const [text] = removedNodes;
    if (removedNodes.length !== 1 || text.nodeType !== Node.TEXT_NODE || text.parentNode) return;
    // Leptos never adds and removes in one step. A translation may also add its <font> first.
    const added = [previousSibling, nextSibling].filter((node) => node?.nodeName === "FONT" && !translations.has(node));
    const standIns = /** @type {ChildNode[]} */ (addedNodes.length ? [...addedNodes] : added.slice(0, 1));
    if (standIns.length) watch(text, standIns);
  }

  new MutationObserver((records) => records.forEach(notice)).observe(document.getElementById("app") ?? document, { childList: true, subtree: true });
})();
