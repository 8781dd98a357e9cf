import {
  cached,
  possessiveOf,
  sameName,
  soundsPlural,
  withoutThe,
  type KnownCost,
  type KnownGoal,
  type KnownItem,
  type KnownWorld,
  type Noun,
} from '../../view/index.ts';
import { kindInWords } from './callings.ts';
import { factAt, flag, number, passage, thing, type Facts, type Maybe } from './facts.ts';
import { generalScenes, scenesFitting, sortOfGoal, type GoalSort } from './goal-sorts.ts';
import { asAim } from './goal-words.ts';
import type { PlotFacts, PlotSetting } from './plot-facts.ts';
import { tidied, type Passage } from './tokens.ts';
import { canInflect, inForm, type VerbForm } from './verb-forms.ts';
import { Writer } from './writer.ts';

/** The most letters of a goal that a headline can hold, and of its object that a sentence can. */
const ROOM = { headline: 44, object: 48 };

export function stageOf({ status, standing, filled, clock }: KnownGoal): string {
  if (status !== 'open') return status;
  if (standing) return 'standing';
  if (filled >= clock - 1) return 'last';
  if (filled === 0) return 'fresh';
  if (2 * filled === clock) return 'half';
  return 2 * filled < clock ? 'early' : 'late';
}

/** A goal as it stands in some later world. */
export const goalIn = (world: KnownWorld, goal: KnownGoal): KnownGoal =>
  world.faction(goal.faction.ref)?.clocks.find(({ key }) => key === goal.key) ?? goal;

/** Whether some words of the GM's name an entry, so that a sentence need not name it again. */
export const mentions = (text: string | undefined, noun: Noun | null): boolean =>
  Boolean(noun && text?.toLowerCase().includes(withoutThe(noun.name).toLowerCase()));

function sharesWord(text: string | undefined, noun: Noun | null): boolean {
  const said = text?.toLowerCase().split(/\P{L}+/u) ?? [];
  const named = noun?.name.toLowerCase().split(' ') ?? [];
  return named.some((word) => word.length > 3 && said.includes(word));
}

/** Prints nothing, and ties its sentence to a goal, so that hiding the goal later hides both. */
export const tiedTo = (goal: KnownGoal | null | undefined): Passage =>
  goal?.name ? [{ type: 'thing', thing: goal.name, definite: false, part: '' }] : [];

/** Of a goal's costs, one that follows from its words and does not merely repeat them. */
function evidentCost(world: KnownWorld, goal: KnownGoal): KnownCost | undefined {
  const costs = world.costsOf(goal);
  const overthrow = costs.length > 2 && costs.find(({ type }) => type === 'deposed');
  const named = (cost: KnownCost): boolean =>
    cost.type === 'place' &&
    (cost.place.key === goal.target?.key || mentions(goal.name?.name, cost.place));
  return overthrow || costs.find(named);
}

/** Another faction whose goal has the same words. */
const rivalOf = (world: KnownWorld, { name, faction }: KnownGoal): Noun | undefined =>
  world
    .factions()
    .find(
      ({ noun, status, pursuing }) =>
        name &&
        status === 'active' &&
        noun.key !== faction.key &&
        pursuing?.name?.name.toLowerCase() === name.name.toLowerCase(),
    )?.noun;

/** Turns goals into facts, as things stand at one instant. */
export class GoalFacts {
  private readonly setting: PlotSetting;
  private readonly plot: PlotFacts;

  constructor(setting: PlotSetting, plot: PlotFacts) {
    this.setting = setting;
    this.plot = plot;
  }

