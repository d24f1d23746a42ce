import { Dialog } from "../../controls/Dialog.tsx";
import "./key-list.css";

/** Keys that do the same, or opposites, are parted by commas. */
type Row = [keys: string, effect: string];

const KEY_GROUPS: { name: string; rows: Row[] }[] = [
  {
    name: "The run",
    rows: [
      ["Space", "Play or pause"],
      ["←, →", "Step back or forward"],
      ["Shift+←, Shift+→", "Previous or next impact"],
      ["↑, ↓", "Faster or slower, while presenting"],
      ["Home", "Back to the start"],
    ],
  },
  {
    name: "Presenting, and a slide clicker",
    rows: [
      ["F5, Escape", "Start or stop presenting"],
      ["Page Down", "Play or pause; in a lesson, go on"],
      ["Page Up", "Previous impact, or lesson step"],
      ["B, Full stop", "Black screen"],
      ["?", "This list"],
    ],
  },
  {
    name: "Editing",
    rows: [
      ["Ctrl+Z", "Undo (Cmd+Z on a Mac)"],
      ["Ctrl+Shift+Z", "Redo"],
      ["Delete", "On the stage, remove the selected bodies"],
      ["Enter, Escape", "Keep or drop what was typed"],
    ],
  },
  {
    name: "On the stage, once Tab has reached it",
    rows: [
      ["N, Shift+N", "Next or previous body, ramp or joint"],
      ["1 to 9", "That body"],
      ["E", "Select the next body as well"],
      ["Arrows", "Aim it; with Alt, move it"],
      ["I, O", "In space, the arrows for z"],
      ["M", "The arrows move it"],
      ["A", "The arrows aim it, along x and y"],
      ["S", "The arrows set direction, speed"],
      ["T", "The arrows turn and spin it"],
      ["H", "The arrows move its next handle"],
      ["C", "Copy it"],
      ["V", "The arrows pan, or orbit in 3D"],
      ["Shift+arrow", "Ten steps at once"],
      ["+, −, 0", "Zoom in, zoom out, fit"],
      ["D", "Describe it all to a screen reader"],
      ["Escape", "Take back the change"],
    ],
  },
  {
    name: "On a chart",
    rows: [
      ["+, −, 0", "Zoom time in, out, or to fit"],
      ["←, →", "Earlier or later"],
    ],
  },
  {
    name: "On a ruler's or protractor's handle",
    rows: [
      ["Arrows", "Move it; farther with Shift"],
      ["Enter", "Snap to the nearest point"],
      ["Page Up, Page Down", "Hop from point to point"],
    ],
  },
];

export default function KeyList({ onClose }: { onClose: () => void }) {
  return (
    <Dialog wide title="Keys" onClose={onClose}>
      <div className="key-list">
        {KEY_GROUPS.map(({ name, rows }) => (
          <section key={name}>
            <h3>{name}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <div key={effect}>
                  <dt>
                    {keys.split(", ").map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{effect}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
