import { describe, expect, it } from 'vitest';
import { allowAll } from '../../src/lib/campaign/allowed.ts';
import { writeOutIds } from '../../src/lib/campaign/edit.ts';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { firstSeen } from '../../src/lib/edition/first-seen.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { MARKED_FILES, MARKED_TEXTS } from './secret-forms.ts';

const filesOf = (files) => new MemoryFiles({ 'campaign.yaml': 'title: T\nturns: 0\n', ...files });
const shown = (files, audience?) => JSON.stringify(composeEdition(files, { audience }).edition);
const problemsOf = (files) => loadCampaign(files).problems;
const stopsOf = (files) => problemsOf(filesOf(files)).filter(({ stops }) => stops);

describe('what is plainly meant as secret', () => {
  const expectHidden = (files) => {
    const text = shown(files);
    expect(text).not.toContain('HUSH');
    expect(problemsOf(files).map(({ severity }) => severity)).toContain('notice');
    return text;
  };

  it.each(MARKED_TEXTS)('is hidden and listed: %j', (text) => {
    const files = filesOf({ 'lore/note.md': text });
    expect(expectHidden(files)).toContain('OPEN');
    expect(JSON.stringify(loadCampaign(files).campaign.lore)).toContain('HUSH');
  });

  it.each(Object.entries(MARKED_FILES))('hides the whole of %s', (file, text) => {
    expectHidden(filesOf({ [`lore/${file}`]: text }));
  });

  it.each([
    'facts: {Secret identity: HUSH}',
    'facts: {Trade: HUSH (GM only)}',
    'goals: ["Secret: HUSH"]',
    'aliases: [HUSH (secret)]',
    'goals: [{name: HUSH, hidden: true}]',
    'role: "baker (GM: HUSH)"',
    'role: baker ||HUSH||',
    'dm_notes: HUSH',
  ])('is hidden among the keys: %s', (keys) => {
    const files = filesOf({ 'people/bram.yaml': `name: Bram\n${keys}` });
    expect(expectHidden(files)).toContain('Bram');
  });

  it('is published when the GM says so', () => {
    const text = shown(
      filesOf({
        'lore/GM/a.md': '---\nsecret: false\ntags: [hidden]\n---\n## Secrets (public)\nOne',
        'lore/b.yaml': 'facts: {Secrets: {value: Two, secret: false}}',
        'lore/c.md': 'Private (public): Three\n\nThe baths (public) are warm.',
      }),
    );
    for (const words of ['One', 'Two', 'Private: Three', 'baths (public)'])
      expect(text).toContain(words);
    expect(text).not.toContain('Secrets (public)');
  });

  it("is not in the styles' comments or a pasted picture's caption", () => {
    const files = filesOf({
      'custom.css': 'a::after { content: "/* kept */" } /* HUSH */',
      'lore/a.md': '![HUSH.png](a.png)',
      'assets/a.png': '',
    });
    expect(shown(files)).toContain('/* kept */');
    expect(shown(files)).not.toContain('HUSH');
  });
});

it('warns of styles that ask for another file, at their line', () => {
  const files = filesOf({ 'custom.css': '/* url(a.png)\n*/\n@import "more.css";' });
  expect(problemsOf(files)).toMatchObject([{ severity: 'warning', file: 'custom.css', line: 3 }]);
});

it.each([
  ['Hidden Valley', 'The Secretary', 'Secret Service', 'Private Ryan', 'Master of Coin'],
  ['Valle Oculto', 'La Secretaria', 'Servicio Secreto', 'El Maestro de Armas', 'El Guardián'],
  ['La Vallée Cachée', 'Le Secrétaire', 'Police Secrète', 'Maître des Clés', 'Le Conseil Privé'],
  ['Das Verborgene Tal', 'Der Geheimrat', 'Geheimdienst', 'Meister Eckhart', 'Die Privatbank'],
  ['Vale Escondido', 'O Secretário', 'Serviço Secreto', 'Mestre de Armas', 'Jardim Privado'],
  ['Valle Nascosta', 'Il Segretario', 'Servizio Segreto', 'Maestro di Spada', 'Il Custode'],
  ['Ukryta Dolina', 'Sekretarz', 'Tajna Rada', 'Mistrz Monety', 'Prywatna Armia'],
  ['Скрытая долина', 'Секретарь', 'Тайная канцелярия', 'Мастер над монетой', 'Ведущий инженер'],
])('a campaign with %s hides nothing and does not stop', (...names) => {
  const note = (name) =>
    `---\ntags: [${name}]\nfacts: {${name}: Aa}\n---\n## ${name}\n${name}: Bb (${name}).\n\n> [!note] ${name}\n\n| ${name} | b |\n|-|-|\n| ${name} || \n| c ||`;
  const files = filesOf(Object.fromEntries(names.map((n) => [`lore/${n}/${n}.md`, note(n)])));
  const { campaign, problems } = loadCampaign(files);
  expect(problems).toEqual([]);
  expect(JSON.stringify(campaign.lore)).not.toMatch(/"(gm|secret)"[,}]|"secret":true/);
});

