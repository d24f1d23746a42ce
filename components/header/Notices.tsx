import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { MissingPart } from "../offline/MissingPart.tsx";

export function Notices() {
  const notices = useLab((lab) => lab.notices);
  const dismiss = useLab((lab) => lab.dismiss);
  return (
    <div className="notices">
      <MissingPart />
      {notices.map((message) => (
        <div key={message} className="notice" role="alert">
          <p>{message}</p>
          <Button small variant="quiet" aria-label="Dismiss" onClick={() => dismiss(message)}>
            <Icon name="close" />
          </Button>
        </div>
      ))}
    </div>
  );
}
