import { useRef } from "react";
import { Button, type ButtonProps } from "../../controls/Button.tsx";
import { openFiles } from "./open-file.ts";

/** Asks for a scene, or the files of a measurement. */
export function OpenButton(button: ButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void openFiles(target.files);
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = "";
        }}
      />
      <Button {...button} onClick={() => chooser.current?.click()} />
    </>
  );
}
