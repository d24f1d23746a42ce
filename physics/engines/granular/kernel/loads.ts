// The loads that the last step left, for the next one to start from. Each is listed under its lower side.
import { firstLoads, forces, links } from "./arrays";
import { NONE } from "./records";
import { ground } from "./settings";

export function clearLoads(): void {
  firstLoads.fillBytes(0xff, ground);
}

export function setLoad(load: i32, first: i32, second: i32, force: f64): void {
  const lower = min(first, second);
  links[load].higherSide = max(first, second);
  links[load].next = firstLoads[lower];
  firstLoads[lower] = load;
  forces[load] = force;
}

/** 0 for a contact that had no load. */
export function findLoad(first: i32, second: i32): f64 {
  const higher = max(first, second);
  let load = firstLoads[min(first, second)];
  while (load !== NONE && links[load].higherSide !== higher) load = links[load].next;
  return load === NONE ? 0 : forces[load];
}
