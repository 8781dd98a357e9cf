import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { objectsIn } from '../../src/lib/campaign/prose.ts';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';
import { roll, vale } from '../vale.ts';

function locked(change) {
  const campaign = vale(change);
  const open = campaign.everything();
  campaign.lock();
  expect(campaign.everything().replaceAll('"state":"locked"', '"state":"open"')).toBe(open);
  return campaign;
}

const action = { faction: 'guild', kind: 'goal', duration: 3, firm: true };
const pursuit = (more) => ({
  agendas: { actions: [{ ...action, ...more }], saves: [{ faction: 'guild', dice: [5, 5] }] },
});
const told = (campaign, id) =>
  campaign.edition('gm').months[0].articles.some(({ gm }) => gm.event?.startsWith(id));

describe('made secret after a lock,', () => {
  it('a holding leaves the story of its loss', () => {
    const campaign = locked(({ turns }) => (turns[1] = roll('usurp', 'kings', 'guild')));
    const lead = () => JSON.stringify(campaign.edition().months[0].articles[0]);
    expect(lead()).toContain('Long Mill');
    campaign.change(({ guild }) => (guild.holds = ['town', { name: 'mill', secret: true }]));
    expect(lead()).toContain('Hill Kings');
    expect(lead()).not.toMatch(/Long Mill|places\/mill/);
  });

  it('a leader is no longer named beside the faction', () => {
    const campaign = locked(({ settings, turns }) => {
      settings.turns = 6;
      for (const turn of [1, 2, 3, 4, 5, 6]) turns[turn] = roll('respect', 'guild');
      turns[2].news = [{ channel: 'briefing', from: 'guild' }];
    });
    const naming = () =>
      campaign
        .edition()
        .months.flatMap(({ articles }) => articles.map((article) => JSON.stringify(article)))
        .filter((text) => text.includes('factions/guild') && /Maud|people\/maud/.test(text));
    expect(naming()).not.toEqual([]);
    campaign.change(({ guild }) => (guild.leader = { name: 'maud', secret: true }));
    expect(naming()).toEqual([]);
  });

  it('a death takes the succession with it', () => {
    const campaign = locked(
      ({ turns }) => (turns[1] = { adjust: [{ person: 'maud', status: 'dead' }] }),
    );
    expect(campaign.everything()).toContain('heir-1');
    campaign.change(({ turns }) => (turns[1].adjust[0].secret = true));
    expect(campaign.everything()).not.toContain('heir-1');
    expect(campaign.page('guild').leader.name).toBe('Maud Ketch');
  });

  it('a mission is not told, and earns nothing that players can see', () => {
    const campaign = locked(({ settings, turns }) => {
      settings.rules.push('reputation');
      turns[1] = { reputation: { missions: [{ faction: 'abbey', reputation: 3 }] } };
    });
    const standing = () => campaign.page('abbey').stats.at(-1).rows[0].value;
    expect([told(campaign, '1-mission'), standing()]).toEqual([true, 12]);
    campaign.change(({ turns }) => (turns[1].reputation.missions[0].secret = true));
    expect([told(campaign, '1-mission'), standing()]).toEqual([false, 9]);
  });

  it('an action is not told, nor its description', () => {
    const campaign = locked(({ settings, turns }) => {
      settings.rules.push('agendas');
      turns[1] = pursuit({ description: 'forge the charter' });
    });
    expect(campaign.everything()).toMatch(/forge the charter/i);
    campaign.change(({ turns }) => {
      turns[1] = pursuit({ description: { name: 'forge the charter', secret: true } });
    });
    expect(campaign.everything()).not.toMatch(/forge the charter/i);
    expect(told(campaign, '1-goal-guild')).toBe(true);
    campaign.change(({ turns }) => {
      turns[1] = pursuit({ description: 'forge the charter', secret: true });
    });
    expect(campaign.everything()).not.toMatch(/forge the charter/i);
  });

  it('the action that a faction starts with is not told', () => {
    const campaign = locked(({ settings, guild, turns }) => {
      settings.rules.push('agendas');
      guild.agendas = { action: { description: 'forge the charter', duration: 3, firm: true } };
      turns[1] = { agendas: { saves: [{ faction: 'guild', dice: [5, 5] }] } };
    });
    expect(told(campaign, '1-goal-guild')).toBe(true);
    campaign.change(({ guild }) => (guild.agendas.action.secret = true));
    expect(campaign.everything()).not.toMatch(/forge the charter/i);
    expect(campaign.messages().join()).not.toContain('does nothing');
  });

  it('an action that was put off is not told when it is taken up again', () => {
    const campaign = locked(({ settings, turns }) => {
      settings.rules.push('agendas');
      settings.turns = 6;
      turns[1] = {
        agendas: {
          actions: [
            { faction: 'guild', description: 'forge the charter', duration: 20, firm: false },
            { faction: 'kings', target: 'guild', how: 'sabotage', duration: 2, firm: true },
          ],
          saves: [{ faction: 'kings', dice: [6, 6] }],
        },
      };
      // Only a clear success is sure of a place in the paper.
      turns[2] = { agendas: { saves: [{ faction: 'guild', dice: [6, 6] }] } };
    });
    expect(campaign.everything('gm')).toContain('the action that it had to put off');
    expect(campaign.news(2)).toMatch(/forge the charter/i);
    campaign.change(({ turns }) => (turns[1].agendas.actions[0].secret = true));
    expect(campaign.everything()).not.toMatch(/forge the charter/i);
  });

  it('a person takes their title with them', () => {
    const campaign = locked(({ turns }) => {
      turns[1] = { adjust: [{ person: 'tam', role: 'keeper of the weir' }] };
    });
    campaign.change(({ tam }) => Object.assign(tam, { secret: true, cover: 'a man in green' }));
    expect(campaign.news(1)).toMatch(/a man in green .*somebody of note/i);
    expect(campaign.everything()).not.toContain('keeper of the weir');
  });

  it('an attitude leaves the sentences and rumors that tell it, and nothing else', () => {
    const campaign = locked(({ settings, guild, turns }) => {
      Object.assign(settings, { turns: 6, gossip: { count: 4 } });
      guild.attitudes = { abbey: 'hostile' };
      const news = [{ channel: 'briefing', from: 'guild' }];
      for (const turn of [1, 2, 3, 4, 5, 6]) turns[turn] = { ...roll('respect', 'guild'), news };
    });
    const stories = () => campaign.edition().months.flatMap(({ articles }) => articles);
    const drafts = [1, 2, 3, 4, 5, 6].flatMap(
      (turn) =>
        parse(readFileSync(join(campaign.folder, `chronicle/${turn}.yaml`), 'utf8')).news.stories,
    );
    const telling = drafts.filter((story) =>
      objectsIn(story).some(
        ({ ref, regardedBy }) => regardedBy === 'factions/guild' && ref === 'factions/abbey',
      ),
    );
    expect(new Set(telling.map(({ channel }) => channel))).toEqual(new Set(['briefing', 'gossip']));
    const before = stories();
    campaign.change(({ guild }) => (guild.attitudes.abbey = { is: 'hostile', secret: true }));
    const after = new Map(stories().map((story) => [story.id, plainProse(story.body)]));
    for (const { id, channel, body } of before) {
      if (!telling.some((story) => story.id === id)) expect(after.get(id)).toBe(plainProse(body));
      else if (channel === 'gossip') expect(after.has(id)).toBe(false);
      else expect(after.get(id)).not.toContain('Abbey');
    }
  });

  it('a holiday leaves its story and the dates ahead, also under another name', () => {
    const campaign = locked(({ settings }) => {
      settings.calendar.holidays = [
        { name: 'Wolf Night', date: '10 February', text: 'Doors are barred.' },
        { name: 'Plough Day', date: '10 February', text: 'Fields are blessed.' },
      ];
    });
    expect(campaign.news(2)).toContain('Wolf Night');
    campaign.reread().change(({ settings }) => {
      Object.assign(settings.calendar.holidays[0], { name: 'Other Night', secret: true });
    });
    expect(campaign.everything()).not.toMatch(/Wolf Night|Other Night/);
    expect(campaign.news(2)).toContain('Plough Day');
    const { ahead } = campaign.edition().months[0];
    expect(ahead.map(({ text }) => plainText(text)).join()).toContain('Plough Day');
  });

  it('a part of a holiday’s name leaves its story and the dates ahead', () => {
    const campaign = locked(({ settings }) => {
      settings.calendar.holidays = [
        { name: 'Night of the Lich Duke', date: '10 February', text: 'Doors are barred.' },
        { name: 'Plough Day', date: '12 February', text: 'Fields are blessed.' },
      ];
    });
    expect(campaign.news(2)).toContain('Lich');
    campaign.reread().change(({ settings }) => {
      settings.calendar.holidays[0].name = 'Night of the %%Lich%% Duke';
    });
    expect(campaign.everything()).not.toContain('Lich');
    expect(campaign.news(2)).toContain('Plough Day');
  });

  it('a story is no longer recalled by a later one, which keeps its other sentences', () => {
    const campaign = locked(({ turns }) => {
      turns[1] = { deeds: [{ against: 'guild' }] };
      turns[2] = roll('respect', 'abbey');
    });
    const [deed] = campaign.edition().months[0].articles;
    const recall = { type: 'recall', turn: 1, story: deed.id, children: ['the theft'] };
    const children = ['Bells rang. “Hush. Mind ', recall, ',” said a monk. Rain fell.'];
    const file = join(campaign.folder, 'chronicle/2.yaml');
    const stored = parse(readFileSync(file, 'utf8'));
    stored.news.stories[0].body = [{ type: 'paragraph', children }];
    writeFileSync(file, stringify(stored));
    expect(campaign.news(2)).toContain('Mind the theft');
    campaign.change(({ turns }) => (turns[1].deeds[0].secret = true));
    expect(campaign.news(2)).toContain('Bells rang. Rain fell.');
  });

  it('the standings go, with "stats: none"', () => {
    const campaign = locked();
    expect(campaign.edition().months[0].standings).toHaveLength(3);
    campaign.change(({ settings }) => (settings.stats = 'none'));
    expect(campaign.edition().months[0].standings).toEqual([]);
  });
});

