import type { VNode } from 'preact';

export default function Start(): VNode {
  return (
    <div class="desk-page">
      <h1>This folder has no campaign</h1>
      <p>Start one with “hearsay init”.</p>
    </div>
  );
}
