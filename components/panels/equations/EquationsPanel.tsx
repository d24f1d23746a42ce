export function EquationsPanel() {
  return null;
}
