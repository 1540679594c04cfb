// TypeScript says what each name stands for, so the API client is never taken for a Map, whatever it is called.
import { relative, sep } from 'node:path';
import ts from 'typescript';
import { readPath, readType, type Reading } from './read-path';
import { usedNodes } from './used-nodes';

/** Each bundled source file, with a test of whether the build uses one of its exports. */
export type Bundled = Map<string, (exported: string) => boolean>;

/** The methods of `Api` that make a call. */
const CLIENT_METHODS = new Map([
  ['get', 'GET'],
  ['page', 'GET'],
  ['download', 'GET'],
  ['post', 'POST'],
  ['delete', 'DELETE'],
]);

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.Preserve,
  allowJs: true,
  strict: true,
  lib: ['lib.es5.d.ts'],
  types: [],
};

/** The types of libraries would take seconds to read, and no path comes from them. */
function programOf(files: string[]): ts.Program {
  const host = ts.createCompilerHost(OPTIONS, true);
  const cache = ts.createModuleResolutionCache('/', (name) => name, OPTIONS);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.resolveModuleNameLiterals = (names, importer) =>
    names.map(({ text }) =>
      /^(\.|@bouture\/shared\/)/.test(text)
        ? ts.resolveModuleName(text, importer, OPTIONS, host, cache)
        : { resolvedModule: undefined },
    );
  return ts.createProgram(files, OPTIONS, host);
}

/** `shared` is the folder of that package's sources. `code` is what the build emits. */
export function findCalls(bundled: Bundled, shared: string, code: string): string[] {
  const program = programOf([...bundled.keys()].sort());
  const checker = program.getTypeChecker();

  function readRoute(options: ts.Expression): Reading[] {
    const route = checker.getTypeAtLocation(options).getProperty('route');
    const declaration = route?.valueDeclaration;
    if (declaration && ts.isPropertyAssignment(declaration))
      return readPath(checker, declaration.initializer);
    return route ? readType(checker.getTypeOfSymbol(route)) : [];
  }

  function requestOf({ expression, arguments: given }: ts.CallExpression): [string, Reading[]] | undefined {
    const [first, second, third] = given;
    if (!first) return undefined;
    const type = checker.getTypeAtLocation(expression).getNonNullableType();
    const called = type.getCallSignatures()[0]?.declaration;
    switch (called && relative(shared, called.getSourceFile().fileName).replaceAll(sep, '/')) {
      case 'runtime/api.ts': {
        const member = called?.parent;
        const method = member && ts.isPropertySignature(member) && CLIENT_METHODS.get(member.name.getText());
        return method ? [method, readPath(checker, first)] : undefined;
      }
      case 'data/cache/use-paged-list.ts':
        return second && ['GET', readPath(checker, second)];
      case 'data/cache/use-resource.ts': {
        const body = third && checker.getTypeAtLocation(third);
        // A body that may be absent leaves the method unknown.
        if (body && !(body.flags & ts.TypeFlags.Object)) return undefined;
        return second && [body ? 'POST' : 'GET', readPath(checker, second)];
      }
      case 'ui/draft-forms/use-create-form.ts':
        return ['POST', readRoute(first)];
      default:
        return undefined;
    }
  }

  /** The minimizer drops a branch that can never run, and its texts with it. */
  const isEmitted = ({ literals }: Reading): boolean =>
    literals.every((text) => text.split(/[^\w/-]+/).every((plain) => code.includes(plain)));

  return [...bundled].flatMap(([name, isUsed]) => {
    const file = program.getSourceFile(name);
    return (file ? usedNodes(file, isUsed) : []).filter(ts.isCallExpression).flatMap((call) => {
      const [method, readings] = requestOf(call) ?? ['', []];
      return readings.filter(isEmitted).map(({ text }) => `${method} ${text}`);
    });
  });
}
