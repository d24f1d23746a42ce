// The crowd takes the impacts that would fall in a step at its start, in rounds as at any instant.
import { chosen, ends, firstEnds, gaps, given, impulses, isMoved, leastRates } from "./arrays";
import { members, moved, nextEnds, restitutions, secondSides, struck, surfaces } from "./arrays";
import { contactCount, memberCount, pairCount, rateOf } from "./contacts";
import { bendOf } from "./fixtures";
import { NONE, Numbers } from "./records";
import { acceleration, ground, restingSpeed, restitution, step } from "./settings";
import { aimFor, solveChosen } from "./solver";

let chosenCount: i32;
let struckCount: i32;
/** The fastest approach in the round. */
let fastest: f64;

/** Returns how many contacts had an impulse. They are in `struck`, and all that each had is in `given`. */
export function resolveImpacts(leastRounds: i32): i32 {
  let approaching = 0;
  for (let c = 0; c < contactCount; c++) {
    chosen[approaching] = c;
    approaching += i32(rateOf(c) < -restingSpeed);
  }
  chooseAmong(approaching);
  struckCount = 0;
  if (chosenCount === 0) return 0;

  linkEnds();
  // A single pulse is cheap to follow, and must be let run the length of a row.
  for (let round = 0, solved = 0; round < leastRounds || solved <= contactCount; round++) {
    const movedCount = listMoved();
    solved += chosenCount;
    aimFor(restingSpeed / 8, 0, max(restingSpeed, fastest / 20));
    solveChosen(chosenCount, moved, movedCount);
    sumImpulses();
    chooseNext(movedCount);
    if (chosenCount === 0) break;
  }
  return struckCount;
}

/** A pair takes the smaller of its sides' own, as in `mixMaterials`. */
export function restitutionOf(c: i32): f64 {
  const least = min(restitutions[ends[c].first], restitutions[secondSides[c]]);
  return least === Infinity ? restitution : least;
}

/** Chooses a contact that approaches fast enough to bounce, if it would close in the step. */
function consider(c: i32): void {
  const rate = rateOf(c);
  if (gaps[c] + (rate - acceleration * step) * step > 0) return;
  // A ball that slides round a hollow comes to each step on a chord, which is no approach.
  if (c >= pairCount && rate >= bendOf(c) * step) return;
  leastRates[c] = surfaces[c] - restitutionOf(c) * rate;
  impulses[c] = 0;
  chosen[chosenCount++] = c;
  if (-rate > fastest) fastest = -rate;
}

/** Contact c has the ends 2c and 2c + 1. */
function ballAt(end: i32): i32 {
  return changetype<Numbers<i32>>(ends)[end];
}

/** Makes a list of each ball's ends. */
function linkEnds(): void {
  for (let k = 0; k < memberCount; k++) firstEnds[members[k]] = NONE;
  for (let end = 0; end < 2 * contactCount; end++) {
    nextEnds[end] = firstEnds[ballAt(end)];
    firstEnds[ballAt(end)] = end;
  }
}

/** Lists and marks the balls of the chosen contacts, and returns how many they are. */
function listMoved(): i32 {
  let count = 0;
  isMoved[ground] = 1;
  for (let k = 0; k < 2 * chosenCount; k++) {
    const ball = ballAt(2 * chosen[k >> 1] + (k & 1));
    moved[count] = ball;
    count += 1 - isMoved[ball];
    isMoved[ball] = 1;
  }
  isMoved[ground] = 0;
  return count;
}

function sumImpulses(): void {
  for (let k = 0; k < chosenCount; k++) {
    const c = chosen[k];
    const impulse = impulses[c];
    if (given[c] === 0 && impulse > 0) struck[struckCount++] = c;
    given[c] += impulse;
  }
}

/** Looks once at each contact of the balls that the last round moved. */
function chooseNext(movedCount: i32): void {
  let approaching = 0;
  for (let k = 0; k < movedCount; k++) {
    isMoved[moved[k]] = 0;
    for (let end = firstEnds[moved[k]]; end !== NONE; end = nextEnds[end]) {
      const c = end >> 1;
      chosen[approaching] = c;
      approaching += i32(rateOf(c) < -restingSpeed) & (1 - isMoved[ballAt(end ^ 1)]);
    }
  }
  chooseAmong(approaching);
}

/** Keeps those of the first `count` of `chosen` that are impacts. */
function chooseAmong(count: i32): void {
  chosenCount = 0;
  fastest = 0;
  for (let k = 0; k < count; k++) consider(chosen[k]);
}
