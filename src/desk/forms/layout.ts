import type { Field, GroupField, Path } from '../../lib/desk/forms/field.ts';
import { overview } from '../state.ts';
import { capital } from './words.ts';

export const choiceOf = (choice: string): string => capital(choice.replace(/(?<=\p{L})-/gu, ' '));

export const isLeaf = ({ type }: Field): boolean => !['list', 'pairs', 'group'].includes(type);
export const keyOf = (path: Path): string =>
  String(path.findLast((step) => typeof step === 'string' && step !== 'value'));

/** One line is enough: a name, and perhaps whether it is secret. */
export const isPlain = (field: Field): boolean =>
  isLeaf(field) ||
  (field.type === 'group' &&
    Object.keys(field.fields).every((key) => [field.short, 'secret', 'id'].includes(key)));

export const withoutSecret = (group: GroupField): GroupField => ({
  ...group,
  fields: Object.fromEntries(Object.entries(group.fields).filter(([key]) => key !== 'secret')),
});

export function isWide(field: Field): boolean {
  if (field.type === 'text') return ['line', 'prose', 'image'].includes(field.mark ?? '');
  if (field.type === 'list')
    return !field.length && (!isPlain(field.item) || field.item.type === 'choice');
  return !isPlain(field);
}

/** The block of a rule system that is off. */
export function isIdle(key: string): boolean {
  const { rules, systems } = overview.value;
  return rules !== null && systems.includes(key) && !rules.includes(key);
}
