// A box that a sliding block divides is a cylinder with a piston.
import {
  ballVx,
  ballVy,
  ballX,
  ballY,
  cos,
  type Impact,
  positionOf,
  type Setup,
  sin,
  stateOf,
  velocityOf,
  type World,
} from "../../physics/index.ts";
import { idOf } from "../scene/kinds/index.ts";
import { ChannelWriter, type Trace } from "./trace.ts";

export interface Chamber {
  /** −1 left of the lid or below it, and 1 on its other side. */
  side: number;
  /** The lid's face, from the lid's position along the axis. */
  face: number;
  balls: number[];
}

export interface Cylinder {
  /** The index of the block. */
  lid: number;
  /** 0 if the lid moves along x, and 1 along y. */
  axis: number;
  /** Only the sides that hold balls. */
  chambers: Chamber[];
}

/** In metres or as a sine: how far from square a lid may be by rounding. */
const SQUARE = 1e-6;

/** The cylinder, if this block is a rectangle that keeps to the axis and lets no ball past. */
function cylinderOf(setup: Setup, size: number[], lid: number, axis: number): Cylinder | null {
  const { start, radii, masses } = setup;
  const { corners, mass } = setup.blocks[lid];
  const { angle, spin } = stateOf(start, "block", lid);
  const across = 1 - axis;
  const id = idOf(setup, { kind: "block", index: lid });
  const guided = setup.joints.some(
    ({ kind, a, b, direction }) =>
      kind === "slider" && a === id && (b ?? -1) < 0 && Math.abs(direction[across]) < SQUARE,
  );
  const driven = mass === Infinity && spin === 0 && velocityOf(start, "block", lid)[across] === 0;
  if (!guided && !driven) return null;

  const [c, s] = [cos(angle), sin(angle)];
  const turned = corners.map(([x, y]) => [c * x - s * y, s * x + c * y]);
  const spans = [0, 1].map((k) => turned.map((corner) => corner[k]).toSorted((a, b) => a - b));
  const isSquare = ([a, b, p, q, ...more]: number[]) => b - a + q - p < SQUARE && !more.length;
  if (!spans.every(isSquare)) return null;

  const position = positionOf(start, "block", lid);
  const offset = position[across] - positionOf(start, "box")[across];
  const gap = size[across] / 2 + Math.max(offset + spans[across][0], -offset - spans[across][3]);
  const chambers: Chamber[] = [
    { side: -1, face: spans[axis][0], balls: [] },
    { side: 1, face: spans[axis][3], balls: [] },
  ];
  for (let ball = 0; ball < masses.length; ball++) {
    if (masses[ball] === Infinity) continue;
    if (2 * radii[ball] <= gap) return null;
    const beyond = (axis ? ballY : ballX)(start, ball) > position[axis] + spans[axis][0];
    chambers[Number(beyond)].balls.push(ball);
  }
  return { lid, axis, chambers: chambers.filter(({ balls }) => balls.length > 0) };
}

/** Null unless the box stands still and square, and has exactly one lid. */
export function findCylinder(setup: Setup): Cylinder | null {
  const { box, blocks, start } = setup;
  const { angle, vx, vy, spin } = stateOf(start, "box");
  if (box?.mass !== Infinity || box.solid || angle || vx || vy || spin) return null;
  const found = blocks.flatMap(
    (_, lid) => cylinderOf(setup, box.size, lid, 0) ?? cylinderOf(setup, box.size, lid, 1) ?? [],
  );
  return found.length === 1 && found[0].chambers.length > 0 ? found[0] : null;
}

/** A chamber's length from the lid to its end wall, and the energies of its balls. */
export function measureChamber(setup: Setup, cylinder: Cylinder, chamber: Chamber, world: World) {
  const { lid, axis } = cylinder;
  const whole = setup.box!.size[axis];
  const face = positionOf(world, "block", lid)[axis] + chamber.face;
  const length = whole / 2 - chamber.side * (face - positionOf(world, "box")[axis]);
  const [gx, gy] = setup.gravity;
  let [mass, kinetic, potential] = [0, 0, 0];
  for (const ball of chamber.balls) {
    const m = setup.masses[ball];
    mass += m;
    kinetic += (m * (ballVx(world, ball) ** 2 + ballVy(world, ball) ** 2)) / 2;
    potential -= m * (gx * ballX(world, ball) + gy * ballY(world, ball));
  }
  // A driven lid passes through the walls.
  return { length: Math.min(whole, Math.max(0, length)), mass, kinetic, potential };
}

/** `impulse` sums the normal impulses on a chamber's walls and lid. `work` is the lid's, on the gas. */
type ChamberChannel = "length" | "kinetic" | "impulse" | "work";
type Reading = Record<ChamberChannel, number>;

export interface ChamberRecord {
  mass: number;
  traces: Record<ChamberChannel, Trace>;
}

export class ChamberWriter {
  private readonly setup: Setup;
  private readonly cylinder: Cylinder;
  private readonly lidId: number;
  /** Null for a loose lid. */
  private readonly drive: number[] | null;
  private readonly sums;
  /** Each ball's chamber. */
  private readonly homes = new Map<number, { impulse: number; work: number }>();

  constructor(setup: Setup, cylinder: Cylinder) {
    const { lid, chambers } = cylinder;
    this.setup = setup;
    this.cylinder = cylinder;
    this.lidId = idOf(setup, { kind: "block", index: lid });
    this.drive = setup.blocks[lid].mass < Infinity ? null : velocityOf(setup.start, "block", lid);
    this.sums = chambers.map((chamber) => {
      const writer = new ChannelWriter<ChamberChannel, Reading>({
        length: (now) => now.length,
        kinetic: (now) => now.kinetic,
        impulse: (now) => now.impulse,
        work: (now) => now.work,
      });
      const start = measureChamber(setup, cylinder, chamber, setup.start);
      const sums = { chamber, writer, start, impulse: 0, work: 0 };
      for (const ball of chamber.balls) this.homes.set(ball, sums);
      return sums;
    });
  }

  hear({ a, b, impulse, nx, ny }: Impact): void {
    const { lidId, drive } = this;
    const onLid = a === lidId || b === lidId;
    const home = (onLid || b < 0) && this.homes.get(a === lidId ? b : a);
    if (!home) return;
    home.impulse += impulse;
    if (onLid && drive)
      home.work += (a === lidId ? -1 : 1) * impulse * (nx * drive[0] + ny * drive[1]);
  }

  /** A loose lid's work is taken to be the gas's gain in energy, as it is if nothing else acts. */
  add(t: number, world: World): void {
    for (const { chamber, writer, start, impulse, work } of this.sums) {
      const now = measureChamber(this.setup, this.cylinder, chamber, world);
      const gain = now.kinetic - start.kinetic + (now.potential - start.potential);
      writer.add(t, { ...now, impulse, work: this.drive ? work : gain });
    }
  }

  read(): ChamberRecord[] {
    return this.sums.map(({ start, writer }) => ({ mass: start.mass, traces: writer.read() }));
  }
}
