import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findProgram } from './programs';

/** Paths of PEM files. */
export interface Certificates {
  authority: string;
  certificate: string;
  key: string;
}

/** A private authority, and a certificate from it for `localhost` alone, as a managed service has. */
export function makeCertificates(folder: string): Certificates {
  const [authority, certificate, key] = ['ca.crt', 'server.crt', 'server.key'] as const;
  const request = (options: string): unknown =>
    execFileSync(
      findProgram('openssl', 'openssl'),
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2 ${options}`.split(' '),
      { cwd: folder, stdio: 'pipe' },
    );
  request(`-subj /CN=authority -keyout ca.key -out ${authority}`);
  request(
    `-subj /CN=database -CA ${authority} -CAkey ca.key -addext subjectAltName=DNS:localhost -keyout ${key} -out ${certificate}`,
  );
  return {
    authority: join(folder, authority),
    certificate: join(folder, certificate),
    key: join(folder, key),
  };
}
