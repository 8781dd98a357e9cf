import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { screenUrl } from '../../address.ts';
import { ProblemList } from '../../parts/ProblemList.tsx';
import { failure, type Result } from '../../server.ts';
import { act, outcome, useReading } from '../../state.ts';
import { shiftsApart, type Point } from './pin-room.ts';

type Pin = Result<'map'>['pins'][number];

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Several presses of an arrow make one change. */
const PAUSE_MS = 600;
/** A hand moves this far in a click. */
const SLIP_PX = 4;
/** About how much of the map a letter of a name takes, across and down. */
const LETTER = [0.9, 3.5] as const;
/** A pin's side, and a little air. */
const PIN_REM = 1.65;
/** From here on, a name stands to the left of its pin. */
const FAR_RIGHT = 80;

const onMap = (percent: number): number => Math.min(100, Math.max(0, Math.round(percent * 2) / 2));

/** Its name would cover another pin or name, so it shows only while the pin is in hand. */
function isCrowded({ name }: Pin, [x, y]: Point, others: readonly Pin[]): boolean {
  const spanOf = (letters: number, from: number): Point =>
    from > FAR_RIGHT
      ? [from - letters * LETTER[0] - 2, from]
      : [from, from + letters * LETTER[0] + 2];
  const [left, right] = spanOf(name.length, x);
  return others.some(({ name: other, shown }) => {
    if (!shown || other === name || Math.abs(shown[1] - y) > LETTER[1]) return false;
    const [from, to] = spanOf(other.length, shown[0]);
    return from < right && to > left;
  });
}

