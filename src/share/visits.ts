import type { StoreApi } from "zustand";
import type { Assignment } from "../assignment/assignment.ts";
import { describeError } from "../run/messages.ts";
import { isRecord } from "../scene/fields.ts";
import type { Lab } from "../store/store.ts";
import { readFragment, writeFragment, type Fragment } from "./fragment.ts";
import { leaveHome } from "./home.ts";
import { unpack } from "./packing.ts";
import { readSetUp } from "./read-set-up.ts";
import { captureSetUp, showSetUp, type SetUp } from "./set-up.ts";
import { readShelf } from "./shelf.ts";

/** Milliseconds of quiet before changes are noted. Safari allows about three notes a second. */
const DELAY = 400;
const NOTED = [
  "scene",
  "pins",
  "comparison",
  "view",
  "charts",
  "referenceFrame",
  "tab",
  "drafted",
] as const;
const NOT_SHELVED =
  "It is not on this browser's shelf. To pass a set-up to another device, use Share.";

/** Null if it is no longer on the shelf. */
async function asSent({ kind, code }: Fragment): Promise<SetUp | null> {
  const packed = kind === "shelf" ? readShelf().entries.find(({ id }) => id === code)?.code : code;
  return packed === undefined ? null : readSetUp(unpack(packed), { draft: kind === "shelf" });
}

/**
 * Shows what the address asks for, and the user's own set-up when it asks for nothing. Changes made
 * during a visit are noted in its entry of the tab's history, which a reload and Back both keep.
 */
export class Visits {
  private readonly store: StoreApi<Lab>;
  private goHome: (() => void) | null = null;
  /** Numbers the addresses, so that a slow link cannot open over a later one. */
  private turn = 0;
  private noting: ReturnType<typeof setTimeout> | undefined;
  private complaint = "";

  constructor(store: StoreApi<Lab>) {
    this.store = store;
    store.subscribe((now, before) => {
      if (!now.visit || NOTED.every((key) => now[key] === before[key])) return;
      clearTimeout(this.noting);
      this.noting = setTimeout(() => this.note(), DELAY);
    });
    addEventListener("beforeunload", () => this.note());
    // Back after starting again leads to the same address, with the earlier changes.
    addEventListener("popstate", ({ state }) => {
      if (!this.isAtVisit()) return;
      if (state) void this.follow();
      else this.note();
    });
  }

  async follow(): Promise<void> {
    const turn = ++this.turn;
    const fragment = readFragment(location.hash);
    const { visit, dismiss, notify } = this.store.getState();
    dismiss(this.complaint);
    // A jump to a place on the page is no reason to end a visit.
    if (!fragment && visit && /^#[^=]+$/.test(location.hash)) {
      history.replaceState(null, "", writeFragment(visit));
      return this.note();
    }
    if (!fragment) return this.end();
    try {
      const sent = await asSent(fragment);
      const setUp = (await this.noted()) ?? sent;
      if (!setUp) throw new Error(NOT_SHELVED);
      // From the shelf an assignment comes to its author, to be changed and shared.
      const given = fragment.kind === "shelf" ? undefined : sent?.assignment;
      if (turn === this.turn) this.begin(fragment, setUp, given);
    } catch (error) {
      if (turn !== this.turn) return;
      this.end();
      const what = fragment.kind === "shelf" ? "set-up" : "link";
      this.complaint = `This ${what} could not be opened. ${describeError(error)}`;
      notify(this.complaint);
    }
  }

  /** Goes to a link or a shelved set-up, or with null to the user's own. Back returns from it. */
  async go(fragment: Fragment | null): Promise<void> {
    this.note();
    clearTimeout(this.noting);
    // An embedded lab shares its history with the page around it.
    const move = this.store.getState().embedded ? "replaceState" : "pushState";
    history[move](
      null,
      "",
      location.href.split("#")[0] + (fragment ? writeFragment(fragment) : ""),
    );
    await this.follow();
    this.note();
  }

  private isAtVisit(): boolean {
    const { visit } = this.store.getState();
    return visit !== null && readFragment(location.hash)?.code === visit.code;
  }

  /** Unless an assignment is `given`, any in the set-up is a draft. */
  private begin(visit: Fragment, setUp: SetUp, given?: Assignment): void {
    const { store } = this;
    const lab = store.getState();
    lab.leaveLesson();
    lab.setAssignment(null);
    this.goHome ??= leaveHome(store);
    store.setState({ visit });
    lab.lendPins("visit", setUp.pins);
    showSetUp(store, setUp);
    const drafted = given ? null : (setUp.assignment ?? null);
    store.setState({ past: [], future: [], arriving: false, drafted });
    if (given) lab.setAssignment(given);
    clearTimeout(this.noting);
  }

  private end(): void {
    if (this.goHome) {
      this.store.getState().leaveLesson();
      this.store.getState().setAssignment(null);
      this.goHome();
    }
    this.goHome = null;
    this.store.setState({ visit: null, arriving: false });
  }

  private note(): void {
    const lab = this.store.getState();
    if (lab.arriving || lab.lesson || !this.isAtVisit()) return;
    try {
      const setUp = { ...captureSetUp(lab), assignment: lab.drafted ?? undefined };
      history.replaceState({ version: 1, setUp }, "");
    } catch {
      lab.notify("Your changes to this set-up will not survive a reload. Use Save to keep them.");
    }
  }

  private async noted(): Promise<SetUp | null> {
    const state: unknown = history.state;
    if (!isRecord(state) || state.version !== 1) return null;
    try {
      return await readSetUp(state.setUp, { draft: true });
    } catch (error) {
      this.store.getState().notify(`Your changes could not be reopened. ${describeError(error)}`);
      return null;
    }
  }
}
