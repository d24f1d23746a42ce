/** What a long export is given. It rejects soon after `signal` is aborted. */
export interface Task {
  signal: AbortSignal;
  /** `share` runs from 0 to 1. */
  report: (share: number, doing: string) => void;
}
