import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { CampaignError, formatProblem } from '../../src/lib/campaign/problems.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { campaignFolder } from '../campaign-folder.ts';

export const CALENDAR = `calendar:
  start: {year: 412, month: Thaw}
  months:
    - {name: Thaw, days: 45}
    - {name: Sow, days: 45}
    - {name: Lantern Eve, days: 1, festival: true}
    - {name: Frost, days: 45, leap: 4}
`;

/** A text is all of campaign.yaml but its title, which then stands on line 1. */
function filesOf(files) {
  const given = typeof files === 'string' ? { 'campaign.yaml': `title: T\n${files}` } : files;
  return { 'campaign.yaml': 'title: T\n', ...given };
}

export const folderOf = (files) => campaignFolder(filesOf(files));

export const load = (files) => loadCampaign(new MemoryFiles(filesOf(files))).campaign;

export function messagesIn(folder, options?) {
  try {
    return loadCampaign(folder, options).problems.map(formatProblem);
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    return error.problems.map(formatProblem);
  }
}

export const messages = (files) => messagesIn(new MemoryFiles(filesOf(files)));

/** A campaign as plain data, without its places on the disk. */
export function dataOf(campaign) {
  const { calendar, turnFiles } = campaign;
  const data = { ...campaign, files: null, calendar: calendar.shape, turnFiles: [...turnFiles] };
  return JSON.parse(JSON.stringify(data));
}

/** A tree without its secret nodes. */
export function withoutSecrets(value) {
  if (Array.isArray(value)) {
    return value.filter((node) => !['gm', 'secret'].includes(node?.type)).map(withoutSecrets);
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, withoutSecrets(part)]),
  );
}
