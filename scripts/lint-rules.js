const message = "** differs between JavaScript engines: multiply, or use pow from physics/math.ts.";

const noPowerOperator = {
  create(context) {
    const check = (node) => {
      if (node.operator.startsWith("**")) context.report({ node, message });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: "same-bits" }, rules: { "no-power-operator": noPowerOperator } };
