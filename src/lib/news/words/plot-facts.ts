import type {
  Day,
  KnownCost,
  KnownFeud,
  KnownGoal,
  KnownItem,
  KnownPlan,
  KnownWorld,
  Noun,
} from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import type { DateWords } from './dates.ts';
import { factAt, flag, number, passage, thing, type Facts, type Maybe } from './facts.ts';
import { asAim, sortOf } from './goal-words.ts';
import { isInhuman, NounFacts } from './noun-facts.ts';
import { tidied, type Passage } from './tokens.ts';
import { canInflect, inForm, type VerbForm } from './verb-forms.ts';
import { Writer } from './writer.ts';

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

const bare = (name: string): string => name.toLowerCase().replace(/^the /, '');

/** Whether some words of the GM's name an entry, so that a sentence need not name it again. */
export const mentions = (text: string | undefined, noun: Noun | null): boolean =>
  Boolean(noun && text?.toLowerCase().includes(bare(noun.name)));

const mentionsWord = (text: string | undefined, word: string): boolean =>
  word.length > 3 &&
  Boolean(
    text
      ?.toLowerCase()
      .split(/\P{L}+/u)
      .includes(word.toLowerCase()),
  );

/** Of a goal's costs, one that follows from its words and does not merely repeat them. */
function evidentCost(world: KnownWorld, goal: KnownGoal): KnownCost | undefined {
  const costs = world.costsOf(goal);
  const overthrow = costs.length > 2 && costs.find(({ type }) => type === 'deposed');
  const last = (cost: KnownCost): boolean =>
    cost.type === 'place' &&
    (cost.place.key === goal.target?.key || mentions(goal.name?.name, cost.place)) &&
    (world.faction(cost.from?.ref ?? null)?.holds.length ?? Infinity) <= 2;
  return overthrow || costs.find(last);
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

/** "Wardstone Pass" has nothing to do with passing a law. */
const withoutNames = (aim: string): string => aim.replace(/ \p{Lu}\S*/gu, '');

/** The most letters of a goal that a headline can hold. */
const HEADLINE_ROOM = 44;

export interface PlotSetting {
  readonly phrases: PhraseIndex;
  readonly dates: DateWords;
  readonly world: KnownWorld;
  readonly party: Noun;
  readonly today: Day;
  readonly plans: () => readonly KnownPlan[];
  readonly round: number;
  readonly sides: readonly (Noun | null)[];
}

/** Turns goals, feuds, plans and costs into facts, as things stand at one instant. */
export class PlotFacts {
  readonly nouns: NounFacts;
  private readonly setting: PlotSetting;

  constructor(setting: PlotSetting) {
    this.setting = setting;
    this.nouns = new NounFacts({ ...setting, goal: (goal) => this.goal(goal) });
  }

  /** It is printed as words that follow "means to". */
  goal(known: KnownGoal | null | undefined): Maybe {
    if (!known) return undefined;
    const { nouns } = this;
    const { phrases, dates, world, today } = this.setting;
    const goal = goalIn(world, known);
    const { faction, name, filled, clock, due, since } = goal;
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
    const ours = (): Maybe => passage(this.phrase('aims', 'unnamed', roles));
    const wording = name ? thing(name) : ours();
    const fields = {
      ...wording?.fields,
      ...this.forms(wording, goal.key, faction),
      ...roles,
      stage: { is: stageOf(goal), claim },
      left: { ...number(phrases, clock - filled), claim },
      next: () => thing(goal.nextStep),
      due: () => {
        const next = due ?? this.setting.plans().find((plan) => plan.goal?.key === goal.key)?.due;
        return next && next > today ? dates.date(next, today) : undefined;
      },
      since: since === null ? undefined : dates.since(since, today),
      named: flag(name),
      throne: flag(phrases.list('aims.thrones').some((word) => name?.name.endsWith(` ${word}`))),
      rival: () => nouns.name(rivalOf(world, goal)),
      sort: () => {
        const sort =
          name && goal.kind === 'other'
            ? sortOf(phrases, 'aims.sorts', withoutNames(asAim(phrases, name.name)))
            : null;
        const suits =
          sort === 'rite' || sort === 'ruin' || !isInhuman(world.faction(faction.ref)?.nature);
        return sort && suits ? { is: sort } : undefined;
      },
      // A line that asks for this has made the goal clear without its words.
      implied: { key: goal.key },
      threat: () => passage(this.threat(evidentCost(world, goal))),
      brief: flag(asAim(phrases, name?.name ?? '').length <= HEADLINE_ROOM),
      // "The Duke means to crown the Duke" would not do.
      champion: () => {
        const leader = world.faction(faction.ref)?.leader ?? null;
        const own = leader?.name.split(' ').some((word) => mentionsWord(name?.name, word));
        return own ? nouns.name(faction) : factAt({ it: nouns.name(faction) }, ['it', 'head']);
      },
    };
    return { ...wording, key: goal.key, once: true, fields };
  }

  /** A goal such as "marry off his daughter" is told of the faction's leader. */
  doer(faction: Noun | null, goal: KnownGoal | null | undefined): Noun | null {
    const { phrases, world } = this.setting;
    const said = goal?.name?.name.split(' ') ?? [];
    const personal = phrases.list('aims.personal').some((word) => said.includes(word));
    const own = personal && faction?.key === goal?.faction.key;
    return (own && world.faction(faction?.ref ?? null)?.leader) || faction;
  }

  /** A step that the GM has named. */
  step(item: KnownItem | null | undefined, faction: Noun | null): Maybe {
    const fact = thing(item);
    return fact && { ...fact, fields: { ...fact.fields, ...this.forms(fact, fact.key, faction) } };
  }

  /** `did`, `doing` and `does`, for words that follow "means to". */
  private forms(aim: Maybe, key: string | undefined, doer: Noun | null): Facts {
    const { phrases } = this.setting;
    const [first, ...rest] = tidied(aim?.say?.(false) ?? []);
    const isItem = typeof first === 'object' && first.type === 'thing';
    if (!isItem && typeof first !== 'string') return {};
    if (isItem && !canInflect(phrases, asAim(phrases, first.thing.name))) return {};
    const shaped = (form: VerbForm): Maybe => {
      const head = typeof first === 'string' ? inForm(phrases, first, form) : { ...first, form };
      return { key, once: true, say: () => [head, ...rest] };
    };
    const does = doer?.plural ? { ...aim, key, fields: {} } : shaped('does');
    const [verb = ''] = (
      typeof first === 'string' ? first : asAim(phrases, first.thing.name)
    ).split(' ');
    const stative = phrases.list('aims.stative').includes(verb);
    return { did: stative ? undefined : shaped('did'), doing: shaped('doing'), does };
  }

  /** The place of some work, unless the words for the work give it already. */
  site(place: Noun | null, goal: KnownGoal | null | undefined): Maybe {
    const given = goal?.target?.key === place?.key || mentions(goal?.name?.name, place);
    // Nobody gains on an opponent at home.
    const holder = this.setting.world.place(place?.ref ?? null)?.holder;
    const seat = this.setting.world.faction(goal?.faction.ref ?? null)?.seat;
    const home = goal?.opponent && (holder?.key === goal.faction.key || seat?.key === place?.key);
    return given || home ? undefined : this.nouns.name(place);
  }

  feud(feud: KnownFeud | null | undefined): Maybe {
    if (!feud) return undefined;
    const { nouns } = this;
    const { dates, today, world } = this.setting;
    const { stake, sides } = feud;
    const { ahead, ending } = world.feuds().find(({ key }) => key === feud.key) ?? feud;
    const holder = stake?.type === 'place' ? world.place(stake.noun.ref)?.holder : null;
    return {
      fields: {
        defender: () => nouns.name(sides.find(({ key }) => key === holder?.key)),
        open: flag(!ending),
        since: dates.since(feud.since, today),
        ahead: () => nouns.name(ahead),
        behind: () => nouns.name(ahead && sides.find(({ key }) => key !== ahead.key)),
        place: () => nouns.name(stake?.type === 'place' ? stake.noun : null),
        captive: () => nouns.name(stake?.type === 'captive' ? stake.noun : null),
        goal: () => this.goal(stake?.type === 'goal' ? stake.goal : null),
        stake: () => thing(stake?.type === 'words' ? stake.item : null),
      },
    };
  }

  /** For the lines under `story.costs` and `story.threats`. */
  cost(cost: KnownCost): Facts {
    const name = (noun: Noun | null): Maybe => this.nouns.name(noun);
    if ('person' in cost)
      return { person: name(cost.person), former: name(cost.of), faction: name(cost.by) };
    if (cost.type === 'asset') return { faction: name(cost.faction), asset: thing(cost.asset) };
    if (cost.type === 'setback') return { goal: this.goal(cost.goal) };
    if (cost.type === 'place') {
      const holds = this.setting.world.faction(cost.from?.ref ?? null)?.holds ?? [];
      const left = holds.filter(({ key }) => key !== cost.place.key);
      const remaining = left.length === 1 ? name(left[0] ?? null) : undefined;
      return {
        lands: name(cost.place),
        former: name(cost.from),
        faction: name(cost.to),
        remaining,
      };
    }
    return { faction: name(cost.faction), other: name('to' in cost ? cost.to : null) };
  }

  /** "the Crown will lose Kingsford" */
  threat(cost: KnownCost | undefined): Passage | null {
    return cost ? this.phrase('story.threats', cost.type, this.cost(cost)) : null;
  }

  plan(plan: KnownPlan): Facts {
    const { nouns } = this;
    const { subject, goal, due } = plan;
    return {
      actor: () => nouns.name(this.doer(plan.actor, goal)),
      target: () => nouns.name(plan.target),
      others: () => nouns.names(plan.allies),
      place: () => nouns.name(plan.place),
      site: () => this.site(plan.place, goal),
      person: () => nouns.name(plan.person),
      goal: () => this.goal(goal),
      aim: thing(subject?.name === goal?.name?.name || subject?.list === 'assets' ? null : subject),
      kind: { is: plan.kind },
      topic: plan.topic ? { is: plan.topic } : undefined,
      due: due === null ? undefined : this.setting.dates.date(due, this.setting.today),
    };
  }

  private phrase(branch: string, part: string, facts: Facts): Passage | null {
    const assignment = { branches: [branch], facts, seed: '', round: 0 };
    return new Writer(this.setting.phrases, assignment).write(part);
  }
}
