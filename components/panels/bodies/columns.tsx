import type { ReactNode } from "react";
import type { Measures } from "../../../physics/measures.ts";
import { motionOf, type Motion } from "../../../src/editing/bodies.ts";
import { withPart } from "../../../src/editing/scene-edits.ts";
import { measureBody } from "../../../src/run/bodies.ts";
import type { Refusal } from "../../../src/store/editing-slice.ts";
import type { BodyRef } from "../../../src/store/state.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";

export type Readings = Motion & Measures & { radius: number };

export interface Column {
  key: keyof Readings;
  /** For a screen reader, after the body's name. */
  name: string;
  symbol: ReactNode;
  unit: string;
  /** Columns of one kind share their number of decimals. */
  kind: string;
  total?: keyof Measures;
  /** A track has no use for it. */
  sideways?: boolean;
  set?: (body: BodyRef, value: number) => Refusal;
}

/** A die's radius is its arm; the box has none. */
export function readingsOf({ setup, present }: Lab, body: BodyRef): Readings {
  const sizes = { ball: setup.radii[body.index], die: setup.dice[body.index]?.arm, box: 0 };
  const measures = measureBody(setup, present.world, body);
  return { ...motionOf(present.world, body), ...measures, radius: sizes[body.kind] };
}

/** A die's tips keep their shares of its mass. */
function setMass(body: BodyRef, mass: number): Refusal {
  const { scene, editBody } = useLab.getState();
  if (body.kind !== "die") return editBody(body, { mass });
  const [a, b, c, d] = scene.dice[body.index].masses;
  const share = (tip: number) => Number(((mass * tip) / (a + b + c + d)).toPrecision(15));
  return editBody(body, { masses: [share(a), share(b), share(c), share(d)] });
}

function setRadius(body: BodyRef, size: number): Refusal {
  return useLab.getState().editBody(body, body.kind === "die" ? { arm: size } : { radius: size });
}

function setPart(key: "position" | "velocity", axis: 0 | 1): Column["set"] {
  return (body, value) =>
    useLab.getState().editMotion(body, (now) => ({ [key]: withPart(now[key], axis, value) }));
}

function subscripted(letter: string, axis: string): ReactNode {
  return (
    <>
      {letter}
      <sub>{axis}</sub>
    </>
  );
}

function perAxis(make: (name: "x" | "y", axis: 0 | 1) => Column): Column[] {
  return [make("x", 0), { ...make("y", 1), sideways: true }];
}

export const COLUMNS: Column[] = [
  { key: "mass", name: "mass", symbol: "m", unit: "kg", kind: "mass", total: "mass", set: setMass },
  { key: "radius", name: "radius", symbol: "r", unit: "m", kind: "size", set: setRadius },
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
    set: setPart("velocity", axis),
  })),
  ...perAxis((name) => ({
    key: `p${name}`,
    name: `p${name}`,
    symbol: subscripted("p", name),
    unit: "kg·m/s",
    kind: "momentum",
    total: `p${name}`,
  })),
  {
    key: "kinetic",
    name: "kinetic energy",
    symbol: "K",
    unit: "J",
    kind: "energy",
    total: "kinetic",
  },
];

export function columnsFor(track: boolean): Column[] {
  return COLUMNS.filter((column) => !(track && column.sideways));
}
