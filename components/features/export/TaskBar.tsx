import { Button } from "../../controls/Button.tsx";
import type { useTask } from "./use-task.ts";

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
