import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { DiskFiles, MemoryFiles } from '../../src/lib/files/index.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { unlockTurns } from '../../src/lib/history/locked.ts';
import { vale } from '../vale.ts';

const fixture = new DiskFiles('tests/fixtures/format-1-printed');
const TOLD = JSON.parse(fixture.text('news.json'));

function campaignIn(files) {
  const campaign = {
    files,
    copy: () => campaignIn(new MemoryFiles({}, files)),
    lock: (choice) => lockTurns(reviewCampaign(files), choice),
    read: (file = 'turns/1.yaml') => parse(files.text(file)),
    edit(how, file = 'turns/1.yaml') {
      const data = campaign.read(file);
      how(data);
      files.write(file, stringify(data));
      return campaign;
    },
    edition: () => composeEdition(files).edition,
    months: () =>
      campaign
        .edition()
        .months.map(({ articles, recaps }) => [
          ...articles.map(({ headline, body, speaker }) =>
            [plainText(headline), plainProse(body), plainText(speaker)].join(' | '),
          ),
          ...recaps.map(({ title, text }) => `${plainText(title)} | ${plainProse(text)}`),
        ]),
    words: () => campaign.months().flat().join('\n'),
    messages: () =>
      reviewCampaign(files)
        .problems.map(({ message }) => message)
        .join('\n'),
  };
  return campaign;
}

const format1 = () => campaignIn(new MemoryFiles({}, fixture));
const written = ['campaign.yaml', 'turns/1.yaml', 'turns/3.yaml'].map((file) => [
  file,
  fixture.text(file),
]);
const open = () => campaignIn(new MemoryFiles(Object.fromEntries(written)));
const [format2, upgraded] = [open(), format1()];
format2.lock();
upgraded.lock({ through: 2 });

describe('a lock', () => {
  it('gives ids to the items that history must find, changes no word, and shows players none', () => {
    expect(format2.months()).toEqual(open().months());
    const { deeds, news, rumors, recaps, agendas } = format2.read();
    const { factions, calendar, rumors: talk } = format2.read('campaign.yaml');
    const items = [
      deeds,
      news,
      rumors,
      recaps,
      agendas.actions,
      factions[0].goals,
      calendar.holidays,
      talk,
    ].flat();
    expect(items.filter(({ id }) => !/^[a-z]\w{4}$/.test(id ?? ''))).toEqual([]);
    const shown = JSON.stringify(format2.edition());
    expect(items.filter(({ id }) => shown.includes(id))).toEqual([]);
    expect(format2.messages()).toBe('');
    expect(format2.copy().lock()).toEqual({ turns: [], edited: [] });
  });

  it('leaves tags, aliases and untold items as they are, and its ids ignore the wording', () => {
    const lockedWith = (goal) => {
      const campaign = vale(({ guild }) =>
        Object.assign(guild, {
          tags: 'wool, trade',
          aliases: ['Fleecers'],
          goals: [{ name: goal, secret: true }],
        }),
      );
      campaign.lock();
      return parse(campaign.files.text('campaign.yaml')).factions[0];
    };
    const guild = lockedWith('burn the mill');
    expect(guild).toMatchObject({ tags: 'wool, trade', aliases: ['Fleecers'] });
    expect(lockedWith('drown the abbot').goals[0].id).toBe(guild.goals[0].id);
  });

  it('that stopped after writing the ids, or was undone, comes out the same', () => {
    const halfway = open();
    halfway.files.write('turns/1.yaml', format2.files.text('turns/1.yaml'));
    const undone = format2.copy();
    unlockTurns(undone.files, 1);
    for (const campaign of [halfway, undone]) {
      campaign.lock();
      for (const [file] of written)
        expect(campaign.files.text(file)).toBe(format2.files.text(file));
      expect(campaign.months()).toEqual(format2.months());
    }
  });

  it('gives a copy of an item an id of its own', () => {
    const campaign = open().edit((turn) => turn.news.forEach((story) => (story.id = 'mine')));
    campaign.lock();
    const ids = campaign.read().news.map(({ id }) => id);
    expect([ids[0], new Set(ids).size]).toEqual(['mine', 2]);
  });
});

