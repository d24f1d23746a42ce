// Installs what is missing, builds the lab, serves it and opens it. Arguments go to the server.
import { exitOnFailure, runNode } from "./project.js";

console.log("Building Impact Lab…");
exitOnFailure(runNode("scripts/build.js", ["site", "cli"]));
process.argv.push("--open");
await import("../dist/cli.js");
