import { writeSceneFile } from "../../src/scene/scene-file.ts";
import type { Scene } from "../../src/scene/scene.ts";

/** Milliseconds for the browser to take hold of a download before its data is let go. */
const GRACE = 10_000;

/** Saves a file under a name made from a title, safe on any file system. */
export function download(title: string, extension: string, content: string | Blob): void {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scene"];
  const link = document.createElement("a");
  link.download = `${words.join("-").slice(0, 60)}.${extension}`;
  link.href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), GRACE);
}

export function saveScene(scene: Scene): void {
  download(scene.title, "json", writeSceneFile(scene));
}
