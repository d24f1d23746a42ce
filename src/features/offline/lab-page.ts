// Writes the one-file lab again, with a handout in it.
import { HANDOUT_TAG, type Handout } from "../../store/handout.ts";

/** The site holds the one-file lab under this name. */
const LAB_FILE = "impact-lab.html";
const OWN_CODE = "script[type=module]:not([src])";
/** What the build wrote, without what the running page or a browser's extension has added. */
const BUILT = [
  "meta[charset]",
  "meta[http-equiv]",
  "meta[name=viewport]",
  "script:not([src])",
  "link[rel=icon]",
  "style[rel=stylesheet]",
].join();

/** The parts of the one-file lab, as HTML. The policy names each script by its hash. */
export interface LabPage {
  head: string;
  licences: string;
}

function partsOf(page: Document): LabPage {
  const built = [...page.head.children].filter((element) => element.matches(BUILT));
  const comments = [...page.childNodes].filter((node) => node instanceof Comment);
  return {
    head: built.map((element) => element.outerHTML).join("\n"),
    licences: comments.map(({ data }) => `<!--${data}-->`).join("\n"),
  };
}

/** A file cannot fetch itself, so the one-file lab copies its own page. Throws an Error. */
export async function findLabPage(): Promise<LabPage> {
  if (document.head.querySelector(OWN_CODE) && document.head.querySelector("meta[http-equiv]")) {
    return partsOf(document);
  }
  const response = await fetch(LAB_FILE).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (typeof text !== "string") {
    throw new Error("The network failed, and the lab is not yet kept on this device.");
  }
  // A host may answer with its own page, such as a network's sign-in.
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.title === "Impact Lab" && page.head.querySelector("style[rel=stylesheet]")) {
    return partsOf(page);
  }
  throw new Error(`The site did not give ${LAB_FILE}, which "npm run build" puts beside its page.`);
}

export function escapeHtml(text: string): string {
  return text.replace(/[&"'<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The handout is data in a tag, so the page's scripts and its policy stay as they were built. */
export function writeHandout({ head, licences }: LabPage, handout: Handout): string {
  const { kind, id, title, code } = handout;
  return `<!doctype html>
<html lang="en">
<head>
${head}
<title>${escapeHtml(title)}</title>
<meta name="${HANDOUT_TAG}" data-kind="${kind}" data-id="${escapeHtml(id)}" content="${escapeHtml(code)}">
</head>
<body>
<div id="root"></div>
<noscript>Impact Lab needs JavaScript. Download this file, and open it in a browser.</noscript>
</body>
</html>
${licences}
`;
}
