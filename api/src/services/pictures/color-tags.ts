// sharp reads a picture's ICC profile, but not the code points (ITU-T H.273) that newer formats give instead.

export interface ColorTags {
  primaries: number;
  transfer: number;
}

interface Box {
  type: string;
  body: Buffer;
}

function boxesIn(bytes: Buffer = Buffer.alloc(0)): Box[] {
  const boxes = [];
  for (let at = 0; at + 8 <= bytes.length;) {
    const size = bytes.readUInt32BE(at);
    // A box that runs to the end, or beyond 4 GB, is the pixels.
    if (size < 8) break;
    boxes.push({ type: bytes.toString('latin1', at + 4, at + 8), body: bytes.subarray(at + 8, at + size) });
    at += size;
  }
  return boxes;
}

const bodyOf = (boxes: Box[], name: string): Buffer | undefined =>
  boxes.find(({ type }) => type === name)?.body;

/** The places in the list of properties, from 1, of those of one item. */
function propertiesOf(item: number, ipma: Buffer): number[] {
  const idBytes = ipma.readUInt8(0) === 0 ? 2 : 4;
  const placeBytes = 1 + (ipma.readUInt8(3) & 1);
  for (let at = 8; at < ipma.length;) {
    const [id, count] = [ipma.readUIntBE(at, idBytes), ipma.readUInt8(at + idBytes)];
    at += idBytes + 1;
    // The top bit only says that the property is essential.
    const place = (index: number): number =>
      ipma.readUIntBE(at + index * placeBytes, placeBytes) % 2 ** (8 * placeBytes - 1);
    if (id === item) return Array.from({ length: count }, (_, index) => place(index));
    at += count * placeBytes;
  }
  return [];
}

/** Of the main picture: a thumbnail or a gain map has tags of its own. */
function heifTags(file: Buffer): ColorTags | undefined {
  const meta = boxesIn(bodyOf(boxesIn(file), 'meta')?.subarray(4));
  const tables = boxesIn(bodyOf(meta, 'iprp'));
  const [pitm, ipma] = [bodyOf(meta, 'pitm'), bodyOf(tables, 'ipma')];
  if (!pitm || !ipma) return undefined;
  const properties = boxesIn(bodyOf(tables, 'ipco'));
  const nclx = propertiesOf(pitm.readUIntBE(4, pitm.readUInt8(0) === 0 ? 2 : 4), ipma)
    .map((place) => properties[place - 1])
    .find((box) => box?.type === 'colr' && box.body.toString('latin1', 0, 4) === 'nclx')?.body;
  return nclx && { primaries: nclx.readUInt16BE(4), transfer: nclx.readUInt16BE(6) };
}

function pngTags(file: Buffer): ColorTags | undefined {
  for (let at = 8; at + 12 <= file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === 'cICP')
      return { primaries: file.readUInt8(at + 8), transfer: file.readUInt8(at + 9) };
  }
  return undefined;
}

export function readColorTags(file: Buffer, format: string): ColorTags | undefined {
  if (format === 'png') return pngTags(file);
  return format === 'heif' ? heifTags(file) : undefined;
}
