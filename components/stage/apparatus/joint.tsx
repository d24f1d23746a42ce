// oxlint-disable react/immutability -- three's objects change outside React.
import { useFrame } from "@react-three/fiber";
import { useMemo, useRef } from "react";
import type { Group } from "three";
import { dot, type JointKind, type Setup, type Vector, toVector } from "../../../physics/index.ts";
import { along, difference, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { leftOf, nearestOn, scaled } from "../../../src/features/building/figures.ts";
import { findCylinder } from "../../../src/run/cylinder.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { motionOf, refOf } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { clamp } from "../core/painter.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { STAGE_KINDS } from "../kinds/index.ts";
import { GLOSS, SPHERE } from "../kinds/kind.ts";
import { pointSeenBy } from "../../../src/frames/frame.ts";
import { jointEnds, observerNow } from "./places.ts";
import { facesGeometry, prism, rectangle, useDisposable, Wire, type Point } from "./solids.ts";
import { CORD, DARK_STEEL, HATCHING, STEEL } from "./surfaces.ts";

/** A spring has a coil for so many pixels of its natural length, within these limits. */
const COILS = { pixels: 15, least: 5, most: 24 };
const COIL_POINTS = 288;
const SAG_POINTS = 21;
/** In pixels: a coil's radius, and how far off a joint a press may be. */
const COIL = 9;
const REACH = 6;

/** A joint between two points of the lab. `pixel` is in metres. */
interface Span {
  from: Vector;
  to: Vector;
  length: number;
  down: Vector;
  pixel: number;
}

const flat = ([x, y]: Vector): Point => [x, y, 0];
const straight = ({ from, to }: Span) => [from, to].map(flat);

function coiled({ from, to, length, pixel }: Span): Point[] {
  const [way, apart] = [unitFrom(from, to), distance(from, to)];
  const lead = Math.min(0.12 * apart, COIL * pixel);
  const coils = clamp(Math.round(length / pixel / COILS.pixels), COILS.least, COILS.most);
  const turns = Array.from({ length: COIL_POINTS + 1 }, (_, i): Point => {
    const angle = (2 * Math.PI * coils * i) / COIL_POINTS;
    // Each turn leans a little, so that from the side it is seen as a loop.
    const lean = 0.3 * Math.min(COIL * pixel, apart / coils) * (Math.cos(angle) - 1);
    const axis = along(from, way, lead + ((apart - 2 * lead) * i) / COIL_POINTS + lean);
    const [x, y] = along(axis, leftOf(way), COIL * pixel * Math.sin(angle));
    return [x, y, COIL * pixel * Math.cos(angle)];
  });
  return [flat(from), ...turns, flat(to)];
}

/** A parabola of sag h on a chord d is about √(d² + 16h²/3) long. */
function sagging({ from, to, length, down }: Span): Point[] {
  const sag = Math.sqrt((3 / 16) * Math.max(0, length ** 2 - distance(from, to) ** 2));
  const aside = leftOf(unitFrom(from, to));
  const way = scaled(aside, Math.sign(dot(aside, down)) || 1);
  return Array.from({ length: SAG_POINTS }, (_, i) => {
    const share = i / (SAG_POINTS - 1);
    return flat(
      along(along(from, difference(to, from), share), way, 4 * sag * share * (1 - share)),
    );
  });
}

interface Look {
  path: (span: Span) => Point[];
  points: number;
  /** The wire's radius, in pixels. */
  radius: number;
  color: typeof STEEL;
  /** Which of its ends, if they are in the world, have a bracket. */
  brackets: number[];
}

const LOOKS: Record<JointKind, Look> = {
  spring: {
    path: coiled,
    points: COIL_POINTS + 3,
    radius: 1.3,
    color: DARK_STEEL,
    brackets: [1],
  },
  string: { path: sagging, points: SAG_POINTS, radius: 1.25, color: CORD, brackets: [1] },
  rod: { path: straight, points: 2, radius: 3, color: STEEL, brackets: [1] },
  slider: { path: straight, points: 2, radius: 3, color: STEEL, brackets: [0, 1] },
  pin: {
    path: ({ from: [x, y], pixel }) =>
      [-1, 1].map((side) => [x + side * pixel, y, 30 * side * pixel]),
    points: 2,
    radius: 3,
    color: DARK_STEEL,
    brackets: [],
  },
};

/** Where a line from a body's point towards another leaves the body. */
function leavingBody(lab: Lab, view: Viewpoint, id: number | null, from: Vector, to: Vector) {
  if (id === null || id < 0) return from;
  const { kind, index } = refOf(lab.setup, id);
  const [observer, step] = [observerNow(lab), difference(to, from)];
  let [inside, outside] = [0, 1];
  for (let halving = 0; halving < 12; halving++) {
    const share = (inside + outside) / 2;
    const seen = pointSeenBy(observer, along(from, step, share));
    if (STAGE_KINDS[kind].gapTo(lab, view, index, seen) < 0) inside = share;
    else outside = share;
  }
  return inside > 0.95 ? from : along(from, step, inside);
}

/** A spring's coils all lie outside its bodies, where they can be seen. */
function spanOf(lab: Lab, view: Viewpoint, index: number, pixel: number): Span {
  const { kind, a, b, length } = lab.setup.joints[index];
  const [near, far] = jointEnds(lab, index);
  const [from, to] =
    kind === "spring"
      ? [leavingBody(lab, view, a, near, far), leavingBody(lab, view, b, far, near)]
      : [near, far];
  return { from, to, length, down: toVector(lab.setup.gravity), pixel };
}

/** In pixels, with its face at x = 0 and the joint to its left. */
const BRACKET = facesGeometry(prism(rectangle(0, -17, 8, 17), 14), 80);

/** A string or a rod hangs from a level bracket. Any other joint meets its own squarely. */
function bracketAngle(lab: Lab, index: number, [own, other]: Vector[]): number {
  const { joints, gravity, start } = lab.setup;
  const { kind, a } = joints[index];
  const { x, y } = motionOf(start, refOf(lab.setup, a));
  const hangs = (kind === "string" || kind === "rod") && gravity.some(Boolean);
  const [dx, dy] = hangs
    ? scaled(toVector(gravity), -1)
    : difference(own, kind === "slider" ? other : [x, y]);
  return Math.atan2(dy, dx);
}

/** The box is what guides a piston's lid. A rail through the gas would look like a wall. */
function guidesLid(setup: Setup, index: number): boolean {
  const joint = setup.joints.at(index);
  if (joint?.kind !== "slider") return false;
  const body = refOf(setup, joint.a);
  return body.kind === "block" && body.index === findCylinder(setup)?.lid;
}

export function JointMesh({ index, kind }: { index: number; kind: JointKind }) {
  const { viewpoint: view, palette, lab: store } = useStage();
  const selected = useStageLab((lab) => isSelected(lab, { kind: "joint", index }));
  const anchored = useStageLab((lab) => lab.setup.joints.at(index)?.b === null);
  const painted = useStageLab((lab) => lab.scene.joints?.at(index)?.color);
  const setup = useStageLab((lab) => lab.setup);
  const ofLid = useMemo(() => guidesLid(setup, index), [setup, index]);
  const look = LOOKS[kind];
  const wire = useDisposable(() => new Wire(look.points), kind);
  const brackets = useRef<Group>(null);

  useFrame(() => {
    const lab = store.getState();
    if (lab.setup.joints.at(index)?.kind !== kind) return;
    const pixel = palette.weight / view.scale;
    const span = spanOf(lab, view, index, pixel);
    const radius = (look.radius + Number(selected) / 2) * pixel;
    wire.lay(Object.values(span), radius, () => look.path(span));
    const ends = jointEnds(lab, index);
    brackets.current?.children.forEach((bracket, i) => {
      const end = look.brackets[i];
      bracket.position.set(...ends[end], 0);
      bracket.rotation.z = bracketAngle(lab, index, [ends[end], ends[1 - end]]);
      bracket.scale.setScalar(pixel);
    });
  });

  const { theme } = palette;
  return (
    <group visible={selected || !ofLid}>
      <mesh geometry={wire} frustumCulled={false}>
        <meshLambertMaterial color={selected ? palette.accent : (painted ?? look.color[theme])} />
      </mesh>
      <group ref={brackets} visible={anchored}>
        {look.brackets.map((end) => (
          <group key={end}>
            <mesh geometry={BRACKET} position-x={2}>
              <meshLambertMaterial color={STEEL[theme]} map={HATCHING} />
            </mesh>
            <mesh geometry={SPHERE} scale={4.5}>
              <meshPhongMaterial color={DARK_STEEL[theme]} {...GLOSS} />
            </mesh>
          </group>
        ))}
      </group>
    </group>
  );
}

/** Metres from a point of the lab to the part of a joint that can be picked. */
export function gapToJoint(lab: Lab, view: Viewpoint, index: number, point: Vector): number {
  if (guidesLid(lab.setup, index)) return Infinity;
  const { kind } = lab.setup.joints[index];
  const span = spanOf(lab, view, index, 1 / view.scale);
  const line = (kind === "string" ? sagging : straight)(span).map(([x, y]): Vector => [x, y]);
  const gaps = line.slice(1).map((to, i) => {
    const piece = { from: line[i], to, bend: 0 };
    return distance(point, distance(line[i], to) > 0 ? nearestOn(piece, point) : to);
  });
  return Math.min(...gaps) - (kind === "spring" ? COIL : REACH) / view.scale;
}
