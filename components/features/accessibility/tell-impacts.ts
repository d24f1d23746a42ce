import { Narrator } from "../../../src/features/accessibility/narrator.ts";
import { useLab } from "../../../src/store/store.ts";
import { isExporting } from "./exporting.ts";

/** Milliseconds between looks at a run that has stopped with something still to tell. */
const LOOK_AGAIN = 150;

/** Tells a screen reader of the impacts. Returns the function that stops it. */
export function tellImpacts(): () => void {
  const narrator = new Narrator(useLab.getState().run);
  let timer: number | undefined;
  function listen() {
    const lab = useLab.getState();
    if (isExporting(lab)) return;
    const words = narrator.listen(lab, performance.now());
    window.clearTimeout(timer);
    if (!lab.playing && narrator.isBehind(lab)) timer = window.setTimeout(listen, LOOK_AGAIN);
    if (words) lab.announce(words);
  }
  listen();
  const unsubscribe = useLab.subscribe(listen);
  return () => {
    unsubscribe();
    window.clearTimeout(timer);
  };
}
