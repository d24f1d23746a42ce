import type { BroadPhaseName, Integrator, Method, AnyVector } from "../../physics/index.ts";
import type { SceneBodies } from "./kinds/index.ts";
import type { SceneMeasurement } from "./measurement.ts";

export interface SceneExplosion {
  /** Seconds into the run. */
  time: number;
  energy: number;
  /** The balls that take part, by index. Without it, all. */
  balls?: number[];
}

/** A valid scene with its defaults filled in. It is plain JSON, and is never mutated. */
export interface Scene extends SceneBodies {
  /** The earliest version of the file that holds all that the scene uses. */
  version: 1 | 2;
  title: string;
  /** A sentence on what to watch. */
  description?: string;
  duration: number;
  startTime: number;
  gravity: AnyVector;
  restitution: number;
  /** Without it, 0. */
  friction?: number;
  /** Without it, `friction`. */
  staticFriction?: number;
  grip?: number;
  /** Makes the scene a table seen from above, on which whatever moves slows and stops. */
  table?: { friction: number };
  /** At restitution 0, balls that meet stay joined; otherwise they slip. */
  stick: boolean;
  /** Groups of bodies that start joined. Their numbers run through the balls, dice and blocks. */
  stuck: number[][];
  /** Holds the balls and blocks to one horizontal line. */
  track: boolean;
  /** Makes impacts take time. The stiffness, in N/m, is that of each contact. */
  bumper?: { stiffness: number };
  method: Method;
  integrator: Integrator;
  step?: number;
  broadPhase: BroadPhaseName;
  leafSize: number;
  explosions: SceneExplosion[];
  measurement?: SceneMeasurement;
}

/** The keys that have no default, wherever a scene must have them. */
type Needed =
  | "size"
  | "count"
  | "stiffness"
  | "from"
  | "to"
  | "kind"
  | "a"
  | "time"
  | "energy"
  | "t"
  | "bodies"
  | "start"
  | "origins"
  | "before"
  | "after";

/** Lists and strings are widened, so that a scene kept in a variable or a JSON module fits. */
type AsWritten<T> = T extends readonly (infer Entry)[]
  ? readonly AsWritten<Entry>[]
  : T extends object
    ? { readonly [Key in keyof T]?: AsWritten<T[Key]> } & {
        readonly [Key in keyof T as Key extends Needed ? Key : never]: AsWritten<T[Key]>;
      }
    : T extends string
      ? string
      : T extends number
        ? number
        : T extends boolean
          ? boolean
          : T;

/** A scene as a file gives it: any field with a default may be left out. */
export type SceneInput = AsWritten<Scene>;
