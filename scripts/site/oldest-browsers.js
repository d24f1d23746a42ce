/**
 * The build's target, which docs/lessons.md states. Firefox gained `:has()` in 121, and Safari
 * gained OffscreenCanvas in 16.4.
 */
export const OLDEST_BROWSERS = {
  chrome: "111",
  edge: "111",
  firefox: "121",
  safari: "16.4",
  ios: "16.4",
};
