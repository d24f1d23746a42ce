/**
 * The order of each folder's parts. A part may import only those before it, types included, and the
 * linter holds it to that. "." stands for the files that lie directly in the folder.
 */
export const LAYERS = {
  ".": ["physics", "src", "components", "app"],

  physics: ["math", "model", "forces", "collision", "solver", "joints", "engines", "solid", "."],

  "physics/engines": [".", "ballistic", "stepped", "islands", "granular", "rigid", "bumper"],

  src: [
    "text",
    "scene",
    "frames",
    "run",
    "analysis",
    "assignment",
    "store",
    "features",
    "api",
    "cli",
  ],

  "src/scene": ["fields", "formula", "kinds", "gas", ".", "built-in", "edits"],

  "src/analysis": [
    "visibility",
    "gas",
    "measurements",
    "charts",
    "impacts",
    "equations",
    "instruments",
    ".",
  ],

  "src/analysis/impacts": [".", "report"],

  "src/analysis/measurements": ["data", "tables", "columns", "fitting", "."],

  "src/features": [
    "offline",
    "inspector",
    "building",
    "accessibility",
    "parameters",
    "compare",
    "throws",
    "export",
    "share",
    "gallery",
    "lessons",
    "writing",
    "marking",
  ],

  "src/features/lessons": ["format", "library", "."],

  components: ["controls", "plot", "stage", "features", "layout"],

  "components/stage": ["core", "kinds", "input", "scenery", "overlay", "apparatus", "solid", "."],

  "components/features/editor": [".", "bodies", "world"],

  "components/features/measurements": ["plot", ".", "preview"],

  "components/features": [
    "accessibility",
    "frames",
    "gallery",
    "charts",
    "editor",
    "gas",
    "throws",
    "impacts",
    "equations",
    "measurements",
    "compare",
    "share",
    "marking",
    "writing",
    "lessons",
    "export",
    "presentation",
  ],
};
