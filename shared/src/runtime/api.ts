import type {
  ApiAnswer,
  ApiItem,
  ApiPath,
  DeleteRoute,
  ErrorBody,
  GetRoute,
  ListRoute,
  PostRoute,
} from '../contract';

/** A call that failed. `message` is a sentence for the visitor, in the visitor's language. */
export class ApiError extends Error {
  override name = 'ApiError';
  /** 0 when the server was not reached. */
  readonly status: number;
  readonly code: string;
  /** The messages of each refused field. */
  readonly errors: Partial<Record<string, string[]>>;

  constructor(status: number, body: ErrorBody) {
    super(body.message);
    this.status = status;
    this.code = body.code;
    this.errors = body.errors ?? {};
  }
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Makes a repeat of the call return its first result. */
  idempotencyKey?: string;
  /** Sent in place of the session's, which a refusal then leaves open. */
  token?: string;
}

export interface ApiPage<T> {
  items: T[];
  /** The path of the next page, while more remain. */
  next: string | null;
}

export interface Arrived<T> {
  data: T;
  next: ApiPage<T>['next'];
}

/**
 * Paths are relative to `/api`. A call rejects with an ApiError, unless its signal aborts it.
 * The contract checks a path and types its answer, unless the call states a type, as `get<Wish[]>(path)` does.
 */
export interface Api {
  get: <T, Path extends string = string>(
    path: ApiPath<GetRoute, Path>,
    options?: CallOptions,
  ) => Promise<ApiAnswer<GetRoute, Path, T>>;
  page: <T, Path extends string = string>(
    path: ApiPath<ListRoute, Path>,
    options?: CallOptions,
  ) => Promise<ApiPage<ApiItem<Path, T>>>;
  /** What `get` is about to answer, if it was prefetched and is here already. */
  arrived: <T>(path: string) => Arrived<T> | undefined;
  /** An answer that is a file rather than JSON. */
  download: <Path extends string>(path: ApiPath<GetRoute, Path>, options?: CallOptions) => Promise<Blob>;
  /** Sends FormData as multipart, and anything else as JSON. */
  post: <T, Path extends string = string>(
    path: ApiPath<PostRoute, Path>,
    body?: object,
    options?: CallOptions,
  ) => Promise<ApiAnswer<PostRoute, Path, T>>;
  delete: <Path extends string>(
    path: ApiPath<DeleteRoute, Path>,
    body?: object,
    options?: CallOptions,
  ) => Promise<void>;
}
