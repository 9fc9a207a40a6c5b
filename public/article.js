// Gives an article the colours that the player chose in the app, which its boards have too.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("knobel:setting:theme") ?? "").data;
} catch {
  // Nothing is chosen, or storage is blocked: the system's colours apply.
}
