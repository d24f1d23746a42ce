import { listed } from "../../../src/analysis/measurements/tables/table.ts";
import { loadEditor } from "../../../src/features/writing/load.ts";
import { checkFileSize, checkHoldsScene, decode } from "../../../src/scene/scene-file.ts";
import { useLab } from "../../../src/store/store.ts";
import { listen } from "../../controls/input-events.ts";

/** Fewer lines with numbers than this may be meant for the field that has the focus. */
const FEWEST_ROWS_IN_FIELD = 3;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

const startOf = async (file: File) => decode(await bytesOf(file.slice(0, 8192)));

/** A class's files may hold strays, so one student's answers among the first few are enough. */
async function holdAnswers(files: File[]): Promise<boolean> {
  const starts = await Promise.all(files.slice(0, 50).map((file) => startOf(file).catch(() => "")));
  return starts.some((start) => start.includes('"impact-lab-answers"'));
}

/** JSON opens with a brace, perhaps after comments. So does rich text, but with a backslash next. */
async function isJson(file: File): Promise<boolean> {
  const start = await startOf(file);
  return /\.json\w?$/i.test(file.name) || /^\s*(\{(?!\\)|\/[/*].*\{\s*")/s.test(start);
}

/** Marks answers, opens a lone scene or lesson, and previews anything else as a measurement. */
async function openFiles(list: FileList | null | undefined): Promise<void> {
  const files = [...(list ?? [])];
  if (files.length === 0) return;
  const lab = useLab.getState();
  if (lab.marking || (await holdAnswers(files))) {
    return useLab.setState({ marking: { lesson: lab.marking?.lesson ?? null, files } });
  }
  const name = listed(files.map((file) => file.name));
  let refusal;
  try {
    if (files.length > 1 || !(await isJson(files[0])))
      return lab.previewData({ name, content: files });
    checkFileSize(files[0].size);
    const bytes = await bytesOf(files[0]);
    if (/"format"\s*:\s*"impact-lab-lesson"/.test(decode(bytes))) {
      return (await loadEditor()).openLessonFile(bytes);
    }
    checkHoldsScene(bytes);
    refusal = lab.openFile(bytes);
  } catch (error) {
    refusal = error instanceof Error ? error.message : String(error);
  }
  if (refusal) lab.notify(`${name} was not opened. ${refusal}`);
}

export function previewPasted(content: string): void {
  useLab.getState().previewData({ name: "Pasted table", content });
}

/** A file dropped on the page opens, where the browser would otherwise leave the lab to show it. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") void openFiles(event.dataTransfer.files);
}

/** The focus stays in the last field that was used, but a field of one line cannot hold a table. */
function onPaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (isIn("textarea, .dialog")) return;
  const text = clipboardData?.getData("text/plain") ?? "";
  const lines = text.trim().split(/[\r\n]+/);
  const rows = lines.filter((line) => /\d/.test(line)).length;
  // A spreadsheet puts a picture of the cells beside their text, so the text comes first.
  if (lines.length > 1 && rows >= (isIn("input") ? FEWEST_ROWS_IN_FIELD : 1)) {
    event.preventDefault();
    previewPasted(text);
  } else if (text === "" || !isIn("input")) void openFiles(clipboardData?.files);
}

export function acceptDropsAndPastes(): () => void {
  return listen(window, { dragover: onDrag, drop: onDrag, paste: onPaste });
}

/** Asks for a scene, a measurement's files or a class's answers. */
export function chooseFiles(): void {
  // Safari forgets a chooser that is not in the page, so the last one stays until the next.
  document.getElementById("file-chooser")?.remove();
  const chooser = document.createElement("input");
  Object.assign(chooser, { id: "file-chooser", type: "file", multiple: true, hidden: true });
  chooser.addEventListener("change", () => void openFiles(chooser.files));
  document.body.append(chooser);
  chooser.click();
}
