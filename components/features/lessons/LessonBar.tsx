import { useEffect } from "react";
import { LESSON_FRAGMENT } from "../../../src/features/lessons/address.ts";
import { useLab } from "../../../src/store/store.ts";
import { onDemand } from "../../controls/on-demand.tsx";

const RoundBar = onDemand(() => import("./RoundBar.tsx"));

function followAddress(): void {
  if (!location.hash.startsWith(LESSON_FRAGMENT) && !useLab.getState().lesson) return;
  void import("../../../src/features/lessons/course.ts").then((course) =>
    course.followLessonAddress(),
  );
}

export function LessonBar() {
  const predicting = useLab((lab) => lab.prediction !== null);
  useEffect(() => {
    followAddress();
    addEventListener("hashchange", followAddress);
    return () => removeEventListener("hashchange", followAddress);
  }, []);
  return predicting && <RoundBar />;
}
