// What the worker uses of its scope. TypeScript's own declarations of it cannot be loaded beside those of the DOM.

interface Lasting {
  waitUntil: (work: Promise<unknown>) => void;
}

interface WorkerEvents {
  install: Lasting & { addRoutes?: (routes: object[]) => Promise<void> };
  activate: Lasting;
  fetch: {
    request: Request;
    preloadResponse: Promise<Response | undefined>;
    respondWith: (answer: Promise<Response>) => void;
  };
  push: Lasting & { data: { json: () => unknown } };
  notificationclick: Lasting & { notification: { tag: string; close: () => void } };
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll: (options: object) => Promise<{ url: string; focus: () => Promise<unknown> }[]>;
    openWindow: (url: string) => Promise<unknown>;
  };
  skipWaiting: () => Promise<void>;
  addEventListener: <Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ) => void;
}
