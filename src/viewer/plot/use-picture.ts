import { useRef, useState } from 'preact/hooks';
import { colours } from '../state/theme.ts';
import { useLatestOnly } from '../state/use-query.ts';
import type { Frame, Pen } from './frame.ts';

/**
 * Returns a function that draws a picture which the worker makes for each frame. Until that comes, the last one is
 * stretched to where it now belongs, so panning and zooming never wait.
 */
export function usePicture(make: (frame: Frame) => Promise<ImageBitmap>): (pen: Pen, frame: Frame) => void {
  const [shown, setShown] = useState<{ picture: ImageBitmap; frame: Frame }>();
  const wanted = useRef('');
  const run = useLatestOnly();
  const { paper } = colours.value;
  return (pen, frame) => {
    const key = JSON.stringify([frame, paper]);
    if (key !== wanted.current) {
      wanted.current = key;
      run(async () => {
        const picture = await make(frame);
        setShown((last) => {
          last?.picture.close();
          return { picture, frame };
        });
      });
    }
    if (!shown || shown.picture.width === 0) return;
    const { xAt, yAt, width, height } = shown.frame;
    const [left, top] = [frame.x(xAt(0)), frame.y(yAt(0))];
    pen.drawImage(shown.picture, left, top, frame.x(xAt(width)) - left, frame.y(yAt(height)) - top);
  };
}
