import type { Lesson } from "../../../store/lesson-plan.ts";
import { readLesson } from "../format/read-lesson.ts";
import ballisticPendulum from "./ballistic-pendulum.json";
import compressingAGas from "./compressing-a-gas.json";
import conserved from "./conserved.json";
import gas from "./gas.json";
import glancing from "./glancing.json";
import skidMarks from "./skid-marks.json";
import spin from "./spin.json";
import truckAndCar from "./truck-and-car.json";

const FILES = [
  conserved,
  truckAndCar,
  glancing,
  ballisticPendulum,
  skidMarks,
  spin,
  gas,
  compressingAGas,
];

const read = new Map<string, Lesson>();

/** In the menu's order. Links go by an id, so it must not change. A plan is read when first used. */
export const LESSONS = FILES.map((file) => ({
  id: file.id,
  title: file.title,
  get plan(): Lesson {
    const plan = read.get(file.id) ?? readLesson(file);
    read.set(file.id, plan);
    return plan;
  },
}));

export const isBuiltIn = (plan: Lesson): boolean => read.get(plan.id) === plan;
