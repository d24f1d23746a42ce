import { Fragment, useRef, type ChangeEvent } from "react";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import { otherMethods } from "../../../src/features/compare/other-methods.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { checkFileSize, readSceneFile } from "../../../src/scene/scene-file.ts";
import { useLab } from "../../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

/** While two runs are being compared in the tab, a new pin goes straight to the second stage. */
function compareWith(input: unknown, name?: string): void {
  const { tab, comparison, setComparison, ...lab } = useLab.getState();
  const id = lab.compareWith(input, name);
  if (id !== null && tab === "Compare" && comparison.mode === "runs") {
    setComparison({ beside: { kind: "pin", id } });
  }
}

async function compareWithFile(file: File): Promise<void> {
  const { notify } = useLab.getState();
  try {
    checkFileSize(file.size);
    compareWith(readSceneFile(new Uint8Array(await file.arrayBuffer())).scene);
  } catch (error) {
    notify(`“${file.name}” cannot be compared. ${describeError(error)}`);
  }
}

function Choices({ onChooseFile }: { onChooseFile: () => void }) {
  const scene = useLab((lab) => lab.scene);
  return (
    <>
      <MenuItem onSelect={onChooseFile}>A scene file…</MenuItem>
      {otherMethods(scene).map(({ label, name, input }) => (
        <MenuItem key={label} onSelect={() => compareWith(input, name)}>
          This scene by {label}
        </MenuItem>
      ))}
      {BUILT_IN_SCENES.map(({ name, group, input }, index) => (
        <Fragment key={name}>
          {group !== BUILT_IN_SCENES[index - 1]?.group && <MenuHeading>{group}</MenuHeading>}
          <MenuItem onSelect={() => compareWith(input)}>{input.title}</MenuItem>
        </Fragment>
      ))}
    </>
  );
}

export function CompareMenu({ label = "Compare with…", small = false }) {
  const picker = useRef<HTMLInputElement>(null);
  function onPicked({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (file) void compareWithFile(file);
    // So that choosing the same file again is a change too.
    target.value = "";
  }
  return (
    <>
      <Menu label={label} small={small} align="end">
        <Choices onChooseFile={() => picker.current?.click()} />
      </Menu>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={small ? "Scene for the second stage" : "Scene to compare with"}
        onChange={onPicked}
      />
    </>
  );
}
