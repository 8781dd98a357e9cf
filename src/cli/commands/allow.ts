import { ALLOWED_FILE, allowAll } from '../../lib/campaign/allowed.ts';
import { reviewCampaign } from '../../lib/edition/review.ts';
import { changeCampaign } from '../change.ts';
import { count } from '../terminal.ts';

export default function allow(folder: string): Promise<void> {
  return changeCampaign(folder, (files) => {
    const { chronicle, problems } = reviewCampaign(files);
    const allowed = allowAll(chronicle.campaign, problems);
    if (allowed.length === 0) return ['Nothing waits for your answer.'];
    return [
      ...allowed.map(({ file, line = 1, answer }) => `${file}:${line}  ${answer?.allow}`),
      `Allowed ${count(allowed.length, 'thing')}. To take one back, delete it from ${ALLOWED_FILE}.`,
    ];
  });
}
