import type { StoreApi } from "zustand";
import type { Assignment } from "../assignment/assignment.ts";
import { forStudents } from "../assignment/for-students.ts";
import { describeError } from "../../run/messages.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import type { Lab } from "../../store/store.ts";
import { readFragment, writeFragment, type Fragment } from "../../store/fragment.ts";
import { putAside } from "./home.ts";
import { captureWork, readWork, type KeptWork } from "./kept-work.ts";
import { keepNow } from "./own-scenes.ts";
import { unpack } from "./packing.ts";
import { readSetUp } from "./read-set-up.ts";
import { showSetUp } from "./set-up.ts";
import { findShelved } from "./shelf.ts";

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
  "assignmentDraft",
  "drafts",
] as const;
const NOT_SHELVED =
  "It is not on this browser's shelf. To pass a set-up to another device, use Share.";

interface Noted extends KeptWork {
  /** The id of the shelf's entry that holds the changes too. */
  entry?: string;
  visited?: boolean;
}

/** Null if it is no longer on the shelf. */
async function asSent({ kind, code }: Fragment): Promise<KeptWork | null> {
  if (kind !== "shelf") {
    const setUp = await readSetUp(unpack(code));
    return { setUp: setUp.assignment ? forStudents(setUp, setUp.assignment) : setUp, drafts: {} };
  }
  const entry = findShelved(code);
  return entry ? readWork(unpack(entry.code)) : null;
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
    // A reload reads the history's entry before `pagehide`. An iPad fires only the other two.
    addEventListener("beforeunload", () => this.note());
    addEventListener("pagehide", () => this.note());
    document.addEventListener("visibilitychange", () => this.note());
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
      const work = (await this.noted()) ?? sent;
      if (!work) throw new Error(NOT_SHELVED);
      // From the shelf an assignment comes to its author, to be changed and shared.
      const given = fragment.kind === "shelf" ? undefined : sent?.setUp.assignment;
      if (turn === this.turn) this.begin(fragment, work, given);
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
  private begin(visit: Fragment, work: Noted, given?: Assignment): void {
    const { setUp, drafts, entry, visited = true } = work;
    const { store } = this;
    const lab = store.getState();
    lab.leaveLesson();
    lab.setAssignment(null);
    this.goHome ??= putAside(store, "visit");
    store.setState({ visit });
    lab.lendPins("visit", setUp.pins);
    showSetUp(store, setUp);
    const assignmentDraft = given ? null : (setUp.assignment ?? null);
    store.setState({ drafts: { ...store.getState().drafts, ...drafts }, assignmentDraft, visited });
    store.setState({ past: [], future: [], arriving: false, ...(entry && { workId: entry }) });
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

  note(): void {
    const lab = this.store.getState();
    if (lab.arriving || lab.lesson || !this.isAtVisit()) return;
    try {
      const { visited } = lab;
      history.replaceState({ version: 1, setUp: captureWork(lab), visited, entry: keepNow() }, "");
    } catch {
      lab.notify("Your changes to this set-up will not survive a reload. Use Save to keep them.");
    }
  }

  private async noted(): Promise<Noted | null> {
    const state: unknown = history.state;
    if (!isRecord(state) || state.version !== 1) return null;
    try {
      const entry = typeof state.entry === "string" ? state.entry : undefined;
      return { ...(await readWork(state.setUp)), entry, visited: state.visited !== false };
    } catch (error) {
      this.store.getState().notify(`Your changes could not be reopened. ${describeError(error)}`);
      return null;
    }
  }
}
