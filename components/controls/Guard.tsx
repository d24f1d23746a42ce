import { Component, type ReactNode } from "react";
import { Button } from "./Button.tsx";

/** Keeps a failure in one part of the screen, such as a lost graphics card, from blanking it all. */
export class Guard extends Component<{ name: string; children: ReactNode }> {
  override state: { failure: string | null } = { failure: null };

  static getDerivedStateFromError(error: unknown) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }

  override render() {
    const { failure } = this.state;
    if (failure === null) return this.props.children;
    return (
      <div className="card failure" role="alert">
        <p>
          The {this.props.name} could not be drawn ({failure}). Your scene is unharmed.
        </p>
        <Button onClick={() => this.setState({ failure: null })}>Try again</Button>
      </div>
    );
  }
}
