// `scripts/test` leaves out the tests with this tag, and `scripts/test --all` runs them.

export const SWEEP = { tag: "@sweep" };

/** For the cases of a loop. The representative ones stay in the default run. */
export const sweepUnless = (isRepresentative) => (isRepresentative ? {} : SWEEP);
