import type { ReactNode } from "react";
import { isSolid, type Measures, solidStateOf } from "../../../../physics/index.ts";
import { belongs } from "../../../../src/scene/fields/field.ts";
import type { Scene } from "../../../../src/scene/scene.ts";
import {
  derivedFrom,
  directionOf,
  withHeading,
  withSpeed,
} from "../../../../src/analysis/instruments/geometry.ts";
import { readBody } from "../../../../src/analysis/visibility/readings.ts";
import { withPart } from "../../../../src/scene/edits/scene-edits.ts";
import {
  bodyIn,
  type BodyRef,
  KINDS,
  type Motion,
  sizeOf,
} from "../../../../src/scene/kinds/index.ts";
import type { Refusal } from "../../../../src/store/document.ts";
import { useLab, type Lab } from "../../../../src/store/store.ts";
import type { View } from "../../../../src/store/view.ts";

export type Totals = Measures & ReturnType<typeof derivedFrom>;
export type Readings = Motion &
  Totals &
  Record<"z" | "vz" | "radius" | "speed" | "heading", number>;

export interface Column {
  key: keyof Readings;
  /** For a screen reader, after the body's name. */
  name: string;
  symbol: ReactNode;
  unit: string;
  /** Columns of one kind share their number of decimals. */
  kind: string;
  total?: keyof Totals;
  /** A track has no use for it. */
  sideways?: boolean;
  /** The one number of dimensions in which it is shown. */
  only?: 2 | 3;
  /** Whether the view wants it; always, if this is left out. */
  when?: (view: View) => boolean;
  set?: (body: BodyRef, value: number) => Refusal;
}

export function totalsOf(lab: Lab): Totals {
  const { totals } = lab.present;
  return { ...totals, ...derivedFrom(totals, lab.pivot) };
}

/** `radius` is whichever field gives the size of the body's kind. */
export function readingsOf(lab: Lab, body: BodyRef): Readings {
  const { setup, pivot } = lab;
  const own = readBody(lab, body);
  const { position, velocity } = solidStateOf(lab.present.world, body.kind, body.index);
  return {
    ...own,
    z: position[2],
    vz: velocity[2],
    ...derivedFrom(own, pivot),
    radius: sizeOf(setup, body),
    speed: Math.hypot(own.vx, own.vy, velocity[2]),
    heading: directionOf([own.vx, own.vy]),
  };
}

export function setMass(body: BodyRef, mass: number): Refusal {
  const { scene, editBody } = useLab.getState();
  const listed = bodyIn(scene, body);
  // The mass that is shown includes a load, which keeps its share.
  if (listed && "load" in listed && listed.load) {
    const by = mass / (listed.mass + listed.load.mass);
    return editBody(body, {
      mass: by * listed.mass,
      load: { ...listed.load, mass: by * listed.load.mass },
    });
  }
  return editBody(body, listed ? KINDS[body.kind].withMass(mass, listed) : { mass });
}

export function setRadius(body: BodyRef, size: number): Refusal {
  return useLab.getState().editBody(body, { [KINDS[body.kind].sizeField ?? ""]: size });
}

function setPart(key: "position" | "velocity", axis: number): Column["set"] {
  return (body, value) =>
    useLab.getState().editMotion(body, (now) => ({ [key]: withPart(now[key], axis, value) }));
}

function setVelocity(change: typeof withHeading): Column["set"] {
  return (body, value) => {
    const { scene, editMotion } = useLab.getState();
    return editMotion(body, (now) => ({ velocity: change(now.velocity, value, scene.track) }));
  };
}

const inParts = (view: View) => !view.polar;
const polar = (view: View) => view.polar;

function subscripted(letter: string, axis: string): ReactNode {
  return (
    <>
      {letter}
      <sub>{axis}</sub>
    </>
  );
}

function perAxis(make: (name: "x" | "y" | "z", axis: number) => Column): Column[] {
  return [make("x", 0), { ...make("y", 1), sideways: true }, { ...make("z", 2), only: 3 }];
}

export const COLUMNS: Column[] = [
  { key: "mass", name: "mass", symbol: "m", unit: "kg", kind: "mass", total: "mass", set: setMass },
  // The radius makes way for L, so that the table keeps within its card.
  {
    key: "radius",
    name: "radius",
    symbol: "r",
    unit: "m",
    kind: "size",
    only: 2,
    when: (view) => !view.angularMomentum,
    set: setRadius,
  },
  ...perAxis((name, axis) => ({
    key: name,
    name,
    symbol: name,
    unit: "m",
    kind: "position",
    set: setPart("position", axis),
  })),
  ...perAxis((name, axis) => ({
    key: `v${name}`,
    name: `v${name}`,
    symbol: subscripted("v", name),
    unit: "m/s",
    kind: "velocity",
    when: inParts,
    set: setPart("velocity", axis),
  })),
  {
    key: "speed",
    name: "speed",
    symbol: "|v|",
    unit: "m/s",
    kind: "velocity",
    when: polar,
    set: setVelocity(withSpeed),
  },
  {
    key: "heading",
    name: "direction",
    symbol: "angle",
    unit: "°",
    kind: "angle",
    when: polar,
    set: setVelocity(withHeading),
  },
  ...perAxis((name) => ({
    key: `p${name}`,
    name: `p${name}`,
    symbol: subscripted("p", name),
    unit: "kg·m/s",
    kind: "momentum",
    total: `p${name}`,
    when: inParts,
  })),
  {
    key: "momentum",
    name: "momentum",
    symbol: "|p|",
    unit: "kg·m/s",
    kind: "momentum",
    total: "momentum",
    when: polar,
  },
  {
    key: "bearing",
    name: "direction of momentum",
    symbol: "angle",
    unit: "°",
    kind: "bearing",
    total: "bearing",
    when: polar,
  },
  {
    key: "aboutPivot",
    name: "angular momentum",
    symbol: "L",
    unit: "kg·m²/s",
    kind: "angular",
    total: "aboutPivot",
    only: 2,
    when: (view) => view.angularMomentum,
  },
  {
    key: "kinetic",
    name: "kinetic energy",
    symbol: "K",
    unit: "J",
    kind: "energy",
    total: "kinetic",
  },
];

const isShownOnStage = ({ kind }: Column) => kind === "size" || kind === "position";

/** A `narrow` table shows only its first columns, so what the stage shows anyway comes last. */
export function columnsFor(
  scene: Pick<Scene, "track" | "dimensions">,
  chosen: View,
  narrow = false,
): Column[] {
  // In space no one angle gives a direction.
  const view = isSolid(scene) ? { ...chosen, polar: false } : chosen;
  const all = COLUMNS.filter(
    (column) =>
      belongs(column, scene) && !(scene.track && column.sideways) && (column.when?.(view) ?? true),
  );
  return narrow
    ? [...all.filter((column) => !isShownOnStage(column)), ...all.filter(isShownOnStage)]
    : all;
}
