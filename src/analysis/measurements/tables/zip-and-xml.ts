import { unzipSync, type UnzipFileFilter } from "fflate";
import { Parser } from "saxen";
import { checkSize, ReadingError } from "./table.ts";

export interface Archive {
  paths: string[];
  /** A member's bytes, or none if there is no such member. The path may be in any case. */
  read(path: string): Uint8Array;
}

export const isZip = ([p, k, kind]: Uint8Array): boolean => p === 0x50 && k === 0x4b && kind < 8;

const tidy = (path: string) => path.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");

/** Reads by the central directory. A member never unpacks to more than the size stated there. */
export function openArchive(bytes: Uint8Array): Archive {
  function unzip(filter: UnzipFileFilter): Uint8Array[] {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch (error) {
      if (error instanceof ReadingError) throw error;
      throw new ReadingError(
        "The file cannot be unpacked: it is damaged, cut short or locked by a password.",
      );
    }
  }
  const paths: string[] = [];
  unzip(({ name }) => {
    paths.push(tidy(name));
    return false;
  });
  let unpacked = 0;
  function read(path: string): Uint8Array {
    const [member = new Uint8Array()] = unzip(({ name, size, originalSize }) => {
      if (tidy(name).toLowerCase() !== path.toLowerCase()) return false;
      unpacked += Math.max(size, originalSize);
      checkSize(unpacked, "Unpacked, the file");
      return true;
    });
    return member;
  }
  return { paths, read };
}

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
