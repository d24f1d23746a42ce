// The first of these last a whole run, and are set by ../memory.ts.

/** A slot past the last ball's, which stands for whatever is fixed. */
export let ground: i32 = 0;
/** For how many pairs, contacts or loads there is room. */
export let capacity: i32 = 0;
/** The walls are the first fixed shapes, if there are any. */
export let wallCount: i32 = 0;
export let gx: f64 = 0;
export let gy: f64 = 0;
/** The scene's. */
export let restitution: f64 = 0;

// The rest are what ../survey.ts has settled for the step in hand.

export let step: f64 = 0;
export let speed: f64 = 0;
export let acceleration: f64 = 0;
export let restingSpeed: f64 = 0;
export let slop: f64 = 0;

export function setStep(
  length: f64,
  fastest: f64,
  pressing: f64,
  resting: f64,
  overlap: f64,
): void {
  step = length;
  speed = fastest;
  acceleration = pressing;
  restingSpeed = resting;
  slop = overlap;
}
