import { ballVx, ballVy, ballX, ballY, type Setup, Simulation } from "../../physics/index.ts";
import { buildSetup } from "../scene/build-setup.ts";
import { list, number, pair, type Reader } from "../scene/fields/readers.ts";
import { LIMITS, RANGES } from "../scene/fields/limits.ts";
import { quote, refuse } from "../scene/fields/scene-error.ts";
import type { SceneBall } from "../scene/kinds/ball.ts";
import { readScene } from "../scene/schema.ts";
import { refuseExtra } from "./arguments.ts";
import { Ball, readColor } from "./ball.ts";
import { makeRoom } from "./make-room.ts";

/** The part of a canvas's 2D context that `draw` uses. */
export interface Pen {
  fillStyle: unknown;
  beginPath(): void;
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void;
  fill(): void;
}

const readBall: Reader<SceneBall> = (ball, field) => {
  if (!(ball instanceof Ball)) refuse(field, `must be made by new Ball(), not be ${quote(ball)}`);
  return {
    position: pair(RANGES.coordinate)(ball.pos, `${field}.pos`),
    velocity: pair(RANGES.velocity)(ball.vel, `${field}.vel`),
    radius: number(RANGES.length)(ball.size, `${field}.size`),
    mass: number(RANGES.mass)(ball.mass, `${field}.mass`),
  };
};

/** A pixel stands for a metre and an update for a second. With no gravity, y may point down. */
function setupFor(balls: Ball[], size: readonly number[]): Setup {
  const [width, height] = pair(RANGES.length, "[width, height]")(size, "size");
  const empty = readScene({ box: { size: [width, height], position: [width / 2, height / 2] } });
  const setup = buildSetup({ ...empty, balls: list(readBall, LIMITS.balls)(balls, "balls") });
  if (new Set(balls).size < balls.length) refuse("balls", "must not hold the same Ball twice");
  if (!makeRoom(setup, width, height)) {
    refuse("balls", `do not fit in ${width} by ${height} pixels: use fewer or smaller ones`);
  }
  return setup;
}

/** A canvas keeps its last colour when it is given one that it cannot read. */
function setColor(context: Pen, given: Ball["color"], field: string): void {
  const color = readColor(given, field);
  if (typeof color !== "string") {
    context.fillStyle = `rgb(${color.join(", ")})`;
    return;
  }
  const [afterBlack, afterWhite] = ["#000000", "#ffffff"].map((last) => {
    context.fillStyle = last;
    context.fillStyle = color;
    return context.fillStyle;
  });
  if (afterBlack !== afterWhite) refuse(field, `must be a CSS colour, not ${quote(color)}`);
}

/** Elastic balls between the edges of a canvas, with every impact at its exact time. */
export class Space {
  /** Balls may be added or removed between updates. */
  balls: Ball[];
  /** Width and height in pixels; it may be set between updates. */
  size: readonly number[];
  #simulation: Simulation;

  /** Moves overlapping or protruding balls clear. */
  constructor(balls: Ball[], size: readonly number[]);
  constructor(balls: Ball[], size: readonly number[], ...extra: unknown[]) {
    refuseExtra(
      "new Space takes only balls and a size: for gravity or losses use createSimulation",
      extra,
    );
    this.balls = balls;
    this.size = size;
    this.#simulation = new Simulation(setupFor(balls, size));
    this.#publish();
  }

  /** Moves the balls on by one update. */
  update(): void;
  update(...extra: unknown[]): void {
    refuseExtra("update takes no arguments: velocities are in pixels an update", extra);
    if (!this.#isUntouched()) this.#simulation = new Simulation(setupFor(this.balls, this.size));
    this.#simulation.advanceTo(this.#simulation.time + 1);
    this.#publish();
    const { stopped } = this.#simulation;
    if (stopped) throw new Error(`The balls cannot move on. ${stopped.reason}`);
  }

  /** Paints the balls over what the canvas already shows. */
  draw(context: Pen): void;
  draw(context: Pen, ...extra: unknown[]): void {
    refuseExtra("draw takes only a canvas's context", extra);
    for (const [index, { pos, size, color }] of this.balls.entries()) {
      setColor(context, color, `balls[${index}].color`);
      context.beginPath();
      context.arc(pos[0], pos[1], size, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /** Fresh arrays, so that a sketch may keep an old `pos` or share one between balls. */
  #publish(): void {
    const world = this.#simulation.world();
    this.balls.forEach((ball, index) => {
      ball.pos = [ballX(world, index), ballY(world, index)];
      ball.vel = [ballVx(world, index), ballVy(world, index)];
    });
  }

  /** Whether everything is as the last update left it, so that the same run can go on. */
  #isUntouched(): boolean {
    const { radii, masses, box } = this.#simulation.setup;
    if (this.balls?.length !== radii.length) return false;
    if (this.size?.[0] !== box?.size[0] || this.size[1] !== box.size[1]) return false;
    const world = this.#simulation.world();
    return this.balls.every((ball, index) => {
      const inPlace = ball?.pos?.[0] === ballX(world, index) && ball.pos[1] === ballY(world, index);
      const onCourse =
        inPlace && ball.vel?.[0] === ballVx(world, index) && ball.vel[1] === ballVy(world, index);
      return onCourse && ball.size === radii[index] && ball.mass === masses[index];
    });
  }
}
