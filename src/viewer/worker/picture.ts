/**
 * Colours a raster of indices. `palette` holds a pixel's RGBA bytes as one little-endian number.
 * Pixel (x, y), from the top left, is read at `origin + x * across + y * down`.
 */
export function picture(
  indices: Uint8Array,
  palette: readonly number[],
  { width, height }: { width: number; height: number },
  [origin, across, down] = [0, 1, width],
): Promise<ImageBitmap> {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = Uint32Array.from(palette);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, from = origin + y * down; x < width; x++, from += across) pixels[at++] = colours[indices[from]];
  }
  return createImageBitmap(image);
}
