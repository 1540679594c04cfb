const LONGEST_SIDE = 2560;
const SHORTEST_TRIED = 320;

/** Redraws a photo as an upright JPEG of at most `maxBytes`. Rejects when the browser cannot decode it. */
export async function shrinkPhoto(file: File, maxBytes: number): Promise<File> {
  const photo = await createImageBitmap(file);
  try {
    for (let side = LONGEST_SIDE; side >= SHORTEST_TRIED; side *= 0.7) {
      const jpeg = await redraw(photo, side);
      if (jpeg && jpeg.size <= maxBytes) {
        return new File([jpeg], `${file.name.replace(/\.[^.]*$/, '')}.jpg`, { type: jpeg.type });
      }
    }
    throw new RangeError(`${file.name} does not fit in ${maxBytes} bytes`);
  } finally {
    photo.close();
  }
}

async function redraw(photo: ImageBitmap, longestSide: number): Promise<Blob | null> {
  const scale = Math.min(1, longestSide / Math.max(photo.width, photo.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(photo.width * scale);
  canvas.height = Math.ceil(photo.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return null;

  // JPEG has no transparency, and would turn it black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85));
}