describe.each([
  ['format 2', format2],
  ['format 1, after a lock has written its ids', upgraded],
])('in %s,', (_, locked) => {
  const before = locked.months();

  it('a story is hidden in other words, and its deleted neighbor stays', () => {
    const campaign = locked.copy().edit((turn) => {
      turn.news = [{ id: turn.news[1].id, headline: 'Smoke', text: 'Hush.', secret: true }];
    });
    expect(campaign.months()[0]).toEqual(before[0].filter((story) => !story.startsWith('Fire')));
    expect(campaign.messages()).toContain('so it keeps "Thaw", which is gone from its "news"');
  });

  it('deleting its whole file leaves the month as it was', () => {
    const campaign = locked.copy();
    campaign.files.remove('turns/1.yaml');
    expect(campaign.months()[0]).toEqual(before[0]);
  });

  it('a copy with the same id is not taken for the original', () => {
    const campaign = locked
      .copy()
      .edit(({ news }) => news.unshift({ ...news[1], text: 'Other.', secret: true }));
    expect(campaign.months()).toEqual(before);
  });

  it('an item whose id was deleted is known by its words, and gets it back', () => {
    const campaign = locked.copy().edit(({ rumors }) => {
      rumors[0] = { text: rumors[0].text, secret: true };
    });
    expect(campaign.words()).not.toContain('heron');
    campaign.lock({ through: 2 });
    expect(campaign.read().rumors[0].id).toBe(locked.read().rumors[0].id);
  });

  it('what was hidden stays hidden when it is deleted later', () => {
    const campaign = locked.copy().edit(({ news, deeds, recaps }) => {
      news[1].text = 'A barn burned. %%The reeve lit it.%%';
      deeds[0].secret = recaps[0].secret = true;
    });
    campaign.lock({ through: 2 });
    campaign.edit((turn) => Object.assign(turn, { news: [], deeds: [], recaps: [] }));
    expect(campaign.words()).not.toMatch(/reeve lit|hauled a wain|fell in/);
    expect(campaign.words()).toContain('The ice went out');
  });

  it('a goal loses the words that are put between %% and %%', () => {
    const campaign = locked.copy().edit(({ factions }) => {
      factions[0].goals[0].name = 'pave the %%low%% road';
    }, 'campaign.yaml');
    expect(before[0].join()).toMatch(/low road/i);
    expect(campaign.months()[0]).toEqual(
      before[0].map((story) => story.replace(/low (road)/gi, '$1')),
    );
  });
});

describe('a campaign locked and printed in format 1', () => {
  it('reads as it did, before and after it gets its ids', () => {
    expect(format1().months()).toEqual(TOLD);
    expect(format1().messages()).toMatch(/^Your players have had turn 3 without clocks[^\n]*$/);
    const campaign = format1();
    campaign.lock({ keep: 'printed' });
    expect(campaign.months()).toEqual(TOLD);
    expect(campaign.files.text('chronicle/1.yaml')).toBe(fixture.text('chronicle/1.yaml'));
  });

  it('follows the edits that were made before the upgrade', () => {
    const campaign = format1().edit(({ news, deeds, rumors }) => {
      for (const list of [news, deeds]) list.shift();
      Object.assign(news[0], { text: 'Hush.', secret: true });
      rumors.reverse();
    });
    expect(campaign.months()[0]).toEqual(TOLD[0].filter((story) => !story.startsWith('Fire')));
  });

  it.each([
    [
      'turns/1.yaml',
      (turn) => (turn.rumors = [{ text: 'Hush.', secret: true }])[0],
      'The heron is a spy.',
    ],
    [
      'campaign.yaml',
      ({ factions }) => (factions[0].goals = [{ name: 'hush', secret: true }])[0],
      'pave the low road',
    ],
  ])('stops and asks where a match in %s is unsure', (file, replace, words) => {
    const campaign = format1().edit(replace, file);
    expect(campaign.edition).toThrow('cannot tell');
    expect(campaign.lock).toThrow('cannot tell');
    const lines = campaign.messages().split('\n');
    const answered = (choice) => {
      const [, id] = /id: (\w+)/.exec(lines.find((line) => line.includes(choice)));
      return format1()
        .edit((data) => (replace(data).id = id), file)
        .months()[0]
        .join();
    };
    expect(answered(`if it is "${words}"`)).not.toContain(words);
    expect(answered('if it is a new one')).toContain(words);
  });

  it('locks a printed turn with the ids of the items that were printed', () => {
    const campaign = format1().edit(({ news }) => news.shift(), 'turns/3.yaml');
    campaign.lock({ keep: 'printed' });
    expect(campaign.months()[2]).toEqual(TOLD[2]);
    campaign.edit(
      ({ news }) => Object.assign(news[0], { headline: 'Hush', text: 'Hush.', secret: true }),
      'turns/3.yaml',
    );
    expect(campaign.months()[2]).toEqual(TOLD[2].filter((story) => !story.startsWith('Toll')));
  });
});

