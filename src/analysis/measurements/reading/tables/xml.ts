import { Parser } from "saxen";
import { ReadingError } from "../reading-error.ts";

export interface XmlVisitor {
  open?(tag: string, attribute: (name: string) => string): void;
  /** `text` is what the element holds after its last child. */
  close?(tag: string, text: string): void;
}

const local = (name: string) => name.slice(name.indexOf(":") + 1);

/** Names come without their namespace prefix. Entities that a file defines are never expanded. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const parser = new Parser();
  let text = "";
  parser.on("openTag", (name, attributes, decode) => {
    text = "";
    visitor.open?.(local(name), (wanted) => {
      const all = attributes();
      if (wanted in all) return decode(all[wanted]);
      return decode(Object.entries(all).find(([key]) => local(key) === wanted)?.[1] ?? "");
    });
  });
  parser.on("text", (piece, decode) => (text += decode(piece)));
  parser.on("cdata", (piece) => (text += piece));
  parser.on("closeTag", (name) => {
    visitor.close?.(local(name), text);
    text = "";
  });
  parser.on("error", () => {
    throw new ReadingError("The file is damaged or cut short: its XML is not well formed.");
  });
  if (xml !== "") parser.parse(xml);
}
