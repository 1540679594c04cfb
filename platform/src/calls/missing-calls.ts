import { reaches } from './calls';

const pathOf = (route: string): string => route.slice(route.indexOf(' ') + 1);

/** How many letters must be added, dropped or replaced to turn one text into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const above = row;
    let left = Infinity;
    row = above.map((cost, index) => {
      const replaced = (above[index - 1] ?? Infinity) + (letter === to[index - 1] ? 0 : 1);
      return (left = Math.min(cost + 1, left + 1, replaced));
    });
  }
  return row.at(-1) ?? 0;
}

function nearestRoute(call: string, routes: string[]): string | undefined {
  const path = pathOf(call)
    .replace(/^\/api(?=\/)/, '')
    .replaceAll(/\/(\*|\d+|:\w+)(?=\/|$)/g, '/:id');
  const [method] = call.split(' ');
  // Another method weighs less than one wrong letter.
  const gapTo = (route: string): number =>
    distance(path, pathOf(route)) + (route.startsWith(`${method ?? ''} `) ? 0 : 0.5);
  return routes.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
}

/** Each call that reaches none of `routes`, with the route that its author may have meant. */
export function missingCalls(calls: string[], routes: string[]): string[] {
  return calls
    .filter((call) => !routes.some((route) => reaches(call, route)))
    .map((call) => `${call} (the nearest route is ${nearestRoute(call, routes) ?? 'none'})`);
}