  /** It is printed as words that follow "means to". */
  fact(known: KnownGoal): Maybe {
    const { nouns } = this.plot;
    const { phrases, dates, world, today } = this.setting;
    // Once a place is taken, its goal no longer says from whom.
    const now = goalIn(world, known);
    const goal = now.status === 'open' ? now : { ...now, opponent: known.opponent };
    const { faction, name, filled, clock, due, since, key } = goal;
    const claim = name
      ? ({ type: 'progress', faction, goal: name, filled, clock } as const)
      : undefined;
    const roles: Facts = {
      faction: () => nouns.name(this.doer(faction, goal)),
      target: () => nouns.name(goal.target),
      opponent: () => nouns.name(goal.opponent),
      place: () => nouns.name(goal.place),
      kind: { is: goal.kind },
    };
    const wording = name ? thing(name) : passage(this.phrase(['aims'], 'unnamed', roles));
    const fields = {
      ...wording?.fields,
      ...this.forms(wording, key, faction),
      ...roles,
      stage: { is: stageOf(goal), claim },
      left: { ...number(phrases, clock - filled), claim },
      next: () => thing(goal.nextStep),
      due: () => {
        const next = due ?? this.setting.plans().find((plan) => plan.goal?.key === key)?.due;
        return next && next > today ? dates.date(next, today) : undefined;
      },
      since: since === null ? undefined : dates.since(since, today),
      named: flag(name),
      repulsed: () => flag(this.setting.hasFailed(key)),
      throne: flag(phrases.list('aims.thrones').some((word) => name?.name.endsWith(` ${word}`))),
      rival: () => nouns.name(rivalOf(world, goal)),
      sort: () => ({ is: this.sortOf(goal).sort }),
      here: () => ({ ...(this.here(goal) ?? wording), key, once: true }),
      matter: () => this.matter(goal),
      // A line that asks for this has made the goal clear without its words.
      implied: { key },
      threat: () => passage(this.plot.threat(evidentCost(world, goal))),
      ...this.leftOver(goal),
      brief: flag(asAim(phrases, name?.name ?? '').length <= ROOM.headline),
      champion: () => this.champion(goal),
    };
    return { ...wording, key, once: true, fields };
  }

  /** Who and what a goal's scenes are about. */
  cast(goal: KnownGoal): Facts {
    const { nouns } = this.plot;
    return {
      goal: () => this.plot.goal(goal),
      actor: () => nouns.name(this.doer(goal.faction, goal)),
      target: () => nouns.name(goal.opponent),
      chief: () => this.champion(goal),
      rival: () => nouns.head(goal.opponent),
      ground: () => nouns.name(goal.place),
      object: () => this.object(goal),
      genre: { is: this.setting.genre },
    };
  }

  /** The branches that tell a goal as scenes, the most particular first. */
  scenes(goal: KnownGoal): readonly string[] {
    const { phrases, scenes } = this.setting;
    const asked = `${goal.key} ${goal.opponent?.key} ${goal.place?.key} ${goal.status}`;
    return cached(scenes, asked, () => scenesFitting(phrases, this.cast(goal)));
  }

  /** Whether some scene is made for goals of its sort. */
  hasScene(goal: KnownGoal): boolean {
    const general = generalScenes(this.setting.phrases);
    return this.scenes(goal).some((scene) => !general.includes(scene));
  }

  /** What its words say, unless it acts on an entry outright in a way that they do not refine. */
  sortOf({ name, kind }: KnownGoal): GoalSort {
    const { phrases } = this.setting;
    const read = name && sortOfGoal(phrases, asAim(phrases, name.name));
    const refines =
      kind === 'other' || phrases.list(`aims.refining.${kind}`).includes(read?.sort ?? '');
    return read && refines ? read : { sort: kind, object: null };
  }

  /** A goal such as "marry off his daughter" is told of the faction's leader. */
  doer(faction: Noun | null, goal: KnownGoal | null | undefined): Noun | null {
    const { phrases, world } = this.setting;
    const said = goal?.name?.name.split(' ') ?? [];
    const personal = phrases.list('aims.personal').some((word) => said.includes(word));
    const own = personal && goal?.kind === 'other' && faction?.key === goal?.faction.key;
    return (own && world.faction(faction?.ref ?? null)?.leader) || faction;
  }

  /** A step that the GM has named. */
  step(item: KnownItem | null | undefined, faction: Noun | null): Maybe {
    const fact = thing(item);
    if (!item || !fact) return undefined;
    const forms = this.forms(fact, fact.key, faction);
    const brief = flag(forms['does'] && item.name.length <= ROOM.headline);
    return { ...fact, fields: { ...fact.fields, ...forms, brief } };
  }

  /** "The Duke means to crown the Duke" would not do. */
  private champion(goal: KnownGoal): Maybe {
    const { faction, name } = goal;
    const { nouns } = this.plot;
    const leader = this.setting.world.faction(faction.ref)?.leader ?? null;
    const title = leader?.short?.includes(' ') ? { ...leader, name: leader.short } : null;
    const ranked = leader && this.setting.world.person(leader.ref)?.role;
    const said = name?.name.split(' ') ?? [];
    const own =
      this.setting.phrases.list('aims.impersonal').some((word) => said.includes(word)) ||
      mentions(name?.name, leader) ||
      (leader !== null && this.object(goal)?.noun?.key === leader.key) ||
      mentions(name?.name, title) ||
      Boolean(ranked && name?.name.includes(`${ranked.name} ${leader.short}`));
    return own ? nouns.name(faction) : nouns.head(faction);
  }

