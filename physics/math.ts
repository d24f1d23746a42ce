// JavaScript engines disagree in the last bit of Math.sin and its kin, and chaos magnifies that
// bit. These versions use only + − × ÷ √, so a run is the same in every browser.
export { default as cos } from "@stdlib/math-base-special-cos";
export { default as exp } from "@stdlib/math-base-special-exp";
export { default as log } from "@stdlib/math-base-special-ln";
export { default as pow } from "@stdlib/math-base-special-pow";
export { default as sin } from "@stdlib/math-base-special-sin";
export { default as tan } from "@stdlib/math-base-special-tan";

export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
