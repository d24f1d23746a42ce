import {
  axesOf,
  ballVx,
  ballVy,
  ballX,
  ballY,
  hasLength,
  isSolid,
  solidStateOf,
  type SolidState,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import {
  isInner,
  motionOf,
  reachOf,
  turns,
  allBodies,
  BOX,
  bodyLabel,
  type Kind,
  type Motion,
  type BodyRef,
  bodyMass,
  bodyPhrase,
  ITEM_KINDS,
  ITEMS,
  isBody,
  type ItemRef,
  listedItems,
  movableBalls,
  movableCount,
  refOf,
  sameBody,
  writtenOf,
} from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import { roundToDecimals, roundToFigures } from "../../text/numbers.ts";
import { inWords } from "../../text/words.ts";
import { formatCount } from "../../text/readings.ts";
import { frameTitle } from "../../frames/frame.ts";
import type { Lab } from "../../store/store.ts";
import { energyShares } from "../../analysis/energy-shares.ts";
import { readBody, readMotion, type AtPlayhead } from "../../analysis/visibility/readings.ts";

// Units are spelt out, since screen readers say "m slash s".

/** In SI units. Anything smaller is the engine's rounding. */
const NOTHING = 1e-12;

/** To three figures, or as set if that takes only a few more. */
export function spoken(value: number): string {
  if (Math.abs(value) < NOTHING) return "0";
  const set = Number(value.toPrecision(5));
  const rounded = Math.abs(set - value) < 1e-12 * Math.abs(value) ? set : roundToFigures(value, 3);
  const [digits, power] = (Math.abs(rounded) < 1e-4 ? rounded.toExponential() : `${rounded}`).split(
    "e",
  );
  return (power ? `${digits} times 10 to the ${Number(power)}` : digits).replaceAll("-", "minus ");
}

/** `unit` is the plural, and may go on after its noun: "metres per second". */
export function amount(value: number, unit: string): string {
  const number = spoken(value);
  return `${number} ${number === "1" ? unit.replace(/s\b/, "") : unit}`;
}

function heading(vx: number, vy: number): string {
  const slope = roundToDecimals(toDegrees(Math.atan2(Math.abs(vy), Math.abs(vx))), 1);
  const side = vx > 0 ? "right" : "left";
  if (slope === 0) return `to the ${side}`;
  if (slope === 90) return vy > 0 ? "up" : "down";
  return `to the ${side} and ${amount(slope, "degrees")} ${vy > 0 ? "up" : "down"}`;
}

export function velocityWords({ vx, vy }: Motion): string {
  const speed = Math.hypot(vx, vy);
  if (speed < NOTHING) return "at rest";
  return `moving at ${amount(speed, "metres per second")} ${heading(vx, vy)}`;
}

export function placeWords({ x, y }: Motion, track: boolean): string {
  return track ? `at x ${amount(x, "metres")}` : `at x ${spoken(x)}, y ${spoken(y)} metres`;
}

export function angleWords({ angle }: Motion): string {
  return `at an angle of ${amount(roundToDecimals(toDegrees(angle), 1), "degrees")}`;
}

export function spinWords({ spin }: Motion): string {
  if (Math.abs(spin) < NOTHING) return "not spinning";
  const rate = amount(Math.abs(toDegrees(spin)), "degrees per second");
  return `spinning ${spin > 0 ? "anticlockwise" : "clockwise"} at ${rate}`;
}

const partWords = ([x, y, z]: number[]) => `x ${spoken(x)}, y ${spoken(y)}, z ${spoken(z)}`;
const isNothing = (vector: Vec3) => Math.hypot(...vector) < NOTHING;

/** A body's place, velocity and spin in space, each by its three parts. */
export function solidWords({ position, velocity, spin }: SolidState) {
  return {
    position: `at ${partWords(position)} metres`,
    velocity: isNothing(velocity)
      ? "at rest"
      : `moving at ${partWords(velocity)} metres per second`,
    spin: isNothing(spin)
      ? "not spinning"
      : `spinning at ${partWords(spin.map(toDegrees))} degrees per second`,
  };
}

/** The face of a die that looks most nearly along +y. */
function faceWords({ orientation }: SolidState): string {
  const rises = axesOf(orientation).map(([, y]) => y);
  const faces = [...rises, ...rises.toReversed().map((rise) => -rise)];
  return `face ${faces.indexOf(Math.max(...faces)) + 1} uppermost`;
}

/** More bodies than this are summed up, and only the selected ones are told one by one. */
const MOST_TOLD = 8;

export type Described = AtPlayhead & Pick<Lab, "selected" | "referenceFrame" | "concealed">;

function massWords(lab: Described, body: BodyRef): string {
  if (bodyMass(lab.setup, body) === Infinity) return "fixed";
  const { mass } = readBody(lab, body);
  return Number.isNaN(mass) ? "mass hidden" : amount(mass, "kilograms");
}

const SIZE_WORDS: Record<Kind, (lab: Described, body: BodyRef) => string> = {
  ball: (lab, body) =>
    `${massWords(lab, body)}, radius ${amount(reachOf(lab.setup, body), "metres")}`,
  die: massWords,
  block(lab, body) {
    const { size, corners = [] } = lab.scene.blocks?.[body.index] ?? {};
    const shape = size ? `${size.map(spoken).join(" by ")} metres` : `${corners.length} corners`;
    return `${massWords(lab, body)}, ${shape}`;
  },
  box: ({ setup }) => `${setup.box?.size.map(spoken).join(" by ")} metres`,
};

function describeSolid(lab: Described, body: BodyRef): string {
  const state = solidStateOf(lab.present.world, body.kind, body.index);
  const { position, velocity, spin } = solidWords(state);
  const { pips, load } = writtenOf(lab.scene, body) ?? {};
  const parts = [
    SIZE_WORDS[body.kind](lab, body),
    load && "loaded",
    position,
    velocity,
    spin,
    pips && faceWords(state),
  ];
  return `${bodyLabel(body, lab.scene)}: ${parts.filter(Boolean).join(", ")}.`;
}

export function describeBody(lab: Described, body: BodyRef): string {
  if (isSolid(lab.setup)) return describeSolid(lab, body);
  const motion = readMotion(lab, body);
  const size = SIZE_WORDS[body.kind](lab, body);
  const parts = [size, placeWords(motion, lab.scene.track), velocityWords(motion)];
  if (turns(body) && motion.angle !== 0) parts.push(angleWords(motion));
  if (motion.spin !== 0) parts.push(spinWords(motion));
  if (writtenOf(lab.scene, body)?.sticky) parts.push("sticky");
  return `${bodyLabel(body, lab.scene)}: ${parts.join(", ")}.`;
}

const pointWords = ([x, y]: Vector) => `x ${spoken(x)}, y ${spoken(y)}`;

function rampWords({ setup }: Described, index: number): string {
  const { from, to, bend } = setup.ramps[index];
  const curve =
    bend === 0 ? "straight" : `bent by ${amount(roundToDecimals(toDegrees(bend), 1), "degrees")}`;
  return `${curve}, from ${pointWords(from)} to ${pointWords(to)} metres`;
}

function jointWords({ scene, setup, present }: Described, index: number): string {
  const { kind, a, b, atB, length, stiffness } = setup.joints[index];
  const end = (id: number) => bodyPhrase(refOf(setup, id), scene);
  const tension = present.world.tensions[index];
  const parts = [
    `from ${end(a)} to ${b === null ? `the point ${pointWords(atB)}` : end(b)}`,
    hasLength(kind) && `length ${amount(length, "metres")}`,
    stiffness > 0 && `stiffness ${amount(stiffness, "newtons per metre")}`,
    hasLength(kind) && Number.isFinite(tension) && `tension ${amount(tension, "newtons")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A body, a ramp or a joint. */
export function describeItem(lab: Described, item: ItemRef): string {
  if (isBody(item)) return describeBody(lab, item);
  const words = item.kind === "ramp" ? rampWords : jointWords;
  return `${bodyLabel(item, lab.scene)}: ${words(lab, item.index)}.`;
}

/** The mean speed of the balls from one index up to another, and how many are left of the middle. */
function describeCrowd(
  { setup, present: { world } }: Described,
  name: string,
  from: number,
  to: number,
) {
  const box = motionOf(world, BOX);
  let [all, speeds, left, low] = [0, 0, 0, 0];
  for (let i = from; i < to; i++) {
    if (setup.masses[i] === Infinity) continue;
    all++;
    speeds += Math.sqrt(ballVx(world, i) ** 2 + ballVy(world, i) ** 2);
    left += Number(ballX(world, i) < box.x);
    low += Number(ballY(world, i) < box.y);
  }
  const share = (count: number) => `${Math.round((100 * count) / all)}%`;
  const speed = amount(speeds / all, "metres per second");
  return `${name}: mean speed ${speed}, ${share(left)} left of the middle and ${share(low)} below it.`;
}

function describeCrowds(lab: Described): string[] {
  const { scene, setup } = lab;
  if (scene.gas.length < 2) return [describeCrowd(lab, "The balls", 0, setup.radii.length)];
  let end = scene.balls.length;
  return scene.gas.map(({ count }, index) =>
    describeCrowd(lab, `Gas ${index + 1}, of ${formatCount(count)}`, end, (end += count)),
  );
}

function describeSetting({ scene, setup, time, referenceFrame }: Described): string {
  const dice = scene.blocks?.filter(({ pips }) => pips).length ?? 0;
  const asDice: Record<string, number | undefined> = { die: dice, block: -dice };
  const counts = ITEM_KINDS.filter((kind) => kind !== BOX.kind).flatMap((kind) => {
    const { noun, plural } = ITEMS[kind];
    const count = ITEMS[kind].count(setup) + (asDice[kind] ?? 0);
    return count > 0 ? [`${formatCount(count)} ${count === 1 ? noun : plural}`] : [];
  });
  const place = scene.track
    ? "on a track"
    : scene.table
      ? "on a table"
      : setup.box
        ? "in a box"
        : "in open space";
  const gravity = scene.gravity.some((part) => part !== 0) ? ", under gravity" : "";
  const frame = referenceFrame.kind === "lab" ? "" : ` ${frameTitle(referenceFrame, scene)}.`;
  const when = time > 0 ? `At ${amount(time, "seconds")}` : "At the start";
  return `${when}: ${inWords(counts) || "no bodies"} ${place}${isSolid(setup) ? " in three dimensions" : ""}${gravity}.${frame}`;
}

/** A smaller share of the bar is the drift of a stepped run. */
const DRIFT = 1e-5;

/** The numbers of the energy bar, unless it holds only the kinetic energy in one piece. */
function describeEnergy(lab: Described): string[] {
  const shares = energyShares(lab);
  if (!shares || (shares.parts.length === 1 && shares.added === null)) return [];
  const { parts, added, scale } = shares;
  const said = (joules: number) => amount(Math.abs(joules) < DRIFT * scale ? 0 : joules, "joules");
  const held = parts.map(({ name, joules }) => `${name}, ${said(joules)}`).join("; ");
  const where = `Where the energy is: ${held}.`;
  if (added === null) return [where];
  return [where, `${added < -DRIFT * scale ? "Taken out" : "Put in"}: ${said(Math.abs(added))}.`];
}

/** The stage at the playhead, in words. It tells nothing of what is to come. */
export function describeScene(lab: Described): string {
  const { scene, setup, selected, present } = lab;
  const crowded = movableCount(setup) > MOST_TOLD;
  const isSelected = (item: ItemRef) => selected.some((other) => sameBody(other, item));
  const moves = (item: ItemRef) => isBody(item) && bodyMass(setup, item) < Infinity;
  const fixtures = listedItems(scene).flatMap(([item]) =>
    moves(item) || sameBody(item, BOX) ? [] : item,
  );
  const told = [
    ...(crowded ? selected.filter(isInner) : allBodies(setup)).filter(moves),
    ...(fixtures.length > MOST_TOLD ? fixtures.filter(isSelected) : fixtures),
  ];
  const { kinetic } = present.totals;
  const known = !Number.isNaN(kinetic) && movableCount(setup) > 0;
  const { stuck } = present.world;
  return [
    describeSetting(lab),
    ...(crowded && movableBalls(setup) > 0 && !isSolid(setup) ? describeCrowds(lab) : []),
    ...[...told, ...(scene.box ? [BOX] : [])].map((item) => describeItem(lab, item)),
    ...(crowded ? [] : stuck).map(
      (group) =>
        `${inWords(group.map((id) => bodyLabel(refOf(setup, id), scene)))} are stuck together.`,
    ),
    ...(known ? [`Kinetic energy ${amount(kinetic, "joules")} in all.`] : []),
    ...describeEnergy(lab),
  ].join(" ");
}