it('an adjustment made quiet after a lock leaves the news, and not the wiki', () => {
  const campaign = locked(
    ({ turns }) => (turns[1] = { adjust: [{ faction: 'abbey', gains: ['dale'] }] }),
  );
  expect(told(campaign, '1-holding')).toBe(true);
  campaign.change(({ turns }) => (turns[1].adjust[0].quiet = true));
  expect(told(campaign, '1-holding')).toBe(false);
  expect(campaign.page('dale').holder.name).toBe('The Grey Abbey');
});

describe('a goal in a locked story', () => {
  const hidden = { name: 'poison the wells', secret: true };
  const pursued = () =>
    locked(({ settings, guild, turns }) => {
      settings.rules.push('agendas');
      guild.goals = ['corner the fleece market', hidden];
      turns[1] = pursuit({ goal: 'corner the fleece market' });
    });

  it('stays when it is deleted, though a secret one slides into its place', () => {
    const campaign = pursued();
    const before = campaign.news(1);
    expect(before).toContain('fleece market');
    campaign.change(({ guild, turns }) => {
      guild.goals.shift();
      delete turns[1].agendas.actions[0].goal;
    });
    expect(campaign.news(1)).toBe(before);
  });

  it('goes when it is made secret in other words', () => {
    const campaign = pursued()
      .reread()
      .change(({ guild, turns }) => {
        Object.assign(guild.goals[0], { name: 'own all wool', secret: true });
        delete turns[1].agendas.actions[0].goal;
      });
    expect(campaign.everything()).not.toMatch(/fleece market|all wool/i);
  });
});
