import { Popover } from "radix-ui";
import { useState } from "react";
import type { ReferenceFrame } from "../../../src/frames/frame.ts";
import { themed } from "../../../src/text/contrast.ts";
import { shownName } from "../../../src/analysis/charts/pin-names.ts";
import { LONGEST_PIN_NAME, PIN_STYLES, type Pin } from "../../../src/run/pins.ts";
import { countBalls } from "../../../src/scene/kinds/gas.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab } from "../../../src/store/store.ts";
import { LineSample, Icon } from "../../controls/Icon.tsx";
import { Button } from "../../controls/Button.tsx";

/** As `hasFrame`, without building a gas. */
function sceneHasFrame(scene: Scene, frame: ReferenceFrame): boolean {
  if (scene.dimensions === 3) return frame.kind === "lab";
  if (frame.kind === "ball") return frame.index < countBalls(scene);
  return frame.kind !== "box" || scene.box !== undefined;
}

function stateOf({ recording, error }: Pin): string | null {
  if (error) return "failed";
  if (recording?.stopped) return "stopped";
  if (recording?.complete) return null;
  return `${recording ? Math.floor((100 * recording.reached) / recording.duration) : 0}%`;
}

/** A pinned run's key. It opens to be renamed. */
export default function PinChip({ pin }: { pin: Pin }) {
  const { renamePin, showPinBodies, removePin, setComparison } = useLab.getState();
  /** The name being typed, while the chip is open. */
  const [draft, setDraft] = useState<string | null>(null);
  const { color, dash } = PIN_STYLES[pin.style];
  const name = useLab((lab) => shownName(pin, lab));
  const beside = useLab(({ comparison }) => comparison.beside);
  const unframed = useLab((lab) => !sceneHasFrame(pin.scene, lab.referenceFrame));
  const state = stateOf(pin) ?? (unframed ? "lab frame" : null);
  const trouble = pin.error ?? pin.recording?.stopped?.reason;

  function close() {
    if (draft !== null && draft !== name) renamePin(pin.id, draft);
    setDraft(null);
  }

  return (
    <span className="pin-chip" style={{ color: themed(color) }}>
      <Popover.Root
        open={draft !== null}
        onOpenChange={(open) => (open ? setDraft(name) : close())}
      >
        <Popover.Trigger className="pin-name" aria-label={`Rename ${name}`} title={name}>
          <LineSample dash={dash} />
          <span>{name}</span>
          {state && <small>{state}</small>}
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="menu pin-editor"
            aria-label="Pinned run"
            align="start"
            sideOffset={6}
            collisionPadding={8}
            onEscapeKeyDown={(event) => {
              event.preventDefault();
              setDraft(null);
            }}
          >
            <div className="pin-rename">
              <input
                className="field"
                aria-label="Name of the pinned run"
                maxLength={LONGEST_PIN_NAME}
                value={draft ?? name}
                onKeyDown={(event) => {
                  if (event.key !== "Enter") return;
                  // The focus goes back to the chip, which the same key would open again.
                  event.preventDefault();
                  close();
                }}
                onChange={(event) => setDraft(event.target.value)}
              />
              <Button small onClick={close}>
                Rename
              </Button>
            </div>
            <label>
              <input
                type="checkbox"
                checked={pin.showBodies}
                onChange={(event) => showPinBodies(pin.id, event.target.checked)}
              />
              Show its parts as well as its total
            </label>
            <label>
              <input
                type="checkbox"
                checked={beside?.kind === "pin" && beside.id === pin.id}
                onChange={({ target }) =>
                  setComparison({ beside: target.checked ? { kind: "pin", id: pin.id } : null })
                }
              />
              Show it on a second stage
            </label>
            {trouble && <p>{trouble}</p>}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      <button
        type="button"
        className="pin-remove"
        aria-label={`Remove ${name}`}
        // The next chip slides under the pointer, and must not take the second of two clicks.
        onClick={({ detail }) => detail <= 1 && removePin(pin.id)}
      >
        <Icon name="close" />
      </button>
    </span>
  );
}
