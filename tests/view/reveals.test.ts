import { describe, expect, it } from 'vitest';
import { plainProse } from '../../src/lib/edition/index.ts';
import { roll, vale } from '../vale.ts';

const sheet = (campaign) => JSON.stringify(campaign.page('guild').stats);

describe('a secret stunt', () => {
  const stunt = () =>
    vale(({ settings, guild }) => {
      settings.rules.push('fate');
      guild.fate = { stunts: [{ name: 'Long Ears', text: 'Hears all.', secret: true }] };
    });

  it('is on the sheet once it is revealed', () => {
    const campaign = stunt();
    expect(sheet(campaign)).not.toMatch(/Long Ears|Hears all/);
    campaign.change(({ turns }) => (turns[2] = { reveal: ['guild/Long Ears'] }));
    expect(sheet(campaign)).toMatch(/Long Ears.*Hears all/);
  });

  it('or once its mark is taken off, after a lock too', () => {
    const campaign = stunt();
    campaign.lock();
    campaign.change(({ guild }) => delete guild.fate.stunts[0].secret);
    expect(sheet(campaign)).toContain('Long Ears');
  });
});

describe('a debt', () => {
  const debt = (secret) =>
    vale(({ settings, guild }) => {
      settings.rules.push('agendas');
      guild.agendas = { debts: [{ to: 'abbey', secret }] };
    });

  it('that is secret is on the sheet and in the news once it is revealed', () => {
    const campaign = debt(true);
    expect(sheet(campaign)).not.toContain('In debt to');
    campaign.change(({ turns }) => {
      turns[2] = { reveal: [{ entry: 'guild/debt to the Grey Abbey', announce: true }] };
    });
    expect(sheet(campaign)).toMatch(/In debt to.*Grey Abbey/);
    expect(campaign.news(2)).toContain('Creditor: the Grey Abbey');
  });

  it('can be made secret after a lock', () => {
    const campaign = debt(false);
    campaign.lock();
    expect(sheet(campaign)).toContain('In debt to');
    campaign.change(({ guild }) => (guild.agendas.debts[0].secret = true));
    expect(sheet(campaign)).not.toContain('In debt to');
  });
});

describe('a later reveal', () => {
  it('of an alias rewords no earlier story', () => {
    const earlier = [1, 2, 3, 4];
    const campaign = vale(({ settings, kings, turns }) => {
      settings.turns = 5;
      kings.aliases = [{ name: 'the Claw', secret: true }];
      for (const turn of earlier)
        turns[turn] = roll('usurp', 'kings', 'guild', { outcome: turn % 2 ? 'lost' : 'won' });
    });
    const news = () => earlier.map((turn) => campaign.news(turn)).join('\n');
    const before = news();
    // The short name, whose place the alias could take.
    expect(before).toMatch(/the Kings/i);
    campaign.change(({ turns }) => (turns[5] = { reveal: ['kings/the Claw'] }));
    expect(news()).toBe(before);
  });

  it('leaves the cover in an earlier recap', () => {
    const campaign = vale(({ kings, turns }) => {
      Object.assign(kings, { secret: true, cover: 'men in grey' });
      turns[1] = { recaps: [{ title: 'Night', text: 'We fled [[kings]].' }] };
      turns[2] = { reveal: ['kings'] };
    });
    expect(plainProse(campaign.edition().months[0].recaps[0].text)).toBe('We fled men in grey.');
  });

  it('gives a page to one who arose in secret', () => {
    const campaign = vale(({ turns }) => {
      turns[1] = { adjust: [{ person: 'maud', status: 'dead', secret: true }] };
      turns[2] = { reveal: ['born-1-heir-1'] };
    });
    expect(campaign.page('born-1-heir-1')).toBeDefined();
  });
});
