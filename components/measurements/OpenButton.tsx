import { useRef } from "react";
import { Button, type ButtonProps } from "../controls/Button.tsx";
import { openFile } from "./open-file.ts";

/** Asks for a file: a scene or a measurement. */
export function OpenButton(button: ButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          void openFile(target.files?.[0]);
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = "";
        }}
      />
      <Button {...button} onClick={() => chooser.current?.click()} />
    </>
  );
}
