// What an article needs beside its boards.

// It takes the colours that the player chose in the app, which its boards have too.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("knobel:setting:theme") ?? "").data;
} catch {
  // Nothing is chosen, or storage is blocked: the system's colours apply.
}

// A first visit may be to an article, and that too stores the site for offline use.
try {
  const script = new URL("../sw.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // Plain HTTP has no service workers.
  const workers = navigator.serviceWorker;
  // Now, before the boards' frames count as other windows.
  workers?.controller?.postMessage("tidy");
  addEventListener("load", () => workers?.register(script, { updateViaCache: "none" }).catch(() => {}));
} catch {
  // A sandboxed frame may not even ask.
}
