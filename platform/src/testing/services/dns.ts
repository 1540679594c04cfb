import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 12;
/** A pointer to the question's name, type A, class IN, Docker's lifetime of 600 s, and 4 bytes to follow. */
const RECORD_HEAD = Buffer.from('c00c00010001000002580004', 'hex');

/** Stands in for Docker's DNS: any name has the IPv4 `addresses` of the moment, or does not exist. */
export async function startDns(addresses: () => string[]): Promise<{ address: string; stop: () => void }> {
  const socket = createSocket('udp4');
  socket.on('message', (query, sender) => {
    const records = addresses().flatMap((address) => [
      RECORD_HEAD,
      Buffer.from(address.split('.').map(Number)),
    ]);
    const question = Buffer.from(query.subarray(0, query.indexOf(0, HEADER_BYTES) + 5));
    question.writeUInt16BE(records.length > 0 ? 0x8180 : 0x8183, 2);
    question.writeUInt16BE(records.length / 2, 6);
    socket.send([question, ...records], sender.port, sender.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() };
}
