#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { version } from "../package.json";
import { main } from "../src/cli/program.ts";

// The build puts the lab beside this file.
const site = fileURLToPath(new URL(/* @vite-ignore */ "site", import.meta.url));
process.exitCode = await main(process.argv.slice(2), { version, site });