function Pins({ map }: { map: Result<'map'> }): VNode {
  const { width, height, ground, picture, pins } = map;
  const [moved, setMoved] = useState<ReadonlyMap<string, Point>>(new Map());
  const [chosen, setChosen] = useState<string>();
  const sheet = useRef<HTMLDivElement>(null);
  const grip = useRef<{ x: number; y: number; dragged: boolean }>(null);
  const timers = useRef(new Map<string, number>());
  /** What each pin was last saved as, until the map is read again. */
  const saved = useRef(new Map<string, Point>());
  const pointOf = (pin: Pin): Point | null => moved.get(pin.ref) ?? pin.shown;
  const show = (pin: Pin, to: Point): void => setMoved((all) => new Map(all).set(pin.ref, to));
  const forget = (isOver: (ref: string, to: Point) => boolean): void =>
    setMoved((all) => new Map([...all].filter(([ref, to]) => !isOver(ref, to))));
  useEffect(() => {
    const isShown = (ref: string, to: Point): boolean =>
      pins.some((pin) => pin.ref === ref && `${pin.at}` === `${to}`);
    for (const [ref, to] of saved.current) if (isShown(ref, to)) saved.current.delete(ref);
    forget(isShown);
  }, [map]);

  const [across, setAcross] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(() => setAcross(sheet.current?.clientWidth ?? 0));
    if (sheet.current) observer.observe(sheet.current);
    return () => observer.disconnect();
  }, []);

  async function save(pin: Pin, to: Point): Promise<void> {
    show(pin, to);
    const from = saved.current.get(pin.ref) ?? pin.at;
    saved.current.set(pin.ref, to);
    const { result } = await act('saveForm', {
      id: pin.ref,
      base: { at: from },
      values: { at: to },
    });
    if (result && 'id' in result) return;
    if (result) outcome.value = failure(`${pin.name} was moved elsewhere meanwhile.`);
    saved.current.delete(pin.ref);
    forget((ref) => ref === pin.ref);
  }
  function pointed({ clientX, clientY }: MouseEvent): Point {
    const box = sheet.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      onMap((100 * (clientX - box.left)) / box.width),
      onMap((100 * (clientY - box.top)) / box.height),
    ];
  }
  function nudge(event: KeyboardEvent, pin: Pin, [x, y]: Point): void {
    const [right, down] = STEPS[event.key] ?? [];
    if (right === undefined || down === undefined) return;
    event.preventDefault();
    const far = event.shiftKey ? 5 : 1;
    const to = [onMap(x + far * right), onMap(y + far * down)] as const;
    show(pin, to);
    clearTimeout(timers.current.get(pin.ref));
    timers.current.set(
      pin.ref,
      window.setTimeout(() => void save(pin, to), PAUSE_MS),
    );
  }
  function drag(event: PointerEvent, pin: Pin): void {
    const { current: held } = grip;
    if (!held || event.buttons === 0) return;
    held.dragged ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLIP_PX;
    if (held.dragged) show(pin, pointed(event));
  }
  function release(event: MouseEvent, pin: Pin): void {
    event.stopPropagation();
    if (grip.current?.dragged) void save(pin, pointed(event));
    else setChosen(chosen === pin.ref ? undefined : pin.ref);
    grip.current = null;
  }
  function put(event: MouseEvent): void {
    const pin = pins.find(({ ref }) => ref === chosen);
    setChosen(undefined);
    if (pin) void save(pin, pointed(event));
  }

  // A pin in hand stays under the pointer, and the others make way.
  const placed = pins
    .filter((pin) => across > 0 && pointOf(pin))
    .sort((a, b) => Number(moved.has(b.ref)) - Number(moved.has(a.ref)));
  const shifts = shiftsApart(
    placed.map((pin) => {
      const [x, y] = pointOf(pin) as Point;
      return [(x * across) / 100, (y * across * height) / width / 100];
    }),
    PIN_REM * parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  const unplaced = pins.filter((pin) => !pointOf(pin));
  return (
    <>
      <div
        ref={sheet}
        class={`desk-map  ${chosen ? 'aiming' : ''}`}
        style={{ aspectRatio: `${width} / ${height}` }}
        onClick={put}
      >
        {picture ? (
          <img
            src={`/@desk/picture?${new URLSearchParams({ name: picture, size: 'large' })}`}
            alt=""
          />
        ) : (
          <div dangerouslySetInnerHTML={{ __html: ground }} />
        )}
        {pins.map((pin) => {
          const point = pointOf(pin);
          if (!point) return null;
          const [marginLeft, marginTop] = (shifts[placed.indexOf(pin)] ?? [0, 0]).map(
            (shift) => `${shift}px`,
          );
          return (
            <button
              key={pin.ref}
              type="button"
              class={`${point[0] > FAR_RIGHT ? 'leftward' : ''} ${isCrowded(pin, point, pins) ? 'crowded' : ''}`}
              style={{ left: `${point[0]}%`, top: `${point[1]}%`, marginLeft, marginTop }}
              aria-pressed={pin.ref === chosen}
              aria-label={`${pin.name}, ${Math.round(point[0])}% across and ${Math.round(point[1])}% down`}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                grip.current = { x: event.clientX, y: event.clientY, dragged: false };
              }}
              onPointerMove={(event) => drag(event, pin)}
              onClick={(event) => release(event, pin)}
              onKeyDown={(event) => nudge(event, pin, point)}
            >
              <span>{pin.name}</span>
            </button>
          );
        })}
      </div>
      {unplaced.length > 0 && (
        <>
          <h2>Not on the map</h2>
          <div class="desk-row wraps">
            {unplaced.map((pin, index) => (
              <button
                key={pin.ref}
                type="button"
                class="desk-link add"
                onClick={() =>
                  void save(pin, [50, 20 + ((pins.length - unplaced.length + index) % 12) * 5])
                }
              >
                {pin.name}
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}

export function PinMap(): VNode {
  const { result, problems = [] } = useReading('map', {}) ?? {};
  return (
    <div class="desk-pane">
      <header class="desk-title">
        <h1>Map</h1>
        <a href={screenUrl('world/new/places')}>Add a place</a>
        <a href={screenUrl('world/settings', { field: 'map' })}>Use your own map</a>
      </header>
      <p class="about">
        Drag a pin, or click it and then its new spot. The arrow keys move it too, and farther with
        Shift.
      </p>
      <ProblemList problems={problems} />
      {result && <Pins map={result} />}
    </div>
  );
}
