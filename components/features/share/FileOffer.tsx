import { useState } from "react";
import { setUpHandout } from "../../../src/features/share/link.ts";
import type { Session } from "../../../src/features/share/session.ts";
import { HandOutButton } from "./HandOutButton.tsx";

/** Offers a set-up as a handout. A pin goes along only if it is ticked. */
export function FileOffer({ session, primary }: { session: Session; primary: boolean }) {
  const [chosen, setChosen] = useState<number[]>([]);
  const toggle = (place: number) =>
    setChosen(chosen.includes(place) ? chosen.filter((at) => at !== place) : [...chosen, place]);
  return (
    <div className="share-offer">
      <HandOutButton
        variant={primary ? "primary" : "plain"}
        make={() => setUpHandout(session, chosen)}
      >
        Hand out as a file
      </HandOutButton>
      <p>One file holds the lab and this set-up. It opens on any computer, with no network.</p>
      {session.pins.map(({ name }, place) => (
        <label key={place} className="share-tick">
          <input type="checkbox" checked={chosen.includes(place)} onChange={() => toggle(place)} />
          Put the pinned run “{name}” in the file
        </label>
      ))}
    </div>
  );
}
