import { openDesk } from '../../lib/desk/open.ts';
import { tidyUpOnSignals } from '../signals.ts';
import { aside, result } from '../terminal.ts';

interface Options {
  readonly port?: number;
  readonly open: boolean;
}

export default async function desk(folder: string, options: Options): Promise<void> {
  tidyUpOnSignals();
  const { url } = await openDesk(folder, { port: options.port });
  result(url);
  aside('Your desk is at this address. Keep this window open while you work; Ctrl+C stops it.');
  if (!options.open) return;
  const { default: open } = await import('open');
  const byHand = (): void => aside('No browser could be started. Open the address yourself.');
  await open(url).then((browser) => browser.on('error', byHand), byHand);
}
