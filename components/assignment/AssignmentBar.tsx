export function AssignmentBar() {
  return null;
}
