import { overlap, within } from '../../src/lib/art/geometry.ts';
import { boxOf } from '../../src/lib/art/measure.ts';

/** Every label that runs off a drawing or over another. */
export function faultsIn({ labels, width, height }, genre) {
  const boxes = labels.map((label) => boxOf(genre, label));
  return boxes.flatMap((box, i) => [
    ...(within(box, { left: 0, top: 0, right: width, bottom: height })
      ? []
      : [`${labels[i].text} runs off`]),
    ...boxes
      .slice(0, i)
      .flatMap((other, j) =>
        overlap(box, other) ? [`${labels[i].text} is over ${labels[j].text}`] : [],
      ),
  ]);
}
