import { DISPLAY_KEY, storedTheme, themeOf } from "../../../src/store/preferences.ts";
import { onStoredElsewhere } from "../../../src/store/storage.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { TYPED_IN } from "../../controls/input-events.ts";

declare global {
  interface Navigator {
    /** Chromium's alone. */
    keyboard?: { lock?: (codes: string[]) => Promise<void> };
  }
}

/** Where the browser refuses full screen, as in a frame or on an iPhone, it fills the window. */
export function startPresenting(): void {
  useLab.getState().setDisplay({ presenting: true });
  if (!document.fullscreenEnabled) return;
  document.documentElement
    .requestFullscreen()
    // Escape can then close a menu without ending the presentation.
    .then(() => navigator.keyboard?.lock?.(["Escape"]))
    .catch(() => {});
}

export function stopPresenting(): void {
  useLab.getState().setDisplay({ presenting: false, blanked: false });
  if (document.fullscreenElement) void document.exitFullscreen();
}

function markPage(lab: Lab): void {
  const root = document.documentElement;
  if (root.dataset.theme !== themeOf(lab)) root.dataset.theme = themeOf(lab);
  root.toggleAttribute("data-presenting", lab.presenting);
}

/** Keeps the page's root marked with the theme and with presenting. Call it before rendering. */
export function followDisplay(): void {
  const { setDisplay } = useLab.getState();
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => setDisplay({ systemTheme: dark.matches ? "dark" : "light" });
  useLab.subscribe(markPage);
  followSystem();
  dark.addEventListener("change", followSystem);
  onStoredElsewhere(DISPLAY_KEY, () => setDisplay({ themeChoice: storedTheme() }));
  document.addEventListener("fullscreenchange", () => {
    // An iPad leaves full screen to show its keyboard. The presentation then fills the window.
    const typing = document.activeElement?.matches(TYPED_IN);
    if (!document.fullscreenElement && !typing) stopPresenting();
  });
}
