import { dirname, join, relative, sep } from "node:path";
import { LAYERS } from "./layers.js";
import { root } from "./project.js";

const ENGINE_ENTRIES = ["physics/index.ts", "physics/space.ts"];

const noPowerOperator = {
  create(context) {
    const message = "** differs between JavaScript engines: multiply, or use the engine's pow.";
    const check = (node) => {
      if (node.operator.startsWith("**")) context.report({ node, message });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

const oneWayToRun = {
  create(context) {
    const message = "Run the engine in a job, with startSimulation from src/run/replay.ts.";
    return {
      NewExpression(node) {
        if (node.callee.name === "Simulation") context.report({ node, message });
      },
    };
  },
};

/** Why one file may not import another, if it may not. Both are paths from the project's root. */
export function importFault(importer, imported) {
  const [from, to] = [importer, imported].map((path) => [...path.split("/").slice(0, -1), "."]);
  const depth = from.findIndex((part, i) => part !== to[i]);
  if (depth < 0) return undefined;
  if (depth === 0 && to[0] === "physics" && !ENGINE_ENTRIES.includes(imported)) {
    return "The engine is imported through physics/index.ts.";
  }
  const folder = from.slice(0, depth).join("/") || ".";
  const order = LAYERS[folder] ?? [];
  const unlisted = [from[depth], to[depth]].find((part) => !order.includes(part));
  if (unlisted) return `Give "${unlisted}" its place under "${folder}" in scripts/layers.js.`;
  if (order.indexOf(to[depth]) < order.indexOf(from[depth])) return undefined;
  return `In ${folder}, "${from[depth]}" comes before "${to[depth]}", so it may not import it.`;
}

const oneWayImports = {
  create(context) {
    const fromRoot = (path) => relative(root, path).replaceAll(sep, "/");
    const check = ({ source }) => {
      if (!source?.value?.startsWith(".")) return;
      const imported = join(dirname(context.filename), source.value);
      // The command line reads its version from package.json.
      if (imported.endsWith(".json")) return;
      const message = importFault(fromRoot(context.filename), fromRoot(imported));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};

export default {
  meta: { name: "lab" },
  rules: {
    "no-power-operator": noPowerOperator,
    "one-way-imports": oneWayImports,
    "one-way-to-run": oneWayToRun,
  },
};
