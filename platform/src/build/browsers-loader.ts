import { transform } from 'esbuild';
import type { LoaderContext } from 'webpack';

type SourceMap = Exclude<Parameters<LoaderContext<unknown>['callback']>[2], string>;

/** esbuild takes the map of its input from the last such comment, so this one also overrides a library's own. */
function mapComment(map: string | object | undefined): string {
  const json = typeof map === 'object' ? JSON.stringify(map) : map;
  const url = json ? `data:application/json;base64,${Buffer.from(json).toString('base64')}` : 'none';
  return `\n//# sourceMappingURL=${url}`;
}

/** Rewrites the syntax that a declared browser lacks, and refuses what cannot be rewritten. */
export default function browsersLoader(
  this: LoaderContext<{ target: string[] }>,
  source: string,
  inputMap?: string | object | null,
): void {
  const done = this.async();
  transform(this.sourceMap ? source + mapComment(inputMap ?? undefined) : source, {
    target: this.getOptions().target,
    sourcefile: this.resourcePath,
    sourcemap: this.sourceMap === true,
    sourcesContent: false,
    charset: 'utf8',
    // Every declared browser has them, though esbuild counts only those that know the latest Unicode.
    supported: { 'regexp-unicode-property-escapes': true },
    // esbuild would only put off the error until the pattern is used.
    logOverride: { 'unsupported-regexp': 'error' },
  }).then(({ code, map }) => {
    const parsed = map ? (JSON.parse(map) as SourceMap) : undefined;
    // esbuild writes a path as a URL, which webpack would not find in a project whose path has an accent.
    if (parsed?.sources.length === 1) parsed.sources = [this.resourcePath];
    done(null, code, parsed);
  }, done);
}
