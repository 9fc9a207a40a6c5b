// These taps go to a point of the screen, as a finger's do, and wait for nothing.

export async function pointOn(control, across = 0.5) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width * across, y + height / 2];
}

/** Animations stand still between the taps, so that a slow machine does not make two taps of them. */
export async function quickly(page, taps) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await taps();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

export async function doubleTap(page, control, { across, by = "finger" } = {}) {
  const point = await pointOn(control, across);
  const tap = () => (by === "finger" ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  await quickly(page, async () => {
    await tap();
    await page.waitForTimeout(100);
    await tap();
  });
}

export async function holdEnter(page, control) {
  await control.focus();
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down("Enter").then(() => page.waitForTimeout(80));
  await page.keyboard.up("Enter");
}
