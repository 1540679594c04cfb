/** A path that the browser's router answers. One that names a file gets a real 404 instead of the page. */
export function isPagePath(url: string): boolean {
  const [pathname = ''] = url.split('?');
  return !/^\/releases(\/|$)|\.\w+$/.test(pathname);
}
