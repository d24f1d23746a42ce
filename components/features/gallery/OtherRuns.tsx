import { useRef } from "react";
import { variantsOf } from "../../../src/features/gallery/variants.ts";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import { checkFileSize, readSceneFile } from "../../../src/scene/scene-file.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { announce } from "../../controls/Fields.tsx";
import { Icon } from "../../controls/Icon.tsx";

/** While two runs are being compared in the tab, a new pin goes straight to the second stage. */
export function compareWith(input: unknown, name?: string): void {
  const { tab, comparison, setComparison, ...lab } = useLab.getState();
  const id = lab.compareWith(input, name);
  if (id !== null && tab === "Compare" && comparison.mode === "runs") {
    setComparison({ beside: { kind: "pin", id } });
  }
}

function FileChoice({ onCompared }: { onCompared: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  async function compareWithFile(file: File) {
    try {
      checkFileSize(file.size);
      compareWith(readSceneFile(new Uint8Array(await file.arrayBuffer())).scene);
      onCompared();
    } catch (error) {
      announce(`“${file.name}” cannot be compared. ${describeError(error)}`);
    }
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>A scene file…</Button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="Scene to compare with"
        onChange={({ target }) => {
          if (target.files?.[0]) void compareWithFile(target.files[0]);
          // So that choosing the same file again is a change too.
          target.value = "";
        }}
      />
    </>
  );
}

/** The runs to compare with that have no card: this scene with one change, or a file's. */
export function OtherRuns({ onCompared }: { onCompared: () => void }) {
  const scene = useLab((lab) => lab.scene);
  const assignment = useLab((lab) => lab.assignment);
  const variants = variantsOf(scene, assignment);
  return (
    <div className="gallery-row gallery-variants">
      {variants.length > 0 && <span>This scene, but</span>}
      {variants.map(({ label, name, input }) => (
        <Button
          key={label}
          aria-label={`Compare with this scene, but ${label}`}
          onClick={() => {
            onCompared();
            compareWith(input, name);
          }}
        >
          <Icon name="plus" />
          {label}
        </Button>
      ))}
      <FileChoice onCompared={onCompared} />
    </div>
  );
}
