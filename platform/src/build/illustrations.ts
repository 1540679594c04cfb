import { firstPaintFile, FOLDER_BLANK, type BuiltRoute, type FirstPaint } from '@bouture/shared/registry';
import type { RouteConfig } from '@bouture/shared/remote';
import type { Compilation } from 'webpack';
import type { App } from './project';

const URGENT_PICTURE = new RegExp(`<img(?=[^>]* fetchPriority="high")[^>]* src="${FOLDER_BLANK}([^"]+)"`);

/** Names each first paint's main picture, so that the boot script can ask for both at once. */
export function withIllustrations(routes: RouteConfig[], app: App, compilation: Compilation): BuiltRoute[] {
  return routes.map((route, index) => {
    const painted = compilation.getAsset(firstPaintFile(app.name, index, 'fr'));
    if (!painted) return route;
    const { html } = JSON.parse(painted.source.source().toString()) as FirstPaint;
    const illustration = URGENT_PICTURE.exec(html)?.[1];
    return illustration ? { ...route, illustration } : route;
  });
}
