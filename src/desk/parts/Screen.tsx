import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { address, go, PLAYERS, screenAt, screenUrl } from '../address.ts';
import { SCREENS, type ScreenProps } from '../screens.ts';
import { drawn, type Problem } from '../server.ts';
import { overview } from '../state.ts';
import { ProblemList } from './ProblemList.tsx';

export function wearLook(genre: keyof typeof overview.value.looks): void {
  const [link, href] = [document.getElementById('desk-look'), overview.value.looks[genre]];
  if (!link || link.getAttribute('href') === href) return;
  const next = Object.assign(link.cloneNode() as HTMLLinkElement, { href });
  link.id = '';
  next.onload = () => link.remove();
  link.after(next);
  document.documentElement.dataset['genre'] = genre;
}

/** Stands in for a page of the wiki that could not be drawn, until a change may have mended that. */
function Failure({ problems }: { problems: readonly Problem[] }): VNode {
  const { version } = overview.value;
  useEffect(() => void (version !== drawn['version'] && location.reload()), [version]);
  const forPlayers = location.pathname.startsWith(PLAYERS);
  return (
    <div class="desk-page">
      <h1>
        {forPlayers
          ? 'Players get nothing until this is settled'
          : 'The campaign needs a correction'}
      </h1>
      <ProblemList problems={problems} />
    </div>
  );
}

export function Screen({ failure }: { failure: readonly Problem[] | undefined }): VNode | null {
  const { exists, title, genre } = overview.value;
  const { name: asked = '', rest = '' } = screenAt(address.value) ?? {};
  const name =
    !exists && asked !== 'help' ? 'start' : Object.hasOwn(SCREENS, asked) ? asked : 'world';
  const [loaded, setLoaded] = useState<{ name: string; View: ComponentType<ScreenProps> }>();
  useEffect(() => {
    let wanted = true;
    document.title = ['GM only: ' + SCREENS[name]?.title, title].filter(Boolean).join(' · ');
    void SCREENS[name]?.load().then(({ default: View }) => wanted && setLoaded({ name, View }));
    return () => void (wanted = false);
  }, [name, title]);
  useEffect(() => wearLook(genre), [genre]);
  // The screen must stay once it has made the campaign, for its report.
  useEffect(
    () => void (name === 'start' && asked !== name && go(screenUrl(name), { replace: true })),
    [name],
  );
  if (failure) return <Failure problems={failure} />;
  return loaded?.name === name ? <loaded.View rest={rest} /> : null;
}
