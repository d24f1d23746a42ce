export function LessonBar() {
  return null;
}
