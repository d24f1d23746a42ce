import { unzipSync, type UnzipFileFilter } from "fflate";
import { checkSize, ReadingError } from "../reading-error.ts";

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
