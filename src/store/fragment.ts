import type { LessonOpening } from "./lesson-plan.ts";

type Mode = LessonOpening["mode"];

/** What an address's fragment asks for: a link's session, the same embedded, or one on the shelf. */
export interface Fragment {
  kind: "lab" | "embed" | "shelf";
  /** A packed session, or the shelf's name for one. */
  code: string;
}

export function readFragment(hash: string): Fragment | null {
  // Some mail programs escape the equals sign.
  const match = /^#(lab|embed|shelf)(?:=|%3D|$)(.*)$/s.exec(hash);
  return match && { kind: match[1] as Fragment["kind"], code: match[2] };
}

export function writeFragment({ kind, code }: Fragment): string {
  return `#${kind}=${code}`;
}

export function isEmbedded(): boolean {
  return typeof location === "object" && readFragment(location.hash)?.kind === "embed";
}

/** This page's address without its fragment. */
export const pageAddress = (): string => location.href.split("#")[0];

/** `step` counts from 0 here, and from 1 in the address. */
export function lessonFragment(id: string, step = 0, mode: Mode = "class"): string {
  return `#${mode === "class" ? "lesson" : mode}=${id}${step > 0 ? `/${step + 1}` : ""}`;
}

export function readLessonFragment(hash: string): { id: string; step: number; mode: Mode } | null {
  // A sentence's punctuation sticks to a link's end.
  const match = /^#(lesson|homework)=([\w-]*)\/?(\d*)/.exec(hash);
  const mode = match?.[1] === "homework" ? "homework" : "class";
  return match && { id: match[2], step: Number(match[3] || 1) - 1, mode };
}

/** A teacher's own lesson travels whole, packed as a session is. */
export const packedLessonFragment = (code: string): string => `#work=${code}`;

export function readPackedLesson(hash: string): string | null {
  return /^#work(?:=|%3D)(.*)$/s.exec(hash)?.[1] ?? null;
}

export const isLessonAddress = (hash: string): boolean =>
  readLessonFragment(hash) !== null || readPackedLesson(hash) !== null;
