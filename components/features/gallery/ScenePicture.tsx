import { type ComponentType, memo, useId } from "react";
import { isSolid, norm, type Setup, TIP_DIRECTIONS, type Vector } from "../../../physics/index.ts";
import { type SketchedBody, sketchOf } from "../../../src/features/gallery/sketch.ts";
import { bodyIn, bodyLabel, isInner, KINDS, type Kind } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { themed } from "../../../src/text/contrast.ts";
import { toDegrees } from "../../../src/text/rounding.ts";
import { SolidSketch } from "./SolidSketch.tsx";
import "./picture.css";

// In the picture's own units, which are about a pixel each.
const [WIDTH, HEIGHT, MARGIN] = [160, 100, 9];
const LEAST_RADIUS = 1.1;
/** A smaller body is drawn as a flat dot. */
const LEAST_SHADED = 3.5;
/** Kept free on each side, for the arrow of gravity. */
const BESIDE = 7;

/** A shape is drawn about the origin, unturned, with y upwards, in the current colour. */
interface ShapeProps {
  at: SketchedBody;
  setup: Setup;
  /** Units to the metre. */
  scale: number;
  /** The fill that makes a disc look round. */
  shading: string;
}

function Sphere({
  x = 0,
  y = 0,
  r,
  shading,
}: {
  x?: number;
  y?: number;
  r: number;
  shading: string;
}) {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill="currentColor" />
      <circle cx={x} cy={y} r={r} fill={shading} />
    </>
  );
}

const SHAPES: Record<Kind, ComponentType<ShapeProps>> = {
  ball: ({ at, scale, shading }) => <Sphere r={at.reach * scale} shading={shading} />,

  block: ({ at, setup, scale }) => (
    <polygon
      points={setup.blocks[at.body.index].corners
        .map(([x, y]) => `${x * scale},${y * scale}`)
        .join(" ")}
      fill="currentColor"
    />
  ),

  die({ at, setup, scale, shading }) {
    const { arm, masses } = setup.dice[at.body.index];
    const [length, total] = [arm * scale, masses[0] + masses[1] + masses[2] + masses[3]];
    // A tip's area shows its share of the mass.
    const radius = (tip: number) => Math.max(0.5 * length, 7) * Math.sqrt(masses[tip] / total);
    return (
      <>
        <path className="picture-sticks" d={`M${-length} 0H${length}M0 ${-length}V${length}`} />
        {TIP_DIRECTIONS.map(([x, y], tip) => (
          <Sphere key={tip} x={x * length} y={y * length} r={radius(tip)} shading={shading} />
        ))}
      </>
    );
  },

  box({ at, setup, scale }) {
    const [width, height] = (setup.box?.size ?? [0, 0]).map((side) => side * scale + 2.5);
    const [right, way] = [width / 2 + 7, Math.sign(at.spin)];
    return (
      <>
        <rect
          className="picture-box"
          x={-width / 2}
          y={-height / 2}
          {...{ width, height }}
          rx={2}
        />
        {way !== 0 && (
          <path
            className="picture-arrow"
            transform={`translate(${right}) scale(1 ${way})`}
            d="M0 -14Q8 0 0 14m0 -6v6l5.5 -2.5"
          />
        )}
      </>
    );
  },
};

/** Each faces right, from x = −10 to 10, with its axles at y = 0. */
const VEHICLES = {
  cart: "M-10 0H10V4H-10Z",
  car: "M-10 0H10V3L5 4L2 7H-5L-8 4H-10Z",
  truck: "M-10 0H10V4L8 7H5V1H4V9H-10Z",
};

function Vehicle({ at: { look = "cart", reach, vx }, scale }: ShapeProps) {
  const size = (reach * scale) / 10;
  return (
    <g transform={`scale(${vx < 0 ? -size : size} ${size}) translate(0 2)`}>
      <path d={VEHICLES[look]} fill="currentColor" />
      {[-6, 6].map((x) => (
        <circle key={x} cx={x} r={2} fill="var(--ink)" />
      ))}
    </g>
  );
}

function Arrow({ at: { x, y, arrow, reach }, scale }: Pick<ShapeProps, "at" | "scale">) {
  if (!arrow) return null;
  const length = Math.max(norm(...arrow), reach) * scale + 5;
  const angle = toDegrees(Math.atan2(arrow[1], arrow[0]));
  return (
    <path
      className="picture-arrow"
      transform={`translate(${x * scale} ${y * scale}) rotate(${angle})`}
      d={`M0 0H${length}m-4.5 -3.5l4.5 3.5l-4.5 3.5`}
    />
  );
}

