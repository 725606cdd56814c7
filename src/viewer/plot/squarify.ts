// The squarified treemap of Bruls, Huizing and van Wijk.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Divides a box among positive sizes, largest first, keeping the parts as near to squares as it can. */
export function squarify(sizes: readonly number[], whole: Box): Box[] {
  const boxes: Box[] = [];
  const rest = { ...whole };
  const areaPerUnit = (whole.width * whole.height) / sizes.reduce((sum, size) => sum + size, 0);
  const areas = sizes.map((size) => size * areaPerUnit);
  while (boxes.length < areas.length) {
    const first = boxes.length;
    const isColumn = rest.width >= rest.height;
    const side = isColumn ? rest.height : rest.width;
    const worstAspect = (total: number, smallest: number): number =>
      Math.max((side ** 2 * areas[first]) / total ** 2, total ** 2 / (side ** 2 * smallest));
    let [end, total] = [first + 1, areas[first]];
    while (end < areas.length && worstAspect(total + areas[end], areas[end]) <= worstAspect(total, areas[end - 1])) {
      total += areas[end++];
    }
    const thickness = total / side;
    for (let index = first, along = 0; index < end; along += areas[index++] / thickness) {
      const length = areas[index] / thickness;
      boxes.push(
        isColumn
          ? { x: rest.x, y: rest.y + along, width: thickness, height: length }
          : { x: rest.x + along, y: rest.y, width: length, height: thickness },
      );
    }
    rest[isColumn ? 'x' : 'y'] += thickness;
    rest[isColumn ? 'width' : 'height'] -= thickness;
  }
  return boxes;
}
