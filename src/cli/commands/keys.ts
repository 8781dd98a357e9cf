import { refuse } from '../../lib/campaign/problems.ts';
import { membersWithPages } from '../../lib/edition/own-pages.ts';
import { reviewCampaign } from '../../lib/edition/review.ts';
import { issueKeys, KEYS_FILE, lackingKeys, readKeys } from '../../lib/history/player-keys.ts';
import { keyedPages, ownLink } from '../../lib/publish/own-pages.ts';
import { characterOf } from '../../lib/view/audience.ts';
import { refTo, splitRef } from '../../rules/ids.ts';
import { changeCampaign } from '../change.ts';

const PREVIEW = 'http://localhost:4321/';

export default function keys(folder: string, options: { readonly new?: string }): Promise<void> {
  return changeCampaign(folder, (files) => {
    const { told, chronicle } = reviewCampaign(files);
    const { campaign } = chronicle;
    const members = membersWithPages(told);
    if (members.length === 0) {
      const advice = campaign.party.pages ? 'List them as "members"' : 'Write "pages: true"';
      refuse('campaign.yaml', `No party member has a page of their own. ${advice} under "party".`);
    }
    const renewed = options.new && characterOf({ character: options.new }, campaign);
    const fresh = [
      ...lackingKeys(readKeys(files), members),
      ...(renewed ? [splitRef(renewed).id] : []),
    ];
    issueKeys(files, fresh);
    const { site } = campaign.settings;
    return [
      ...keyedPages(told).map(({ member, key }) => {
        const { name } = told.knowledge.now.noun(refTo('people', member));
        return `${name}${fresh.includes(member) ? ' (new)' : ''}: ${ownLink(site ?? PREVIEW, key)}`;
      }),
      'Give each link to its player alone.',
      ...(site
        ? []
        : ['These open in "hearsay dev". For the published wiki, set "site" in campaign.yaml.']),
      ...(fresh.length > 0
        ? [
            `Keep ${KEYS_FILE} with the campaign. Once you build and publish, a new link opens and an old one does not.`,
          ]
        : []),
    ];
  });
}
