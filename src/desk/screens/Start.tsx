import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { screenUrl } from '../address.ts';
import { capital } from '../forms/words.ts';
import { Bringing, IMPORTS, type Origin } from '../parts/Bringing.tsx';
import { Options } from '../parts/Options.tsx';
import { wearLook } from '../parts/Screen.tsx';
import type { Input, Result } from '../server.ts';
import { overview, useReading } from '../state.ts';

type Beginning = NonNullable<Input<'bringIn'>['beginning']>;

const PACES = { month: 'A month', week: 'A week', season: 'A season', session: 'One game session' };

const labeled = <Value extends string>(values: readonly Value[]): Record<Value, string> =>
  Object.fromEntries(values.map((value) => [value, capital(value)])) as Record<Value, string>;

function Choices({ offer }: { offer: Result<'beginnings'> }): VNode {
  const { title, rules } = offer;
  const [beginning, setBeginning] = useState<Beginning>({
    title,
    rules,
    genre: 'fantasy',
    tone: 'plain',
    pace: 'month',
    begun: false,
  });
  const set = (part: Partial<Beginning>): void => setBeginning({ ...beginning, ...part });
  const toggle = (id: string): void =>
    set({
      rules: offer.systems
        .map((each) => each.id)
        .filter((each) => beginning.rules.includes(each) !== (each === id)),
    });
  function onDone(origin: Origin): boolean {
    if (IMPORTS.some((each) => each === origin)) return false;
    location.assign(origin === 'nothing' ? screenUrl('world') : '/');
    return true;
  }
  return (
    <Bringing
      legend="Begin from"
      origins={['sample', 'generated', ...IMPORTS, 'nothing']}
      beginning={beginning}
      button="Start the campaign"
      onDone={onDone}
    >
      <label class="desk-ask">
        Title
        <input
          type="text"
          required
          pattern=".*\S.*"
          value={beginning.title}
          onInput={(event) => set({ title: event.currentTarget.value })}
        />
      </label>
      <Options
        legend="Genre"
        about="The look of the wiki and the paper."
        options={labeled(offer.genres)}
        value={beginning.genre}
        onChange={(genre) => {
          set({ genre });
          wearLook(genre);
        }}
      />
      <Options
        legend="Tone"
        about="The mood of the news."
        options={labeled(offer.tones)}
        value={beginning.tone}
        onChange={(tone) => set({ tone })}
      />
      <Options
        legend="Pace"
        about="How long a turn lasts. Each brings one issue of the paper."
        options={PACES}
        value={beginning.pace as keyof typeof PACES}
        onChange={(pace) => set({ pace })}
      />
      <fieldset class="desk-options explained">
        <legend>
          Rules <span class="about">They play the factions, whatever game is at your table.</span>
        </legend>
        {offer.systems.map(({ id, summary }) => (
          <label class="desk-check">
            <input
              type="checkbox"
              checked={beginning.rules.includes(id)}
              onChange={() => toggle(id)}
            />
            <span>
              {capital(id)} <span class="about">{summary}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <label class="desk-check">
        <input
          type="checkbox"
          checked={beginning.begun}
          onChange={() => set({ begun: !beginning.begun })}
        />
        <span>
          Play has begun <span class="about">So no past turns are invented.</span>
        </span>
      </label>
    </Bringing>
  );
}

export default function Start(): VNode {
  const offer = useReading('beginnings', {})?.result;
  const { exists, title } = overview.value;
  const [wasThere] = useState(exists);
  return (
    <div class="desk-page">
      <h1>{exists ? title : 'Start a campaign'}</h1>
      {wasThere && exists && (
        <p>
          This folder has its campaign. <a href="/">Open the wiki</a>.
        </p>
      )}
      {!exists && <p class="about">You can change any of this later.</p>}
      {!(wasThere && exists) && offer && <Choices offer={offer} />}
    </div>
  );
}
