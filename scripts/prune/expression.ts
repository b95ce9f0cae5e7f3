/** An instruction in WebAssembly's folded text form: `(op immediates... operands...)`. */
export interface Expression {
  op: string;
  immediates: string[];
  operands: Expression[];
}

/** Builds an expression. Strings and numbers are its immediates. */
export function make(op: string, ...parts: (Expression | string | number)[]): Expression {
  return {
    op,
    immediates: parts.filter((part) => typeof part !== 'object').map(String),
    operands: parts.filter((part) => typeof part === 'object'),
  };
}

export function parse(text: string): Expression {
  const open = [make('')];
  for (const [token] of text.matchAll(/\([^\s()]+|\)|\$?"[^"]*"|[^\s()]+/g)) {
    const parent = open[open.length - 1];
    if (token === ')') open[open.length - 2].operands.push(open.pop() as Expression);
    else if (token.startsWith('(')) open.push(make(token.slice(1)));
    else parent.immediates.push(token);
  }
  return open[0].operands[0];
}

export function print({ op, immediates, operands }: Expression): string {
  return `(${[op, ...immediates, ...operands.map(print)].join(' ')})`;
}

/** The expression and all within it. */
export function descendants(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  for (const operand of expression.operands) descendants(operand, found);
  return found;
}

export function mapOperands(expression: Expression, change: (operand: Expression) => Expression): Expression {
  return { ...expression, operands: expression.operands.map(change) };
}

/** Applies a rule to every expression, operands first. A rule that gives nothing changes nothing. */
export function rewrite(expression: Expression, rule: (expression: Expression) => Expression | undefined): Expression {
  const inside = mapOperands(expression, (operand) => rewrite(operand, rule));
  return rule(inside) ?? inside;
}

/** The value of an integer constant. */
export function constant(expression: Expression | undefined): number | undefined {
  return expression && /^i\d+\.const$/.test(expression.op) ? Number(expression.immediates[0]) : undefined;
}

/** The offset of a load or store. */
export function offsetOf({ immediates }: Expression): number {
  return Number(immediates.find((immediate) => immediate.startsWith('offset='))?.slice('offset='.length) ?? 0);
}

/** The name of the function that a call instruction calls. */
export function calleeOf({ op, immediates }: Expression): string | undefined {
  return op === 'call' || op === 'go.call' ? immediates[0].slice(1) : undefined;
}
