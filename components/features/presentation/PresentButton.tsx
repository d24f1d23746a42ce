import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { startPresenting, stopPresenting } from "./follow-display.ts";

export function PresentButton() {
  const presenting = useLab((lab) => lab.presenting);
  return (
    <Button
      aria-label={presenting ? "Exit presentation" : "Present"}
      title={presenting ? "Exit presentation (Escape)" : "Full screen, with large type (F5)"}
      onClick={presenting ? stopPresenting : startPresenting}
    >
      <Icon name={presenting ? "shrink" : "screen"} />
      <span className="header-word">{presenting ? "Exit" : "Present"}</span>
    </Button>
  );
}
