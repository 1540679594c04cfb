// For the benchmark, which builds the same sources in other ways.
export { renderPage, withoutDocuments } from '../releases/page';
export { brotli, writeFiles } from '../releases/write-files';
export { compile } from './compile';
export { exposedModules, prepareScriptPlugin } from './federation';
export { firstPaintPlugin, SHELL_HEADER, withIllustrations } from './first-paint-plugin';
export { scriptsOf } from './manifest-plugin';
export { compileBootScript, pageTemplate } from './page-template';
export { messageRules, preset } from './preset';
export { findApp, listApps, readRemoteConfig, type App } from './project';
export { isOwnModule, SHARED_MODULES } from './shared-modules';
