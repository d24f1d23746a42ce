import { withColumn, type Plan } from "./reading/plan.ts";

const ORDERS = ["t x", "t x1 x2", "t x y", "t x1 y1 x2 y2", "t x1 x2 y1 y2"];

/** The usual ways to lay out this many columns, each with the plan that reads them so. */
export function usualOrders(plan: Plan): { label: string; plan: Plan }[] {
  return ORDERS.map((order) => order.split(" "))
    .filter((names) => names.length === plan.columns.length)
    .map((names) => ({
      label: names.join(", "),
      plan: names.reduce((sofar, [letter, body = "1"], index) => {
        const role = letter === "x" || letter === "y" ? letter : "time";
        return withColumn(sofar, index, { role, body: Number(body) - 1 });
      }, plan),
    }));
}
