import { forStudents } from "../assignment/for-students.ts";
import { readAssignment } from "../assignment/read-assignment.ts";
import { describeError } from "../../run/messages.ts";
import { LONGEST_LINK } from "./address.ts";
import { withoutFileNames } from "./file-names.ts";
import { pack } from "./packing.ts";
import { fromTheStart, type SetUp } from "./set-up.ts";

const INSTEAD = "Use Save, and send the scene file instead.";

/** A set-up as other people are to have it. */
export function forOthers(own: SetUp): SetUp {
  const setUp = withoutFileNames(own.predicting ? fromTheStart(own) : own);
  return setUp.assignment ? forStudents(setUp, setUp.assignment) : setUp;
}

/** A set-up's code, or why no link could open it. */
export function codeFor(setUp: SetUp): { code: string; refusal: string | null } {
  const refuse = (refusal: string) => ({ code: "", refusal });
  try {
    if (setUp.assignment) readAssignment(setUp.assignment, setUp.scene);
  } catch (error) {
    return refuse(describeError(error));
  }
  try {
    const code = pack(setUp);
    if (code.length <= LONGEST_LINK) return { code, refusal: null };
    const length = code.length.toLocaleString("en");
    return refuse(`This set-up is too large for a link: it takes ${length} characters. ${INSTEAD}`);
  } catch (error) {
    return refuse(`No link can hold this set-up. ${describeError(error)} ${INSTEAD}`);
  }
}

/** What a set-up holds, in words. */
export function contentsOf({ pins, comparison }: SetUp): string {
  const parts = [
    "the scene",
    pins.length > 0 && `${pins.length} pinned ${pins.length > 1 ? "runs" : "run"}`,
    comparison.mode !== "runs" && `the ${comparison.mode}`,
    comparison.beside !== null && "the second stage",
    "what the stage and the charts show",
  ];
  return new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false));
}
