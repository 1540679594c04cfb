import sharp from 'sharp';

/** A small JPEG, as `setInputFiles` takes it. */
export async function photo(name = 'photo.jpg'): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const create = { width: 800, height: 600, channels: 3, background: '#3f7d55' } as const;
  return { name, mimeType: 'image/jpeg', buffer: await sharp({ create }).jpeg().toBuffer() };
}