  private object(goal: KnownGoal): Maybe {
    const { name, key, target, place, opponent } = goal;
    const { object } = this.sortOf(goal);
    const { leader = null } = this.setting.world.faction(goal.faction.ref) ?? {};
    const isCalled = (noun: Noun | null): boolean =>
      Boolean(noun && sameName(object ?? '', noun.name));
    const person =
      target?.ref?.startsWith('people/') && sharesWord(object?.split(' ').at(-1), target);
    const own = leader?.name.split(' ').includes(object ?? '');
    const entry =
      !object || person ? target : own ? leader : [target, place, opponent, leader].find(isCalled);
    if (entry) return this.plot.nouns.name(entry);
    if (!name || !object || object.length > ROOM.object) return undefined;
    const plural = soundsPlural(object);
    return {
      key,
      say: (possessive) => [
        { type: 'thing', thing: name, definite: false, part: object },
        possessive ? possessiveOf(object, plural).slice(object.length) : '',
      ],
      agree: (one, many) => [plural ? many : one],
    };
  }

  /** "plunder the town", for a story that has named the town. */
  private here({ name, place }: KnownGoal): Maybe {
    const { phrases, world } = this.setting;
    const kind = kindInWords(phrases, world.place(place?.ref ?? null));
    if (!name || !place || !kind) return undefined;
    const aim = asAim(phrases, name.name);
    const bare = withoutThe(place.name);
    const before = aim.endsWith(` ${bare}`) && aim.slice(0, -bare.length).replace(/the $/i, '');
    // Not "the ice mines of the moon".
    return before && !/ (of|on|at|in) $/.test(before)
      ? passage([{ type: 'thing', thing: name, definite: false, words: before + kind }])
      : undefined;
  }

  /** "the siege of Kingsford" */
  private matter(goal: KnownGoal): Maybe {
    const words = this.phrase([...this.scenes(goal), 'aims'], 'matter', this.cast(goal));
    return words ? { ...passage([...words, ...tiedTo(goal)]), key: goal.key } : undefined;
  }

  /** What its opponent would have left, where it is after a place. */
  private leftOver(goal: KnownGoal): Facts {
    const { world } = this.setting;
    const cost = (): Facts => {
      const found = evidentCost(world, goal);
      return found?.type === 'place' ? this.plot.cost(found) : {};
    };
    return {
      spare: () => factAt(cost(), ['remaining']),
      sole: () => {
        const lands = factAt(cost(), ['former', 'lands']);
        return lands?.noun && { claim: lands.claim };
      },
    };
  }

  /** `did`, `doing` and `does`, for words that follow "means to". */
  private forms(aim: Maybe, key: string | undefined, doer: Noun | null): Facts {
    const { phrases } = this.setting;
    const [first, ...rest] = tidied(aim?.say?.(false) ?? []);
    const isItem = typeof first === 'object' && first.type === 'thing';
    if (!isItem && typeof first !== 'string') return {};
    if (isItem && !canInflect(phrases, asAim(phrases, first.thing.name))) return {};
    const inflected = (form: VerbForm): Passage => [
      typeof first === 'string' ? inForm(phrases, first, form) : { ...first, form },
      ...rest,
    ];
    const shaped = (form: VerbForm): Maybe => ({ key, once: true, say: () => inflected(form) });
    const forms = doer && ({ type: 'number', noun: doer, one: inflected('does') } as const);
    const [verb = ''] = (
      typeof first === 'string' ? first : asAim(phrases, first.thing.name)
    ).split(' ');
    const stative = phrases.list('aims.stative').includes(verb);
    return {
      did: stative ? undefined : shaped('did'),
      doing: shaped('doing'),
      does: forms ? { key, say: () => [{ ...forms, many: [first, ...rest] }] } : undefined,
    };
  }

  private phrase(branches: readonly string[], part: string, facts: Facts): Passage | null {
    return new Writer(this.setting.phrases, { branches, facts, seed: '', round: 0 }).write(part);
  }
}
