import { type KeyboardEvent, useCallback, useEffect, useRef, useState } from "react";
import {
  BUILT_IN_GROUPS,
  type Card,
  type CardGroup,
  EMPTY_BOXES,
  search,
  shelvedCard,
} from "../../../src/features/gallery/cards.ts";
import { keepNow } from "../../../src/features/share/autosave.ts";
import { removeShelved, SHELF, shelvedByName } from "../../../src/features/share/shelf.ts";
import { openShelved } from "../../../src/features/share/visits.ts";
import { onStoredElsewhere, scenesSetAside } from "../../../src/store/storage.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { announce } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { download } from "../../controls/download.ts";
import { ARROW_KEYS } from "../../controls/input-events.ts";
import { compareWith, OtherRuns } from "./OtherRuns.tsx";
import { SceneCard } from "./SceneCard.tsx";
import { ShelfTools } from "./ShelfTools.tsx";
import "./gallery.css";

const PURPOSES = {
  open: { label: "Open", title: "Scenes", hint: "Choose a scene. Any that you edit is kept here." },
  compare: {
    label: "Compare",
    title: "Compare with…",
    hint: "Choose a scene to lay over the charts. The one on the stage stays as it is.",
  },
  shelf: { label: "My shelf", title: "My shelf", hint: "Any scene that you edit is kept here." },
};
export type Purpose = keyof typeof PURPOSES;
const ALL_PURPOSES = Object.keys(PURPOSES) as Purpose[];

/** This many shelved scenes fill a row beside the empty boxes. A search and the shelf list all. */
const MOST_RECENT = 6;

function UnopenedScenes() {
  return scenesSetAside().map((stored, index) => {
    const text = typeof stored === "string" ? stored : JSON.stringify(stored, null, 2);
    const name = `unopened scene ${index + 1}`;
    return (
      <Button key={name} onClick={() => download(name, "json", text)}>
        Download {name}
      </Button>
    );
  });
}

/** The shelf's cards by name, read again after a step of undo or a change in another tab. */
function useShelf(): [cards: Card[], reread: () => void] {
  const [cards, setCards] = useState(() => shelvedByName().map(shelvedCard));
  const reread = useCallback(() => setCards(shelvedByName().map(shelvedCard)), []);
  useEffect(() => onStoredElsewhere(SHELF, reread), [reread]);
  useEffect(
    // Undo moves its step first, and changes the shelf after that.
    () => useLab.subscribe((now, before) => now.past !== before.past && queueMicrotask(reread)),
    [reread],
  );
  return [cards, reread];
}

const entriesOf = (cards: Card[]) => cards.flatMap(({ entry }) => entry ?? []);

function ownGroups(own: Card[], purpose: Purpose, searching: boolean): CardGroup[] {
  const latest = own.toSorted((a, b) => (b.entry?.saved ?? 0) - (a.entry?.saved ?? 0));
  if (purpose === "shelf") {
    return [
      { heading: "Saved", cards: own.filter(({ entry }) => !entry?.edited) },
      { heading: "Kept as you edit", cards: latest.filter(({ entry }) => entry?.edited) },
    ];
  }
  const cards = searching ? latest : latest.slice(0, MOST_RECENT);
  const more = cards.length < own.length ? `: the latest ${cards.length} of ${own.length}` : "";
  return [
    { heading: `Your own${more}`, cards: purpose === "open" ? [...cards, ...EMPTY_BOXES] : cards },
  ];
}

