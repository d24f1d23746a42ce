export function LessonsButton() {
  return null;
}
