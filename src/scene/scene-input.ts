import type { Scene } from "./scene.ts";

/** The keys that have no default, wherever they occur. */
type Needed =
  | "size"
  | "count"
  | "stiffness"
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
        readonly [Key in keyof T & Needed]: AsWritten<T[Key]>;
      }
    : T extends string
      ? string
      : T extends number
        ? number
        : T;

/** A scene as a file gives it: any field with a default may be left out. */
export type SceneInput = AsWritten<Scene>;