/** The dots of each colour are one path, so that a gas costs the page no more than a ball does. */
function Specks({ bodies, scale }: { bodies: SketchedBody[]; scale: number }) {
  const paths = new Map<string, string>();
  for (const { x, y, reach, color } of bodies) {
    const r = Math.max(reach * scale, LEAST_RADIUS);
    const [left, middle, radius, width] = [x * scale - r, y * scale, r, 2 * r].map((n) =>
      n.toFixed(1),
    );
    const arc = `a${radius} ${radius} 0 1 0`;
    paths.set(
      color,
      `${paths.get(color) ?? ""}M${left} ${middle}${arc} ${width} 0${arc} -${width} 0`,
    );
  }
  return [...paths].map(([color, d]) => <path key={color} d={d} style={{ fill: themed(color) }} />);
}

function pathThrough(lines: Vector[][], scale: number): string {
  const place = ([x, y]: Vector) => `${x * scale} ${y * scale}`;
  return lines.map((points) => `M${points.map(place).join("L")}`).join("");
}

interface PictureProps {
  scene: Scene;
  /** Writes each body's name under it, unless they are too many. */
  named?: boolean;
}

const MOST_NAMED = 8;

/** `shading` is the fill that makes a disc look round. */
function PlaneSketch({ scene, named, shading }: PictureProps & { shading: string }) {
  const { setup, bodies, ramps, joints, pins, centre, size } = sketchOf(scene);
  const [gx, gy] = scene.gravity;
  const falls = gx !== 0 || gy !== 0;
  const across = WIDTH - 2 * (falls ? MARGIN + BESIDE : MARGIN);
  const scale = Math.min(across / size[0], (HEIGHT - 2 * MARGIN) / size[1]);
  const isSpeck = ({ reach }: SketchedBody) => reach * scale < LEAST_SHADED;
  const shift = `translate(${-centre[0] * scale} ${-centre[1] * scale})`;
  const inner = bodies.filter(({ body }) => isInner(body));
  const rail = scene.track && !scene.box && inner.at(0);
  return (
    <>
      <g transform={`translate(${WIDTH / 2} ${HEIGHT / 2}) scale(1 -1) ${shift}`}>
        {rail && (
          <path
            className="picture-track"
            d={`M${centre[0] * scale - WIDTH / 2} ${rail.y * scale}h${WIDTH}`}
          />
        )}
        {bodies.map((at, place) => {
          if (isSpeck(at)) return null;
          const Shape = at.look ? Vehicle : SHAPES[at.body.kind];
          const pose = `translate(${at.x * scale} ${at.y * scale}) rotate(${toDegrees(at.angle)})`;
          return (
            <g key={place} transform={pose} style={{ color: themed(at.color) }}>
              <Shape {...{ at, setup, scale, shading }} />
            </g>
          );
        })}
        <path className="picture-sticks" d={pathThrough(ramps, scale)} />
        <path className="picture-joints" d={pathThrough(joints, scale)} />
        {pins.map(([x, y], k) => (
          <circle key={k} className="picture-pin" cx={x * scale} cy={y * scale} r={4} />
        ))}
        <Specks bodies={bodies.filter(isSpeck)} scale={scale} />
        {bodies.map((at, place) => at.arrow && <Arrow key={place} at={at} scale={scale} />)}
      </g>
      {named &&
        inner.length <= MOST_NAMED &&
        inner.map(({ body, x, y, angle, reach }, place) => {
          const listed = bodyIn(scene, body);
          const depth = listed && angle === 0 ? KINDS[body.kind].extentOf(listed, 0)[1] : reach;
          return (
            <text
              key={place}
              className="picture-name"
              x={WIDTH / 2 + (x - centre[0]) * scale}
              y={HEIGHT / 2 - (y - depth - centre[1]) * scale + 7}
            >
              {bodyLabel(body, scene)}
            </text>
          );
        })}
      {falls && (
        <g className="picture-gravity" transform={`translate(${WIDTH - 8} 12)`}>
          <text y="-1">g</text>
          <path
            transform={`translate(0 11) rotate(${toDegrees(Math.atan2(-gy, gx))})`}
            d="M-6 0H6m-3 -3l3 3l-3 3"
          />
        </g>
      )}
    </>
  );
}

/** A scene's start, drawn from its data. */
export const ScenePicture = memo(function ScenePicture({ scene, named }: PictureProps) {
  const id = useId();
  const shading = `url(#${id})`;
  return (
    <svg className="picture" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <radialGradient id={id} cx="0.35" cy="0.7" r="0.75">
        <stop offset="0" stopColor="#fff" stopOpacity="0.7" />
        <stop offset="0.45" stopColor="#fff" stopOpacity="0.05" />
        <stop offset="1" stopOpacity="0.3" />
      </radialGradient>
      {isSolid(scene) ? (
        <g transform={`translate(${WIDTH / 2} ${HEIGHT / 2}) scale(1 -1)`}>
          <SolidSketch {...{ scene, shading }} room={[WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN]} />
        </g>
      ) : (
        <PlaneSketch {...{ scene, named, shading }} />
      )}
    </svg>
  );
});