describe('after a lock,', () => {
  const lockedVale = (change) => {
    const campaign = vale(change);
    campaign.lock();
    return campaign.reread();
  };

  it('a link to an entry that was not yet in play hides with that entry', () => {
    const campaign = lockedVale(({ tam, turns }) => {
      tam.since = 5;
      turns[1] = { news: [{ headline: 'A Fair', text: 'It rained on [[Tam Reed]].' }] };
    });
    expect(campaign.news(1)).toContain('It rained on Tam Reed.');
    campaign.change(({ tam }) => Object.assign(tam, { secret: true, cover: 'a man in green' }));
    expect(campaign.news(1)).toContain('It rained on a man in green.');
  });

  it('a link that is put between %% and %% takes the story off that page', () => {
    const campaign = lockedVale(({ turns }) => {
      turns[1] = { news: [{ headline: 'A Fire', text: 'It burned. [[Tam Reed]] lit it.' }] };
    });
    const about = () => campaign.edition().months[0].articles[0].about;
    expect(about()).toEqual(['people/tam']);
    campaign.change(({ turns }) => (turns[1].news[0].text = 'It burned. %%[[Tam Reed]] lit it.%%'));
    expect(about()).toEqual([]);
  });

  it('a stat, a starting action and an ask hide in other words', () => {
    const campaign = lockedVale(({ settings, guild, turns }) => {
      settings.rules.push('fate', 'agendas', 'reputation');
      guild.fate = { aspects: ['Bought the Judge'] };
      guild.agendas = { action: { description: 'forge the charter', duration: 3, firm: true } };
      turns[1] = {
        asks: [{ of: 'abbey', for: 'a cart for the corpse', scale: 1 }],
        agendas: { saves: [{ faction: 'guild', dice: [5, 5] }] },
      };
    });
    const hidden = [/Bought the Judge/i, /forge the charter/i, /corpse/];
    for (const words of hidden) expect(campaign.everything()).toMatch(words);
    campaign.change(({ guild, turns }) => {
      Object.assign(guild.fate.aspects[0], { name: 'Friends at Court', secret: true });
      guild.agendas.action.description = { name: 'copy a deed', secret: true };
      turns[1].asks[0].for = 'a cart %%for the corpse%%';
    });
    for (const words of hidden) expect(campaign.everything()).not.toMatch(words);
    expect(campaign.messages().join()).not.toContain('does nothing');
  });
});

describe.each([
  ['format 2', format2, false],
  ['format 1', format1(), true],
])('random edits to a turn locked in %s', (_, locked, mayAsk) => {
  const LISTS = ['deeds', 'news', 'rumors', 'recaps'];
  const start = locked.read();
  const before = locked.months();
  const items = LISTS.flatMap((list) =>
    start[list].map((item) => ({ list, item: typeof item === 'string' ? { text: item } : item })),
  );
  const EDITS = {
    keep: (item) => item,
    delete: () => null,
    reword: (item, index) => ({ ...item, text: `Other words, number ${index}.` }),
    hide: (item) => ({ ...item, secret: true }),
    rewordAndHide: (item) => ({ ...item, text: 'Unspeakable.', secret: true }),
    comment: (item) => ({ ...item, text: `So much is known. %%${item.text}%%` }),
  };
  const step = fc.record({
    edit: fc.constantFrom('keep', ...Object.keys(EDITS)),
    place: fc.nat(9),
  });

  it('show no hidden word, and change no other story', () => {
    let answered = 0;
    const property = fc.property(fc.tuple(...items.map(() => step)), (steps) => {
      const edited = items.map((each, index) => ({ ...each, ...steps[index], index }));
      const campaign = locked.copy().edit((turn) => {
        for (const list of LISTS) {
          turn[list] = edited
            .filter((each) => each.list === list)
            .sort((a, b) => a.place - b.place)
            .flatMap(({ item, edit, index }) => EDITS[edit](item, index) ?? []);
        }
      });
      if (mayAsk && campaign.messages().includes('cannot tell')) {
        expect(campaign.edition).toThrow('cannot tell');
        return;
      }
      answered++;
      const after = campaign.months().slice(0, 2).flat();
      const hidden = edited.filter(({ edit, item }) => item.secret || /hide|comment/i.test(edit));
      for (const words of [...hidden.map(({ item }) => item.text), 'Unspeakable'])
        expect(after.join()).not.toContain(words);
      // Format 1 kept no copy of a recap.
      const touched = edited.filter(
        ({ edit, list }) => edit !== 'keep' && (edit !== 'delete' || (mayAsk && list === 'recaps')),
      );
      const others = before
        .slice(0, 2)
        .flat()
        .filter((story) => !touched.some(({ item }) => story.includes(item.text)));
      expect(after.filter((story) => others.includes(story))).toEqual(others);
    });
    fc.assert(property, { seed: 12, numRuns: 40 });
    expect(answered).toBeGreaterThan(10);
  });
});
