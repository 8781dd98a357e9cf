import type { VNode } from 'preact';
import { Bringing, IMPORTS } from '../../parts/Bringing.tsx';

export function BringIn(): VNode {
  return (
    <>
      <header class="desk-title">
        <h1>Import or generate</h1>
      </header>
      <p class="about">This adds to the world, and keeps what you have written.</p>
      <Bringing legend="Bring in" origins={['generated', ...IMPORTS]} button="Bring it in" />
    </>
  );
}
