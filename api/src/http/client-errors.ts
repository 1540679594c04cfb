import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { PROBLEMS } from './api-error';

const CODES: Record<string, keyof typeof PROBLEMS> = {
  ERR_HTTP_REQUEST_TIMEOUT: 'too_slow',
  HPE_HEADER_OVERFLOW: 'headers_too_large',
};

/** Gives the usual form of error to what Node refuses before any route. No header is known, so it is in French. */
export function answerClientError(error: NodeJS.ErrnoException, socket: Socket): void {
  const code = CODES[error.code ?? ''] ?? 'malformed_request';
  const { status, fr: message } = PROBLEMS[code];
  const body = JSON.stringify({ message, code });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
