import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deskApp } from '../../src/lib/desk/app.ts';
import { Desk } from '../../src/lib/desk/desk.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';

export const ORIGIN = 'http://localhost:4421';

/** A desk in this process, asked as its own pages ask it. Give a folder, or the files for a new one. */
export function deskOn(campaign = {}) {
  const folder = typeof campaign === 'string' ? campaign : campaignFolder(campaign);
  const desk = new Desk(folder);
  const app = deskApp(desk);
  const own = { host: 'localhost:4421', origin: ORIGIN, 'hearsay-desk': desk.key };
  const request = (path, { headers, ...init } = {}) =>
    app.request(ORIGIN + path, { ...init, headers: { ...own, ...headers } });
  /** The last line of the answer, with the `progress` that came before it. */
  async function call(name, input = {}) {
    const body = JSON.stringify(input);
    const text = await (await request(`/@desk/call/${name}`, { method: 'POST', body })).text();
    const lines = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    return {
      ...lines.at(-1),
      ...(lines.length > 1 && { progress: lines.slice(0, -1).map((line) => line.progress) }),
    };
  }
  const open = async (id) => (await call('readForm', { id })).result.values;
  return {
    folder,
    request,
    call,
    open,
    /** Opens a form, changes these keys and saves. */
    async edit(id, changes) {
      const base = await open(id);
      const changed = typeof changes === 'function' ? changes(base) : changes;
      return call('saveForm', { id, base, values: { ...base, ...changed } });
    },
    pick: (name, body) =>
      request(`/@desk/pick?${new URLSearchParams({ name })}`, { method: 'POST', body }),
    text: (file) => readFileSync(join(folder, file), 'utf8'),
    /** As a text editor does, and the watcher then reports. */
    write(files) {
      writeFiles(folder, files);
      desk.notice(Object.keys(files));
    },
  };
}

export const FACTIONS = `# The powers of the fen.

- name: The Eel Catchers # the oldest
  leader: maud
  seat: Reedby
  holds: Reedby, Sluice
  goals:
    # First things first.
    - take Highbank
    - { name: drain the mere, secret: yes } # nobody knows
  attitudes: { The Dyke Wardens: Hostile }

- name: The Dyke Wardens
  seat: Highbank
  summary: Sworn against [[The Eel Catchers]].
  Colour: #336699
`;

export const fen = (more = {}) => ({
  'campaign.yaml': 'title: Fen\ngenre: gothic # or fantasy\nturns: 0\npeople: [Maud, Pell]\n',
  'factions/factions.yaml': FACTIONS,
  'places/places.yaml': '- { name: Reedby, at: [10, 20] }\n- Sluice\n- name: Highbank\n',
  ...more,
});
