/** Keys that do the same, or opposites, are parted by commas. */
type Row = [keys: string, effect: string];

export const KEY_GROUPS: { name: string; rows: Row[] }[] = [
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
      ["Page Up", "Previous impact; in a lesson, go back"],
      ["B, Full stop", "Black screen"],
      ["?", "This list"],
    ],
  },
  {
    name: "Editing",
    rows: [
      ["Ctrl+Z", "Undo (Cmd+Z on a Mac)"],
      ["Ctrl+Shift+Z", "Redo"],
      ["Delete", "Remove the selected bodies"],
      ["Enter, Escape", "Keep or drop what was typed"],
    ],
  },
];
