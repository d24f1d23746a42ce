// The meshes of a solid scene, in metres.
import {
  BackSide,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  Matrix4,
  Mesh,
  ShaderMaterial,
  type Object3D,
  type ShaderMaterialParameters,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { axesOf, norm, sub3, unrotate, type Vec3 } from "../../../physics/index.ts";
import {
  byAxis,
  cornersOfSize,
  showsWholeBox,
  solidOf,
  solidsOf,
  type Region,
  type Solid,
} from "../../../src/scene/edits/space-framing.ts";
import { bodyColor, BOX } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { channels, paintOf } from "../../../src/text/contrast.ts";
import { roundTo } from "../../../src/text/rounding.ts";
import { isSelected } from "../core/level-of-detail.ts";
import type { Palette } from "../core/palette.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { LEAST_PIXELS } from "../kinds/ball.tsx";
import { SPHERE } from "../kinds/kind.ts";
import { eyeOf } from "./rays.ts";
import { BALL, BAR, BLOCK, PANES, SHADOW, SHADOW_PLACE, SURFACE, WALLS } from "./shaders.ts";

type Painted = Mesh<BufferGeometry, ShaderMaterial>;

const CUBE = new BoxGeometry();
const ROD = new CylinderGeometry(1, 1, 1, 10, 1, true);
const SQUARE = [-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1];
const THREE_SQUARES = new BufferGeometry().setAttribute(
  "position",
  new BufferAttribute(
    Float32Array.from(
      [0, 1, 2].flatMap((z) => SQUARE.flatMap((at, k) => (k % 2 ? [at, z] : [at]))),
    ),
    3,
  ),
);

const SEE_THROUGH = { transparent: true, depthWrite: false, premultipliedAlpha: true };
/** The radius of an edge, as a share of the shortest side. */
const ROUNDING = { die: 0.11, block: 0.05 };
/** The radius of the box's edges, in pixels. */
const EDGE_PIXELS = 2.2;
const GROUND = { light: "#d2ddec", dark: "#3a4a61" };

/** From 0 to 1. The built style sheet may have shortened the colour to three digits. */
function rgb(color: string): number[] {
  const long = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  return channels(long).map((part) => part / 255);
}

function painted(
  geometry: BufferGeometry,
  fragmentShader: string,
  more: ShaderMaterialParameters = {},
): Painted {
  const mesh = new Mesh(
    geometry,
    new ShaderMaterial({ vertexShader: SURFACE, fragmentShader, ...more }),
  );
  mesh.frustumCulled = false;
  return mesh;
}

function setUniforms({ material: { uniforms } }: Painted, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) (uniforms[name] ??= { value }).value = value;
}

function pose(
  object: Object3D,
  { position, orientation }: Pick<Solid, "position" | "orientation">,
) {
  object.position.set(...position);
  object.quaternion.set(...orientation);
}

/** What shadows fall on: the box, or in open space a grid beneath the picture. */
type Room = Pick<Solid, "position" | "orientation" | "spin"> & { size: Vec3 };

function roomOf({ setup, present }: Lab, view: Viewpoint, { centre, size }: Region): Room {
  const box = setup.box && solidOf(setup, present.world, BOX);
  if (box?.size) return { ...box, size: box.size };
  const side = 40 * Math.max(...size);
  const [x, , z] = centre.map((at) => roundTo(at, view.gridSpacing));
  const y = centre[1] - 0.55 * size[1] + side / 2;
  return {
    position: [x, y, z],
    orientation: [0, 0, 0, 1],
    spin: [0, 0, 0],
    size: [side, side, side],
  };
}

class GlassBox extends Group {
  private readonly walls = painted(CUBE, WALLS, { ...SEE_THROUGH, side: BackSide });
  private readonly panes = painted(CUBE, PANES, SEE_THROUGH);
  private readonly bar = painted(ROD, BAR);
  private readonly rods = Array.from({ length: 12 }, () => new Mesh(ROD, this.bar.material));
  private readonly knobs = Array.from({ length: 8 }, () => new Mesh(SPHERE, this.bar.material));

  constructor() {
    super();
    this.add(this.walls, this.panes, ...this.rods, ...this.knobs);
    [this.walls.renderOrder, this.panes.renderOrder] = [1, 3];
    // A rod is made along y.
    this.rods.forEach((rod, k) =>
      rod.rotation.set(k % 3 === 2 ? Math.PI / 2 : 0, 0, k % 3 === 0 ? Math.PI / 2 : 0),
    );
  }

