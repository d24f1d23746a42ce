/** Why a scene was refused. `field` is its path in the file, or "" for the file as a whole. */
export class SceneError extends Error {
  override name = "SceneError";
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

const ENTRY_NOUNS: Record<string, string> = {
  balls: "Ball",
  dice: "Die",
  gas: "Gas",
  explosions: "Explosion",
  stuck: "Stuck group",
};

/** A field as the screen names it: `balls[2].tipRadius` is "Ball 3's tip radius". */
function spoken(field: string): string {
  const [head, ...rest] = field.split(".");
  const entry = /^(\w+)\[(\d+)\]/.exec(head);
  const noun = entry && ENTRY_NOUNS[entry[1]];
  const words = (parts: string[]) =>
    parts
      .join(" ")
      .replace(/\[\d+\]/g, "")
      .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace("force torque", "torque");
  if (!noun && head !== "box") return `The ${words([head, ...rest]) || "scene"}`;
  const owner = entry ? `${noun} ${Number(entry[2]) + 1}` : "The box";
  return rest.length > 0 ? `${owner}'s ${words(rest)}` : owner;
}

/** The screen counts bodies from 1 and files count from 0, so a message gives both names. */
export function refuse(field: string, problem: string): never {
  const name = spoken(field);
  const needsPath = field !== "" && name !== `The ${field}`;
  throw new SceneError(field, `${name}${needsPath ? ` (${field})` : ""} ${problem}.`);
}

/** A user's value, short enough for a message and free of control characters. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined) return "nothing";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
