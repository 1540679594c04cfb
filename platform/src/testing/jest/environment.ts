import { TestEnvironment } from 'jest-environment-jsdom';

/** jsdom has no fetch, and Node's accepts only Node's own bodies and signals. */
const FROM_NODE = [
  'fetch',
  'Request',
  'Response',
  'Headers',
  'Blob',
  'File',
  'URL',
  'URLSearchParams',
  'AbortController',
  'AbortSignal',
  'ReadableStream',
  'TextEncoder',
  'TextDecoder',
  'structuredClone',
] as const;

export default class BrowserEnvironment extends TestEnvironment {
  override async setup(): Promise<void> {
    await super.setup();
    const window = this.global as unknown as typeof globalThis;
    const DomFormData = window.FormData;
    const DomAbortController = window.AbortController;
    for (const name of FROM_NODE) Object.assign(window, { [name]: globalThis[name] });

    // Node's, but able to read a form.
    window.FormData = class extends FormData {
      constructor(form?: HTMLFormElement) {
        super();
        new DomFormData(form).forEach((value, name) => typeof value === 'string' && this.append(name, value));
      }
    };

    // jsdom in turn accepts only its own signals.
    const { prototype } = window.EventTarget;
    const add = Reflect.get(prototype, 'addEventListener');
    prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
      const signal = typeof options === 'object' ? options.signal : undefined;
      if (!signal) return add.call(this ?? window, type, listener, options);
      const relay = new DomAbortController();
      signal.addEventListener('abort', () => relay.abort());
      add.call(this ?? window, type, listener, { ...(options as object), signal: relay.signal });
    };
  }
}
