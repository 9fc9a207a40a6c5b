// What an article needs beside its boards.

// The article uses the theme that the player chose in the app, as its boards do.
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
  // This must happen now, before the boards' frames load and count as other windows.
  workers?.controller?.postMessage("tidy");
  addEventListener("load", () => workers?.register(script, { updateViaCache: "none" }).catch(() => {}));
} catch {
  // In a sandboxed frame, even accessing the service worker throws.
}
