import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "chrome", "msedge"];

const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);

const WINDOWS_APPS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** The path of an installed Chromium, Chrome or Edge; undefined leaves Playwright to use its own. */
export function findChromium(env = process.env) {
  if (env.IMPACT_LAB_CHROMIUM) {
    if (existsSync(env.IMPACT_LAB_CHROMIUM)) return env.IMPACT_LAB_CHROMIUM;
    throw new Error(`IMPACT_LAB_CHROMIUM names ${env.IMPACT_LAB_CHROMIUM}, which does not exist.`);
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command + suffix))),
    ...MAC_APPS,
    ...programFolders.flatMap((folder) => (folder ? WINDOWS_APPS.map((a) => join(folder, a)) : [])),
  ].find((path) => existsSync(path));
}