  update(lab: Lab, view: Viewpoint, palette: Palette, room: Room): void {
    const { size, orientation, spin } = room;
    const whole = showsWholeBox(lab.setup);
    const glass = rgb(palette.accent);
    const turntable = Math.abs(unrotate(orientation, spin)[1]) > 0.95 * norm(...spin);
    pose(this, room);
    for (const mesh of [this.walls, this.panes]) {
      mesh.scale.set(...size);
      setUniforms(mesh, { stretch: size, size, glass });
    }
    setUniforms(this.walls, {
      ground: rgb(GROUND[palette.theme]),
      ink: rgb(palette.theme === "dark" ? palette.softInk : palette.wall),
      fill: Number(lab.setup.box !== null),
      spacing: view.gridSpacing,
      grid: Number(lab.view.grid),
      sectors: Number(turntable),
      fade: whole ? 1e9 : (lab.setup.box ? 0.9 : 0.45) * view.width,
    });
    setUniforms(this.bar, { paint: rgb(isSelected(lab, BOX) ? palette.accent : palette.wall) });

    const eye = unrotate(orientation, sub3(eyeOf(view), room.position));
    const radius = (EDGE_PIXELS * palette.weight) / view.scale;
    this.rods.forEach((rod, k) => {
      const axis = k % 3;
      const side = (i: number) => ((Math.floor(k / 3) >> ((i - axis + 2) % 3)) & 1) - 0.5;
      rod.position.set(...byAxis((i) => (i === axis ? 0 : side(i) * size[i])));
      // An edge between two near walls crosses the bodies, and is kept fine.
      const near = [0, 1, 2].every((i) => i === axis || 2 * side(i) * eye[i] > size[i] / 2);
      const own = near ? radius / 2 : radius;
      rod.scale.set(own, size[axis], own);
    });
    cornersOfSize(size).forEach((corner, k) => {
      this.knobs[k].position.set(...corner);
      this.knobs[k].scale.setScalar(1.7 * radius);
    });
    for (const part of [this.panes, ...this.rods, ...this.knobs]) part.visible = whole;
  }

  release(): void {
    for (const { material } of [this.walls, this.panes, this.bar]) material.dispose();
  }
}

/** One body and its shadow. A body of another `shape` needs a new one. */
class BodyModel extends Group {
  readonly shape: string;
  private readonly pips: boolean;
  private readonly mesh: Painted;
  private readonly shadow = painted(THREE_SQUARES, SHADOW, {
    ...SEE_THROUGH,
    vertexShader: SHADOW_PLACE,
    side: DoubleSide,
  });

  constructor(size: Vec3 | null, pips: boolean, shape: string) {
    super();
    [this.pips, this.shape] = [pips, shape];
    const rounding = size ? ROUNDING[pips ? "die" : "block"] * Math.min(...size) : 0;
    this.mesh = size
      ? painted(new RoundedBoxGeometry(...size, 3, rounding), BLOCK)
      : painted(SPHERE, BALL);
    this.shadow.renderOrder = 2;
    this.add(this.mesh, this.shadow);
  }

  update(solid: Solid, color: string, view: Viewpoint): void {
    const paint = rgb(color);
    const pale = 0.3 * paint[0] + 0.59 * paint[1] + 0.11 * paint[2] > 0.72;
    const ink = rgb(pale ? "#17202b" : "#ffffff");
    const enlarged = Math.max(1, LEAST_PIXELS / view.scale / solid.reach);
    pose(this.mesh, solid);
    this.mesh.scale.setScalar(enlarged * (solid.size ? 1 : solid.reach));
    setUniforms(this.mesh, { paint, ink, stretch: [1, 1, 1], size: solid.size, pips: this.pips });
  }

  cast({ position, orientation, size, reach }: Solid, room: Room, toBox: Matrix4, depth: number) {
    const edges = axesOf(orientation).flatMap(([x, , z], i) =>
      [x, z].map((part) => (part * (size?.[i] ?? 0)) / 2),
    );
    this.shadow.position.set(...room.position);
    const centre = sub3(position, room.position);
    setUniforms(this.shadow, { toBox, size: room.size, centre, reach, edges, depth });
  }

  release(): void {
    if (this.mesh.geometry !== SPHERE) this.mesh.geometry.dispose();
    for (const { material } of [this.mesh, this.shadow]) material.dispose();
    this.removeFromParent();
  }
}

export class SolidModel extends Group {
  private readonly box = new GlassBox();
  private readonly bodies: BodyModel[] = [];
  private readonly toBox = new Matrix4();

  constructor() {
    super();
    this.add(this.box);
  }

  update(lab: Lab, view: Viewpoint, palette: Palette, region: Region): void {
    const { x, y, z, scale } = view;
    this.position.set(-x * scale, -y * scale, -z * scale);
    this.scale.setScalar(scale);
    const room = roomOf(lab, view, region);
    this.box.update(lab, view, palette, room);
    this.toBox.makeRotationFromQuaternion(this.box.quaternion).transpose();

    const solids = solidsOf(lab.setup, lab.present.world);
    const depth = (palette.theme === "dark" ? 0.75 : 0.5) * (lab.setup.box ? 1 : 0.35);
    for (const gone of this.bodies.splice(solids.length)) gone.release();
    solids.forEach((solid, id) => {
      const { body, size } = solid;
      const pips = size !== null && Boolean(lab.setup.blocks[body.index].pips);
      const shape = `${size?.join()} ${pips}`;
      if (this.bodies[id]?.shape !== shape) {
        this.bodies[id]?.release();
        this.add((this.bodies[id] = new BodyModel(size, pips, shape)));
      }
      this.bodies[id].update(solid, paintOf(bodyColor(lab.scene, body), palette.theme), view);
      this.bodies[id].cast(solid, room, this.toBox, depth);
    });
  }

  /** Frees what the graphics card holds for it. */
  release(): void {
    for (const part of [this.box, ...this.bodies.splice(0)]) part.release();
  }
}
