import type { VNode } from 'preact';
import { ProblemList } from '../../parts/ProblemList.tsx';
import type { Problem } from '../../server.ts';

interface Props {
  readonly title: string;
  readonly problems: readonly Problem[] | undefined;
}

/** A screen whose reading has not come yet, or was refused. */
export function Unread({ title, problems }: Props): VNode | null {
  if (!problems) return null;
  return (
    <div class="desk-page">
      <h1>{title}</h1>
      <p>This has to be settled first.</p>
      <ProblemList problems={problems} />
    </div>
  );
}
