import { useCallback, useEffect, useRef, useState } from "react";
import type { Task } from "../../../src/features/export/task.ts";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import { Button } from "../../controls/Button.tsx";

type TaskState =
  | { stage: "working"; share: number; doing: string }
  | { stage: "over"; message: string }
  | { stage: "failed"; message: string };

/** Runs one long export at a time, and cancels it when its dialog closes. */
export function useTask() {
  const [state, setState] = useState<TaskState>({ stage: "over", message: "" });
  const running = useRef<{ control: AbortController; ended: Promise<unknown> } | null>(null);
  const cancel = useCallback(() => running.current?.control.abort(), []);
  useEffect(() => cancel, [cancel]);

  /** `work` resolves to what the user is told. */
  const start = useCallback((work: (task: Task) => Promise<string>) => {
    const previous = running.current;
    previous?.control.abort();
    const control = new AbortController();
    const { signal } = control;
    const show = (next: TaskState) => running.current?.control === control && setState(next);
    const report = (share: number, doing: string) => show({ stage: "working", share, doing });
    // The one before has first to put the lab back.
    const ended = Promise.resolve(previous?.ended)
      .then(() => work({ signal, report }))
      .then(
        (message) => show({ stage: "over", message }),
        (error) =>
          show(
            signal.aborted
              ? { stage: "over", message: "Cancelled. Nothing was saved." }
              : { stage: "failed", message: describeError(error) },
          ),
      );
    running.current = { control, ended };
    report(0, "Starting");
  }, []);
  return { state, working: state.stage === "working", start, cancel };
}

interface TaskBarProps {
  task: ReturnType<typeof useTask>;
  /** The button that starts it, if it does not start by itself. */
  action?: { name: string; fault: string | null; onStart: () => void };
}

/** A task's progress and outcome. One button starts and cancels it, and so keeps the focus. */
export function TaskBar({ task: { state, working, cancel }, action }: TaskBarProps) {
  const fault = action?.fault ?? (state.stage === "failed" ? state.message : null);
  return (
    <div className="export-task">
      <div>
        {state.stage === "working" && (
          <label className="export-progress">
            <progress aria-label="Progress" value={state.share} />
            {state.doing}
          </label>
        )}
        <p role="status">{state.stage === "over" && !fault && state.message}</p>
        <p className="form-fault" role="alert">
          {fault}
        </p>
      </div>
      {action && (
        <Button
          variant={working ? "plain" : "primary"}
          disabled={action.fault !== null}
          onClick={working ? cancel : action.onStart}
        >
          {working ? "Cancel" : action.name}
        </Button>
      )}
    </div>
  );
}
