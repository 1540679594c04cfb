import { promisify } from 'node:util';
import webpack, { type Configuration } from 'webpack';
import { Refusal } from '../refusal';

export async function compile(configuration: Configuration): Promise<void> {
  const compiler = webpack(configuration);
  const stats = await promisify(compiler.run.bind(compiler))().finally(
    promisify(compiler.close.bind(compiler)),
  );
  // A warning is an import of a name that does not exist, or the like: it would fail in the browser.
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    const problems = stats.toString({ preset: 'errors-warnings', errorStack: false, errorDetails: false });
    throw new Refusal(`${configuration.name ?? 'The app'} does not build:\n${problems}`);
  }
}
