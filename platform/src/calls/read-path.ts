import ts from 'typescript';

/** One value that a path can have. */
export interface Reading {
  /** With `*` for what is unknown. */
  text: string;
  /** The texts in the source that it is made of. */
  literals: string[];
}

/** The readings of a function's parameters, at one call. */
type Arguments = Map<ts.Node, Reading[]>;

const UNKNOWN: Reading[] = [{ text: '*', literals: [] }];
/** A function may call itself. */
const MAX_DEPTH = 12;

const literal = (text: string): Reading[] => [{ text, literals: [text] }];

/** Where two parts vary, they may vary together, so that some of their pairs never occur. */
function joined(parts: Reading[][]): Reading[] {
  const varying = parts.findIndex((part) => part.length > 1);
  const isSure = parts.findLastIndex((part) => part.length > 1) === varying;
  return parts
    .map((part) => (part.length === 1 || (isSure && part.length > 0) ? part : UNKNOWN))
    .reduce((starts, ends) =>
      starts.flatMap((start) =>
        ends.map((end) => ({ text: start.text + end.text, literals: [...start.literals, ...end.literals] })),
      ),
    );
}

export function readType(type: ts.Type): Reading[] {
  if (type.isUnion()) return [...new Set(type.types.flatMap(readType))];
  if (type.isStringLiteral()) return [{ text: type.value, literals: [] }];
  if (!(type.flags & ts.TypeFlags.TemplateLiteral)) return UNKNOWN;
  return [{ text: (type as ts.TemplateLiteralType).texts.join('*'), literals: [] }];
}

/** The expression that a function returns, if that is all it does. */
function soleResult({ body }: ts.FunctionLikeDeclaration): ts.Expression | undefined {
  if (!body || !ts.isBlock(body)) return body;
  const [first] = body.statements;
  return first && ts.isReturnStatement(first) ? first.expression : undefined;
}

function declarationOf(checker: ts.TypeChecker, node: ts.Node): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(node);
  return (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
    ?.valueDeclaration;
}

/** The values of a path: from its text where that is plain, through constants and small functions, or from its type. */
export function readPath(checker: ts.TypeChecker, path: ts.Expression): Reading[] {
  /** A constant's value, or that of a field of a constant object. */
  function constantOf(node: ts.Expression): ts.Expression | undefined {
    const declaration = declarationOf(checker, node);
    if (!declaration) return undefined;
    if (ts.isVariableDeclaration(declaration))
      return ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const ? declaration.initializer : undefined;
    const isOfConstant = ts.isPropertyAccessExpression(node) && constantOf(node.expression);
    return isOfConstant && ts.isPropertyAssignment(declaration) ? declaration.initializer : undefined;
  }

  function read(node: ts.Expression, given: Arguments, depth: number): Reading[] {
    const inner = (other: ts.Expression): Reading[] => read(other, given, depth + 1);
    if (depth > MAX_DEPTH) return UNKNOWN;
    if (ts.isStringLiteralLike(node)) return literal(node.text);
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node))
      return inner(node.expression);
    if (ts.isConditionalExpression(node)) return [...inner(node.whenTrue), ...inner(node.whenFalse)];
    if (ts.isTemplateExpression(node)) {
      const spans = node.templateSpans.flatMap((span) => [
        inner(span.expression),
        literal(span.literal.text),
      ]);
      return joined([literal(node.head.text), ...spans]);
    }
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
      return joined([inner(node.left), inner(node.right)]);
    if (ts.isCallExpression(node)) {
      const called = checker.getTypeAtLocation(node.expression).getCallSignatures()[0]?.declaration;
      const [first] = node.arguments;
      if (first && called?.getSourceFile().fileName.endsWith('/data/with-query.ts')) return inner(first);
      const result = called && 'body' in called && soleResult(called);
      if (result) {
        const values = called.parameters.map((parameter, index): [ts.Node, Reading[]] => {
          const argument = node.arguments[index];
          return [parameter, argument ? inner(argument) : UNKNOWN];
        });
        return read(result, new Map(values), depth + 1);
      }
    }

    const argument = given.get(declarationOf(checker, node) ?? node);
    if (argument) return argument;
    const byType = readType(checker.getTypeAtLocation(node));
    const constant = constantOf(node);
    if (!constant) return byType;
    // The type knows what a condition has ruled out since the constant was set.
    const byValue = inner(constant);
    return byType.length < byValue.length && !byType.some(({ text }) => text === '*') ? byType : byValue;
  }

  return read(path, new Map(), 0);
}
