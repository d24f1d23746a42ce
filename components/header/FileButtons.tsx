import { useEffect, useRef } from "react";
import { checkFileSize, writeSceneFile } from "../../src/scene/scene-file.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { download } from "./download.ts";

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  const { openFile, notify } = useLab.getState();
  let refusal;
  try {
    checkFileSize(file.size);
    refusal = openFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    refusal = error instanceof Error ? error.message : String(error);
  }
  if (refusal) notify(`${file.name} was not opened. ${refusal}`);
}

function save(): void {
  const { scene } = useLab.getState();
  download(scene.title, "json", writeSceneFile(scene));
}

/** A file dropped on the page opens, where the browser would otherwise leave the lab to show it. */
function acceptDrops(): () => void {
  const stop = new AbortController();
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  }
  addEventListener("dragover", onDrag, { signal: stop.signal });
  addEventListener("drop", onDrag, { signal: stop.signal });
  return () => stop.abort();
}

export function FileButtons() {
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(acceptDrops, []);
  return (
    <>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          void open(target.files?.[0]);
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = "";
        }}
      />
      <Button onClick={() => chooser.current?.click()}>Open</Button>
      <Button onClick={save}>Save</Button>
    </>
  );
}
