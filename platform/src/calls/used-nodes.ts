import ts from 'typescript';

function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

interface Part {
  node: ts.Node;
  /** What the file calls it. */
  name?: string | undefined;
  /** What other files call it. */
  exported?: string | undefined;
}

function partsOf(statement: ts.Statement): Part[] {
  const has = (kind: ts.SyntaxKind): boolean =>
    Boolean(ts.canHaveModifiers(statement) && ts.getModifiers(statement)?.some((one) => one.kind === kind));
  const declared = (node: ts.Node, name: string | undefined): Part => ({
    node,
    name,
    exported: has(ts.SyntaxKind.DefaultKeyword)
      ? 'default'
      : has(ts.SyntaxKind.ExportKeyword)
        ? name
        : undefined,
  });
  if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement))
    return [declared(statement, statement.name?.text)];
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.map((node) => declared(node, node.name.getText()));
  if (ts.isExportAssignment(statement)) return [{ node: statement, exported: 'default' }];
  if (
    ts.isExportDeclaration(statement) &&
    statement.exportClause &&
    ts.isNamedExports(statement.exportClause)
  )
    return statement.exportClause.elements.map((node) => ({ node, exported: node.name.text }));
  return ts.isTypeAliasDeclaration(statement) || ts.isInterfaceDeclaration(statement)
    ? []
    : [{ node: statement }];
}

/** The nodes of a file that can run, given which of its exports the build uses. */
export function usedNodes(file: ts.SourceFile, isUsed: (exported: string) => boolean): ts.Node[] {
  const parts = file.statements.flatMap(partsOf);
  const used = new Set(parts.filter(({ name, exported }) => (exported ? isUsed(exported) : !name)));
  const nodes: ts.Node[] = [];
  // A set's loop also visits what is added on the way.
  for (const { node } of used) {
    const inside = descendants(node);
    const names = new Set(inside.filter(ts.isIdentifier).map(({ text }) => text));
    for (const part of parts) if (part.name && names.has(part.name)) used.add(part);
    nodes.push(...inside);
  }
  return nodes;
}
