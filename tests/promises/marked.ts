import sharp from 'sharp';
import { stringify } from 'yaml';
import { MARKED_FILES, MARKED_TEXTS } from '../campaign/secret-forms.ts';

/** Each form of secret that Markdown has, around a marker. */
const markdown = (mark) => `Open words %%${mark('percent')}%% and more. <!-- ${mark('comment')} -->
A link to [[hidden-lore]], and to [[choir|the singers]].

![[hidden-lore]]

> [!secret] ${mark('title')}
> ${mark('callout')} ![${mark('alt')}](assets/${mark('file', 'in-notes')}.png)

- An item
  > [!gm]
  > ${mark('nested')}

## GM Notes

${mark('gmnotes')}

## Trade

Open again.

### DM Notes

${mark('dmnotes')}

## Secrets

### ${mark('heading')}

${mark('section')}
`;

const picture = (background) =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();

/**
 * A campaign under all five systems with a secret in every form. `word(label)` words each one, so
 * that a test can plant markers or vary the wording. Returns its files.
 */
export async function markedCampaign(word) {
  const pictures = new Set();
  const marker = (owner) => (form, shared) => {
    const words = word(`${shared ?? owner}-${form}`);
    if (form === 'file') pictures.add(words);
    return words;
  };
  const hidden = (name) => ({ name, secret: true });
  const common = (id, name) => {
    const mark = marker(id);
    return {
      id,
      name,
      aliases: [hidden(mark('alias'))],
      summary: `Plain %%${mark('summary')}%%`,
      description: markdown(mark),
      tags: ['open', { name: `${id}-tag`, secret: true }],
      facts: { Open: 'yes', [mark('label')]: { value: mark('fact'), secret: true } },
      gm: mark('gm'),
      secrets: { first: mark('secrets') },
    };
  };
  const secret = (id, flag = 'secret') => {
    const mark = marker(id);
    const text = { kind: mark('kind'), summary: mark('summary'), description: mark('text') };
    return {
      id,
      name: mark('name'),
      aliases: [mark('alias')],
      [flag]: true,
      image: `assets/${mark('file')}.png`,
      ...text,
    };
  };
  const [guild, choir, maud, turn] = ['guild', 'choir', 'maud', 'turn'].map(marker);
  const settings = {
    title: 'Marked',
    turns: 4,
    site: 'https://example.org/marked/',
    stats: 'numbers',
    rules: ['intrigue', 'moves', 'fate', 'agendas', 'reputation'],
    calendar: {
      start: { year: 400 },
      holidays: [{ name: turn('holiday'), date: '3 March', secret: true }],
    },
    history: [
      { date: 399, text: turn('history'), secret: true },
      { date: 398, text: `A flood. %%${turn('past')}%%` },
    ],
    rumors: [{ text: turn('standing'), secret: true }],
    party: { members: [{ ...common('wren', 'Wren'), place: 'crypt', faction: hidden('choir') }] },
    factions: [
      {
        ...common('guild', 'The Guild'),
        protected: true,
        leader: 'maud',
        holds: ['town', 'crypt', hidden('mill')],
        goals: ['sell salt', hidden(guild('goal'))],
        assets: [hidden(guild('asset'))],
        attitudes: { choir: 'hostile', kings: { is: 'hostile', secret: true } },
        fate: { aspects: ['Rich', hidden(guild('aspect'))] },
        agendas: {
          advantages: [hidden(guild('advantage'))],
          debts: [
            { to: 'kings', for: hidden(guild('debt')) },
            { to: 'choir', for: 'silence' },
          ],
          facts: [{ fact: hidden(guild('leaderfact')), helps: ['goal'] }],
        },
      },
      { id: 'kings', name: 'The Kings', leader: 'spy', seat: 'vault', parent: 'far' },
      { id: 'abbey', name: 'The Abbey', attitudes: { choir: 'hostile', far: 'hostile' } },
      {
        ...secret('choir'),
        protected: true,
        cover: 'men in grey',
        leader: 'tam',
        goals: [choir('goal')],
        assets: [choir('asset')],
        fate: { aspects: [choir('aspect')] },
        attitudes: { guild: 'hostile' },
      },
      { ...secret('far', 'unmet'), attitudes: { abbey: 'hostile' } },
    ],
    places: [
      { ...common('town', 'Town'), features: ['the well', hidden(marker('town')('feature'))] },
      { id: 'mill', name: 'Mill', in: 'vault' },
      { ...secret('crypt'), in: 'town', at: [10, 10], features: [marker('crypt')('feature')] },
      secret('vault', 'unmet'),
    ],
    people: [
      {
        ...common('maud', 'Maud'),
        goals: [hidden(maud('goal'))],
        strengths: [hidden(maud('strength'))],
        weaknesses: [hidden(maud('weakness'))],
      },
      { id: 'tam', name: 'Tam' },
      {
        ...secret('spy'),
        role: marker('spy')('role'),
        place: 'town',
        goals: [marker('spy')('goal')],
      },
      { ...secret('stranger', 'unmet'), faction: 'guild' },
    ],
    lore: [secret('hidden-lore'), secret('lost-lore', 'unmet')],
  };
  const { description, ...front } = common('charter', 'The Charter');
  const turns = {
    2: {
      deeds: [
        { for: 'guild', text: turn('deed'), secret: true, major: true },
        { against: 'choir', place: 'crypt', text: `A raid. %%${turn('aside')}%%` },
      ],
      adjust: [{ person: 'maud', role: turn('role'), text: turn('adjust'), secret: true }],
      asks: [{ of: 'guild', for: turn('ask'), scale: 1, secret: true }],
      news: [
        { headline: turn('headline'), text: turn('story'), secret: true },
        { headline: 'Open', text: `Words. %%${turn('within')}%%` },
      ],
      rumors: [{ text: turn('rumor'), secret: true }],
      recaps: [{ title: 'Night', text: `Fun.\n\n> [!gm]\n> ${turn('recap')}` }],
      agendas: {
        actions: [
          { faction: 'guild', description: hidden(turn('action')), duration: 2, firm: true },
        ],
      },
    },
    5: { news: [{ headline: 'Soon', text: turn('future') }] },
  };
  const files = {
    'campaign.yaml': stringify(settings),
    'lore/charter.mdx': `---\n${stringify(front)}---\n<Faction name="choir" />\n\n<Rumors />\n\n<Map />\n\n${description}`,
    ...Object.fromEntries(
      Object.entries(turns).map(([number, file]) => [`turns/${number}.yaml`, stringify(file)]),
    ),
  };
  const form = marker('form');
  // Markers are letters alone.
  const marked = (text, index) =>
    text.replaceAll('HUSH', form(`${index}`.replace(/\d/g, (digit) => 'abcdefghij'[digit])));
  files['lore/forms.yaml'] = stringify(
    MARKED_TEXTS.map((text, index) => ({
      name: `Form ${index}`,
      description: marked(text, index),
    })),
  );
  Object.entries(MARKED_FILES).forEach(([file, text], index) => {
    files[`lore/${file}`] = marked(text, 100 + index);
  });
  // No edition shows a file's name, which is an id and so the same in every wording.
  files['factions/telltale-name.yaml'] = 'name: The Ferrymen\nholds: [Ford]';
  files['places/telltale-spot.yaml'] = 'name: Ford';
  for (const name of pictures) files[`assets/${name}.png`] = await picture('#c0ffee');
  return files;
}
