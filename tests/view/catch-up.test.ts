import { expect, it } from 'vitest';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { issueResolver } from '../../src/lib/resolve/slots.ts';
import { vale } from '../vale.ts';

it.each([false, true])('a link back is as it would be after every issue (hidden: %s)', (secret) => {
  const deed = { for: 'abbey', text: 'They mended the roof.' };
  const campaign = vale(({ turns }) => {
    turns[1] = { deeds: [deed] };
    turns[2] = { news: [{ headline: 'A Fair', text: 'It rained.' }] };
  });
  campaign.lock();
  campaign.reread().change(({ turns }) => (turns[1].deeds[0].secret = secret));
  const { knowledge, issues } = reviewCampaign(campaign.files).told;
  const [first, second] = issues;
  const { id } = first.stories.find((story) => JSON.stringify(story).includes(deed.text));
  const recall = { type: 'recall', turn: 1, story: id, children: ['the roof'] };
  const body = [{ type: 'paragraph', children: ['Bells rang. Mind ', recall, '.'] }];
  const issue = { ...second, stories: [{ ...second.stories[0], source: null, body }] };

  const resolver = issueResolver(knowledge);
  resolver.catchUpFor([issue], [first]);
  expect(resolver.issue(issue).stories[0].body[0].children).toEqual(
    secret ? ['Bells rang.'] : body[0].children,
  );
});
