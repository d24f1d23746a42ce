export function HandIn() {
  return null;
}
