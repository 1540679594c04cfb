import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import { ApiError } from '../../http/api-error';
import { UNAVAILABLE } from '../../http/problems';
import { errorCodes } from '../../system/error-codes';
import type { S3Settings } from '../../system/service-settings';

/**
 * `total` is for a whole call, its retries and the answer's body included. S3 asks its clients to repeat
 * a call that fails on its side, and every call here may be repeated.
 */
const RETRY_POLICIES = {
  request: { total: 5000, pauses: [50, 250] },
  transfer: { total: 60_000, pauses: [50, 250] },
  command: { total: 120_000, pauses: [50, 250, 2000, 10_000] },
};

/** A `request` fails soon, since a visitor waits; so does a `transfer`, which has time for a large file. A `command` keeps trying, since a backup would have to start over. */
export type RetryPolicy = keyof typeof RETRY_POLICIES;

/** A visitor is told that the service is unavailable; the message is for the log. */
export class StorageError extends ApiError {
  override name = 'StorageError';

  constructor(
    /** S3's own code, such as NoSuchKey, or else the network's. */
    readonly reason: string,
    /** Undefined if no answer came. */
    readonly status?: number,
  ) {
    super(UNAVAILABLE);
    this.message = `The storage at S3_ENDPOINT ${status ? 'refused a call' : 'did not answer'} (${reason}).`;
  }
}

export interface S3Listing {
  Contents?: { Key: string }[];
  NextContinuationToken?: string;
}

interface S3Answer {
  Error?: { Code?: string };
  ListBucketResult?: S3Listing;
}

// Names and tokens stay text, exactly as they are. `htmlEntities` is the option that decodes `&#39;`.
const xml = new XMLParser({
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  isArray: (tag) => tag === 'Contents',
});

/** Empty for what is not XML, such as a proxy's error page. */
export function readAnswer(body: Buffer): S3Answer {
  try {
    return xml.parse(body) as S3Answer;
  } catch {
    return {};
  }
}

/** `path` is a file's name or a query, under the bucket. Returns the answer's body, or throws a StorageError. */
export type CallS3 = (method: string, path: string, body?: Buffer) => Promise<Buffer>;

export function s3Client(
  { endpoint, bucket, accessKey, secretKey, region }: S3Settings,
  retryPolicy: RetryPolicy = 'request',
): CallS3 {
  const { total, pauses } = RETRY_POLICIES[retryPolicy];
  const aws = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, region, service: 's3' });

  async function attempt(
    url: string,
    init: RequestInit,
    signal: AbortSignal,
  ): Promise<Buffer | StorageError> {
    try {
      const response = await fetch(await aws.sign(url, init), { signal, redirect: 'manual' });
      const body = Buffer.from(await response.arrayBuffer());
      if (response.ok) return body;
      return new StorageError(readAnswer(body).Error?.Code ?? `HTTP ${response.status}`, response.status);
    } catch (error) {
      return new StorageError(signal.aborted ? 'timeout' : (errorCodes(error)[0] ?? 'network error'));
    }
  }

  return async (method, path, body) => {
    const url = `${endpoint}/${bucket}${path.startsWith('?') ? '' : '/'}${path}`;
    // Signing the content has the storage refuse a file that was damaged on the way.
    const hash = createHash('sha256').update(body ?? '');
    const init = {
      method,
      body: body as Buffer<ArrayBuffer> | undefined,
      headers: { 'x-amz-content-sha256': hash.digest('hex') },
    };
    const signal = AbortSignal.timeout(total);
    for (let retries = 0; ; retries++) {
      const result = await attempt(url, init, signal);
      if (!(result instanceof StorageError)) return result;
      const { status = 503 } = result;
      const pause = pauses[retries];
      if (pause === undefined || signal.aborted || (status < 500 && status !== 429)) throw result;
      await setTimeout(pause);
    }
  };
}