/** Left and right go through the cards in order, and up and down to the nearest in the next row. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const cards = [...event.currentTarget.querySelectorAll<HTMLElement>(".scene-choice")];
  const place = cards.findIndex((card) => card === event.target);
  const [across, up] = ARROW_KEYS[event.key] ?? [0, 0];
  if (place < 0 || (across === 0 && up === 0)) return;
  event.preventDefault();
  if (across !== 0) return cards[place + across]?.focus();
  const from = cards[place].getBoundingClientRect();
  const gapTo = (card: HTMLElement) => {
    const { left, top } = card.getBoundingClientRect();
    const rise = up * (from.top - top);
    return rise > 1 ? 100 * rise + Math.abs(left - from.left) : Infinity;
  };
  const nearest = cards.reduce(
    (best, card) => (gapTo(card) < gapTo(best) ? card : best),
    cards[place],
  );
  nearest.focus();
}

/** Every scene as a picture, the user's own first, to open or to lay over the charts. */
export default function Gallery(props: { purpose: Purpose; onClose: () => void }) {
  const { onClose } = props;
  // The work on show is saved first, so that the shelf is up to date.
  const [current] = useState(keepNow);
  const [own, reread] = useShelf();
  const [purpose, setPurpose] = useState(props.purpose);
  const [typed, setTyped] = useState("");
  const [attended, attend] = useState<string | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const scene = useLab((lab) => lab.scene);
  const concealed = useLab((lab) => lab.concealed);
  // A caption says what happens, which may be the very question.
  const quiet = useLab((lab) => lab.concealed || lab.workingHidden);
  const [pinned] = useState(() => useLab.getState().pins.map((pin) => JSON.stringify(pin.scene)));

  const comparing = purpose === "compare";
  const offered = [
    ...ownGroups(own, purpose, typed.trim() !== ""),
    ...(purpose === "shelf" ? [] : BUILT_IN_GROUPS),
  ];
  const groups = search(offered, typed, quiet);
  const cards = groups.flatMap((group) => group.cards);
  const inView = cards.find(({ key }) => key === attended);
  const describe = ({ caption, note }: Card) => (quiet ? note : (caption ?? note));

  function stateOf({ entry, title, caption, scene: its }: Card): string | undefined {
    if (!comparing) {
      const isOpen = entry ? entry.id === current : !current && !!caption && title === scene.title;
      return isOpen ? "On the stage" : undefined;
    }
    return pinned.length > 0 && pinned.includes(JSON.stringify(its)) ? "On the charts" : undefined;
  }

  function choose({ title, entry, scene: input, runName }: Card) {
    if (comparing && !input) return announce(`“${title}” is damaged, or from a newer Impact Lab.`);
    onClose();
    if (comparing) compareWith(input, runName);
    else if (entry) openShelved(entry);
    else announce(useLab.getState().openScene(input));
  }

  function removeAll(gone: Card[]) {
    list.current?.closest<HTMLElement>(".dialog-body")?.focus();
    announce(removeShelved(entriesOf(gone)));
  }

  function onSearchKey(event: KeyboardEvent) {
    if (event.key === "ArrowDown")
      list.current?.querySelector<HTMLElement>(".scene-choice")?.focus();
    else if (event.key === "Enter" && typed && cards[0] && !event.nativeEvent.isComposing) {
      choose(cards[0]);
    } else return;
    event.preventDefault();
  }

  const count = cards.length === 1 ? "1 scene" : `${cards.length} scenes`;
  const nothing = typed ? `No scene matches “${typed}”.` : "Nothing is on the shelf yet.";
  return (
    <Dialog title={PURPOSES[purpose].title} onClose={onClose}>
      <div className="gallery">
        <div className="gallery-row">
          <input
            className="field"
            type="search"
            aria-label="Search the scenes"
            placeholder="Search: die, sticky, gravity…"
            // On a touch screen the keyboard would cover the pictures.
            autoFocus={props.purpose !== "shelf" && !matchMedia("(pointer: coarse)").matches}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={onSearchKey}
          />
          <Segmented
            label="What to do with a scene"
            value={purpose}
            options={ALL_PURPOSES.filter((value) => value !== "compare" || !concealed).map(
              (value) => ({ value, label: PURPOSES[value].label }),
            )}
            onChange={setPurpose}
          />
          {!comparing && <UnopenedScenes />}
        </div>
        <div ref={list} className="gallery-list" onKeyDown={moveFocus}>
          {comparing && <OtherRuns onCompared={onClose} />}
          {purpose === "shelf" && <ShelfTools entries={entriesOf(own)} onChange={reread} />}
          {groups.map(({ heading, cards: members }) => (
            <div key={heading} className="gallery-group">
              <h3>{heading}</h3>
              <ul aria-label={heading}>
                {members.map((card) => (
                  <SceneCard
                    key={card.key}
                    card={card}
                    verb={comparing ? "Compare with" : "Open"}
                    state={stateOf(card)}
                    description={describe(card)}
                    tabStop={card === (inView ?? cards[0])}
                    onChoose={() => choose(card)}
                    onAttend={() => attend(card.key)}
                    onShelfChange={reread}
                  />
                ))}
              </ul>
              {purpose === "shelf" && members.length > 1 && (
                <Button small onClick={() => removeAll(members)}>
                  Remove all {members.length}
                </Button>
              )}
            </div>
          ))}
          <p role="status" className={cards.length > 0 ? "visually-hidden" : "gallery-nothing"}>
            {cards.length > 0 ? typed && count : nothing}
          </p>
        </div>
        <p className="gallery-sentence">
          {inView && <strong>{inView.title} </strong>}
          {inView ? describe(inView) : PURPOSES[purpose].hint}
        </p>
      </div>
    </Dialog>
  );
}
