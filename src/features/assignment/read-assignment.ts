import { z } from "zod";
import type { Scene } from "../../scene/scene.ts";
import {
  BODY_VALUES,
  LONGEST_QUESTION,
  MOST_NOISE,
  SCENE_LOCKS,
  TOLERANCES,
  type Assignment,
  type Lock,
} from "./assignment.ts";
import { fitted, namesMissingBody } from "./fit.ts";

z.config({ jitless: true });

const LOCK = new RegExp(
  `^(${SCENE_LOCKS.join("|")}|(ball|die)\\.(0|[1-9]\\d{0,5})\\.(${BODY_VALUES.join("|")}))$`,
);

const schema = z.object({
  version: z.literal(1, "it was made by a newer version of Impact Lab"),
  question: z.string().max(LONGEST_QUESTION),
  locks: z
    .array(z.custom<Lock>((lock) => typeof lock === "string" && LOCK.test(lock), "no such lock"))
    .max(1000),
  mystery: z
    .object({
      ball: z.int().min(0),
      tolerance: z.number().min(TOLERANCES.least).max(TOLERANCES.most),
    })
    .nullable(),
  noise: z
    .object({
      position: z.number().min(0).max(MOST_NOISE.position),
      velocity: z.number().min(0).max(MOST_NOISE.velocity),
      angle: z.number().min(0).max(MOST_NOISE.angle),
      seed: z.int().min(0).max(0xffffffff),
      shared: z.boolean(),
    })
    .nullable(),
});

function refuse(cause: string): never {
  throw new RangeError(`The assignment cannot be read: ${cause}.`);
}

function parse(input: unknown): Assignment {
  const { data, error } = schema.safeParse(input);
  if (!data) {
    const [{ path, message }] = error.issues;
    refuse(path.length > 0 ? `${message} (${path.join(".")})` : message);
  }
  return data;
}

/** A teacher's draft may still name bodies that were removed after it was written. */
export function readDraft(input: unknown, scene: Scene): Assignment {
  return fitted(parse(input), scene);
}

/** Throws a RangeError that names the cause, if `input` is no assignment for this scene. */
export function readAssignment(input: unknown, scene: Scene): Assignment {
  const data = parse(input);
  const stray = data.locks.find((lock) => namesMissingBody(lock, scene));
  if (stray) refuse(`it locks a body that the scene does not have (${stray})`);
  if (data.mystery && !scene.balls[data.mystery.ball]) {
    refuse(`it hides the mass of ball ${data.mystery.ball + 1}, which the scene does not list`);
  }
  return data;
}
