import { headlineCase, upperFirst } from '../../rules/english.ts';
import { KnownIssues, type SlotWording } from '../view/known-issue.ts';
import type { Knowledge } from '../view/knowledge.ts';
import { wordName } from '../view/naming.ts';
import type { StandIns } from '../view/types.ts';

const firstWord = (text: string): string => text.split(' ', 1)[0] ?? '';

/** New words for a goal keep the form that the story gave its verb: "sealed" for "seal". */
function withVerbOf(text: string, told: string, name: string): string {
  const alike =
    firstWord(name) === firstWord(told) && text.split(' ').length === told.split(' ').length;
  return alike ? firstWord(text) + name.slice(firstWord(name).length) : name;
}

const slotWording = ({ goal, role, thing }: StandIns): SlotWording => ({
  noun(slot, noun, titled) {
    // A correction to "plural" shows through, and so does a cover of another number.
    if (slot.type === 'agree') return noun.plural ? slot.many : slot.one;
    const text = wordName(noun, slot);
    if (titled && noun.masked) return headlineCase(text);
    return noun.ref && !slot.plain
      ? { type: 'mention', ref: noun.ref, text, labelled: true }
      : text;
  },
  item({ list, name: told, text, part }, name) {
    if (name === told) return text;
    if (part) return list === 'roles' ? '' : text;
    const standIn = list === 'roles' ? role : list === 'goals' || list === 'actions' ? goal : thing;
    const words = name === null ? standIn : withVerbOf(text, told, name);
    if (text !== told && text === headlineCase(text)) return headlineCase(words);
    return text === upperFirst(told) && text !== told ? upperFirst(words) : words;
  },
});

/** Words the names in draft issues. `knowledge` is the players'. */
export const issueResolver = (knowledge: Knowledge, reader = knowledge.now): KnownIssues =>
  new KnownIssues(knowledge, reader, slotWording(knowledge.standIns));
