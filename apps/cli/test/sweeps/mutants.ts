// Damages a test program mechanically, in one place at a time.
import ts from 'typescript';

const OPERATORS = {
  '<': ['<=', '>'],
  '<=': ['<'],
  '>': ['>=', '<'],
  '>=': ['>', '==='],
  '===': ['!==', '>=', '<='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '%': ['/'],
};
const NAMES = [
  ['row', 'col'],
  ['rows', 'cols'],
  ['down', 'across'],
  ['from', 'to'],
  ['tile', 'next'],
  ['every', 'some'],
  ['marked', 'cleared'],
  ['min', 'max'],
];
const MAX_STEPS = 20_000;

const parse = (source) => ts.createSourceFile('program.js', source, ts.ScriptTarget.Latest, true);

/** The value of a condition while every switch is off, if that settles it. */
function valueOf(node) {
  if (ts.isCallExpression(node) && /^(slip|pick)$/.test(node.expression.getText())) return false;
  if (ts.isParenthesizedExpression(node)) return valueOf(node.expression);
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    const value = valueOf(node.operand);
    return value === undefined ? value : !value;
  }
  if (!ts.isBinaryExpression(node)) return undefined;
  const decisive = { '&&': false, '||': true }[node.operatorToken.getText()];
  const values = [valueOf(node.left), valueOf(node.right)];
  if (decisive === undefined) return undefined;
  return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
}

/** Each node that runs in the right program. Damage to the code of a mistake would show nothing. */
function* liveNodes(node) {
  if (valueOf(node) !== undefined) return;
  const condition = ts.isIfStatement(node)
    ? node.expression
    : ts.isConditionalExpression(node) && node.condition;
  const value = condition ? valueOf(condition) : undefined;
  let children = node.getChildren();
  if (value === undefined) yield node;
  else
    children = [
      value ? (node.thenStatement ?? node.whenTrue) : (node.elseStatement ?? node.whenFalse),
    ];
  for (const child of children.filter(Boolean)) yield* liveNodes(child);
}

/** What a node may be replaced with. */
function damagesTo(node) {
  const text = node.getText();
  const { parent } = node;
  if (ts.isBinaryExpression(parent) && parent.operatorToken === node) return OPERATORS[text] ?? [];
  if (ts.isNumericLiteral(node)) return [`(${Number(text) + 1})`, `(${Number(text) - 1})`];
  if (ts.isPrefixUnaryExpression(node) && /^[!-]/.test(text)) return [text.slice(1)];
  if (ts.isIdentifier(node) && (parent.name !== node || ts.isPropertyAccessExpression(parent))) {
    return NAMES.find((pair) => pair.includes(text))?.filter((name) => name !== text) ?? [];
  }
  const droppable = [ts.isExpressionStatement, ts.isReturnStatement, ts.isContinueStatement];
  return droppable.some((is) => is(node)) ? [';'] : [];
}

/** A damaged loop may never end, so each one counts its steps. */
function withStepLimit(source) {
  const bodies = [];
  (function visit(node) {
    if (ts.isIterationStatement(node, false))
      bodies.push([node.statement.getStart(), '{ step(); '], [node.statement.end, ' }']);
    ts.forEachChild(node, visit);
  })(parse(source));
  return bodies
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), source);
}

/** Any error of a mutant is a crash, which the runner knows by its class. */
function compile(source) {
  let steps = 0;
  const step = () => {
    if (++steps > MAX_STEPS) throw new RangeError('endless');
  };
  const play = new Function('step', `${source}; return play;`)(step);
  return (io) => {
    steps = 0;
    try {
      return play(io);
    } catch (error) {
      throw error instanceof TypeError || error instanceof ReferenceError
        ? new RangeError()
        : error;
    }
  };
}

/** Every mutant of the function `play` in a test program's source. */
export function mutantsOf(original) {
  const source = withStepLimit(original.replaceAll('export ', ''));
  const file = parse(source);
  const play = file.statements.find(({ name }) => name?.text === 'play');
  return [...liveNodes(play.body)]
    .filter((node) => node.getText() !== 'step();' && node.parent)
    .flatMap((node) =>
      damagesTo(node).map((damage) => {
        const [before, after] = [source.slice(0, node.getStart()), source.slice(node.end)];
        const line = `${before.slice(before.lastIndexOf('\n'))}«${node.getText()} → ${damage}»${after.split('\n')[0]}`;
        return { change: line.trim(), play: compile(before + damage + after) };
      }),
    );
}

const C_DAMAGES = {
  ...OPERATORS,
  '==': ['!=', '>=', '<='],
  '!=': ['=='],
  '++': ['--'],
  '--': ['++'],
  '*': [],
  ...Object.fromEntries(
    [['r', 'c'], ['i', 'j'], ['emptyRow', 'emptyCol'], ...NAMES.slice(0, 2)].flatMap(([a, b]) => [
      [a, [b]],
      [b, [a]],
    ]),
  ),
};

/** Every mutant of a C program from which the preprocessor's lines are gone. Some do not compile. */
export function mutantsOfC(source) {
  const tokens = source.matchAll(/"(?:\\.|[^"])*"|'.'|->|[<>=!]=|&&|\|\||\+\+|--|\w+|\S/g);
  return [...tokens].flatMap(({ 0: token, index }) => {
    const [before, after] = [source.slice(0, index), source.slice(index + token.length)];
    // A digit's neighbours stand for off-by-one mistakes. The sizes of buffers have more digits.
    const damages = /^\d$/.test(token) ? [Number(token) + 1] : (C_DAMAGES[token] ?? []);
    return damages.map((damage) => ({
      change:
        `${before.slice(before.lastIndexOf('\n'))}«${token} → ${damage}»${after.split('\n')[0]}`.trim(),
      source: before + damage + after,
    }));
  });
}
