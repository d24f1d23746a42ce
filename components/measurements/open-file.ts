import { checkFileSize } from "../../src/scene/scene-file.ts";
import { useLab } from "../../src/store/store.ts";

/** A scene opens with a brace, perhaps after comments. Spaces, marks and UTF-16's zeros are cut. */
async function isScene(file: File): Promise<boolean> {
  const start = (await file.slice(0, 8192).text()).replace(/[^!-~]/g, "");
  return /\.json\w?$/i.test(file.name) || /^(\{|\/[/*].*\{")/.test(start);
}

/** Opens a scene, and previews anything else as a measurement. */
export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const lab = useLab.getState();
  let refusal;
  try {
    if (!(await isScene(file))) return lab.previewData({ name: file.name, content: file });
    checkFileSize(file.size);
    refusal = lab.openFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    refusal = error instanceof Error ? error.message : String(error);
  }
  if (refusal) lab.notify(`${file.name} was not opened. ${refusal}`);
}

export function previewPasted(content: string): void {
  useLab.getState().previewData({ name: "Pasted table", content });
}

/** A file dropped on the page opens, where the browser would otherwise leave the lab to show it. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") void openFile(event.dataTransfer.files[0]);
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest("input, textarea, [role=dialog]")) return;
  const text = clipboardData?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of the cells beside their text, so the text comes first.
  if (/[\r\n]/.test(text.trim()) && /\d/.test(text)) previewPasted(text);
  else void openFile(clipboardData?.files[0]);
}

export function acceptDropsAndPastes(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  addEventListener("paste", onPaste, { signal });
  return () => stop.abort();
}