describe('what can only be suspected', () => {
  const count = { 'people/c.yaml': '{name: Count Orlok, secret: true, aliases: [The Hand]}' };

  it.each([
    { 'lore/a.md': 'It was Count *Orlok*’s doing.' },
    { 'lore/a.md': 'Beware the Hand.' },
    { 'lore/a.md': 'Ask Capt. Vane.', 'people/v.yaml': '{name: Capt. Vane, unmet: true}' },
    { 'lore/a.md': 'It was [[Cuont Orlock]].' },
    { 'lore/a.md': 'It was [[Orlok]].' },
    { 'lore/a.md': 'It was [[Count Orlok|Orlok]].' },
    { 'lore/a.yaml': 'visibility: level 2' },
    { 'lore/a.yaml': 'secert: true' },
    { 'lore/a.yaml': 'summary: A spy # secret' },
    { 'lore/Secrets of the Duke.md': 'Words.' },
    { 'lore/a.md': '![[map-gm.png]]', 'assets/map-gm.png': '' },
    {
      'lore/a.yaml': 'secrets: {b: Count Orlok}',
      'turns/1.yaml': 'reveal: a/b',
      'campaign.yaml': 'title: T',
    },
    { 'custom.css': 'a::after { content: "Count Orlok" }' },
  ])('stops the players’ edition until it is allowed: %j', (more) => {
    const files = filesOf({ ...count, ...more });
    expect(() => shown(files)).toThrow(/hearsay allow/);
    const { campaign, problems } = loadCampaign(files);
    expect(allowAll(campaign, problems)).toHaveLength(1);
    expect(shown(files)).toContain('"title":"T"');
  });

  it.each([
    { 'lore/a.md': 'Hand me the hand. We count orlok eggs. [[Count Orlok|A stranger]] came.' },
    { 'lore/a.md': 'We met at the Hand Inn.', 'places/inn.yaml': 'name: The Hand Inn' },
    { 'lore/a.md': 'A plan.', 'lore/GM/plan.md': 'Count Orlok' },
    { 'turns/2.yaml': 'news: [Count Orlok comes]' },
  ])('lets this pass: %j', (more) => expect(stopsOf({ ...count, ...more })).toEqual([]));

  it('does not live on in a locked story that the GM has deleted', () => {
    const files = filesOf({
      ...count,
      'campaign.yaml': 'title: T\nturns: 1',
      'turns/1.yaml':
        'news:\n- {headline: Fire, text: Count Orlok lit it.}\n- {headline: Rain, text: It pours.}',
    });
    lockTurns(reviewCampaign(files));
    files.write('turns/1.yaml', '');
    expect(shown(files)).toContain('It pours');
    expect(shown(files)).not.toContain('Orlok');
  });

  it('leaves the GM edition alone, and keeps an answer to its own sentence', () => {
    const files = filesOf({ ...count, 'lore/a.md': 'Count Orlok waves.' });
    const allow = () => allowAll(loadCampaign(files).campaign, problemsOf(files)).length;
    expect(shown(files, 'gm')).toContain('waves');
    expect(allow()).toBe(1);
    files.write('lore/a.md', 'New words.\n\nMore words. Count Orlok\nwaves.');
    expect(allow()).toBe(0);
    files.write('lore/a.md', 'Count Orlok waves. Count Orlok bites.');
    expect([allow(), allow()]).toEqual([1, 0]);
  });
});

describe('an address', () => {
  const addresses = (files) =>
    loadCampaign(files).campaign.people.map(({ id, address }) => `${id} ${address}`);

  it('comes from the file only if that tells no more than the public names', () => {
    const files = filesOf({
      'people/duke-is-the-vampire.yaml': 'name: Duke Orrin',
      'people/heron.yaml': '{name: Maud, aliases: [{name: Heron, secret: true}]}',
      'people/lucja.yaml': 'name: Łucja Wren',
      'people/x.yaml': '{name: Tam, id: ferryman}',
      'people/y.yaml': '{name: Spy, id: maud, secret: true}',
    });
    expect(addresses(files)).toEqual([
      'duke-is-the-vampire duke-orrin',
      'ferryman ferryman',
      'heron maud',
      'lucja lucja',
      'maud maud-2',
    ]);
  });

  it('is listed each time that it moves', () => {
    const marks = [];
    const build = (name) => {
      const files = filesOf({ 'people/spy.yaml': `name: ${name}` });
      const seen = firstSeen(composeEdition(files).edition, marks);
      marks.push(...seen.marks);
      return seen.lines.filter((line) => line.includes('address'));
    };
    expect(['Tam', 'Tam', 'Spy'].map(build)).toEqual([
      ['New address: /people/tam/, in place of /people/spy/'],
      [],
      ['New address: /people/spy/, in place of /people/tam/'],
    ]);
  });

  it('is not the id that a lock made from a secret name', () => {
    const files = filesOf({ 'people/all.yaml': '- name: The Vampire\n  secret: true\n' });
    writeOutIds(loadCampaign(files).campaign);
    const locked = files.text('people/all.yaml');
    files.write('people/all.yaml', locked.replace('The Vampire', 'Orrin').replace(/secret.*/, ''));
    expect(addresses(files)).toEqual(['the-vampire orrin']);
  });
});
