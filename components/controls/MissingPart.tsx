import { useStore } from "zustand";
import { dismissTrouble, missingParts, retryParts } from "../../src/features/offline/parts.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

export function MissingPart() {
  const trouble = useStore(missingParts, (parts) => parts.trouble);
  if (!trouble) return null;
  const gone = trouble === "gone";
  return (
    <div className="notice" role="alert">
      <p>
        Part of the lab could not be loaded
        {gone
          ? ", because the site has been updated. Reloading keeps your scene and pinned runs."
          : ". Check the network; your work is unharmed."}
      </p>
      <Button small onClick={gone ? () => location.reload() : retryParts}>
        {gone ? "Reload" : "Try again"}
      </Button>
      <Button small variant="quiet" aria-label="Dismiss" onClick={dismissTrouble}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
