// Measures speed and size, and prints each figure beside its target. Times are ratios in one run.
import { availableParallelism, cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { growthWithAge, memoryWhenOld } from './speed/age.ts';
import { eleventyWithPagefind } from './speed/eleventy.ts';
import { filesOfSamples, installedSize } from './speed/footprint.ts';
import { compileRelease, forecastAgainst } from './speed/forecast.ts';
import { generateCampaign, SIZES, type Size } from './speed/generated.ts';
import { buildAfterEdit, buildAfterNext, coldBuild, editAtDesk } from './speed/rebuilds.ts';
import { compare, type Trial } from './speed/report.ts';

interface Options {
  readonly rows: readonly (keyof typeof ROWS)[];
  readonly sizes: readonly (keyof typeof SIZES)[];
  readonly repeats: number;
  readonly release?: string;
  readonly write?: string;
}

type Measure = (options: Options) => void | Promise<void>;

function againstEleventy(
  what: string,
  most: number,
  prepare: (size: Size, finished: AbortSignal) => Trial | Promise<Trial>,
): Measure {
  return async ({ sizes, repeats }) => {
    for (const size of sizes.map((name) => SIZES[name])) {
      const finished = new AbortController();
      try {
        const ours = await prepare(size, finished.signal);
        const baseline = eleventyWithPagefind(size);
        const label = `${what}, ${size.entries} entries / Eleventy`;
        await compare({ what: label, ours, baseline, most }, repeats);
      } finally {
        finished.abort();
      }
    }
  };
}

/** One run of each is long enough to be steady. */
const forecast: Measure = ({ release }) =>
  compare(forecastAgainst(resolve(release ?? compileRelease())), 1);

const ROWS = {
  cold: againstEleventy('Cold build', 4, coldBuild),
  next: againstEleventy('build after next', 2, buildAfterNext),
  edit: againstEleventy('build after an edit', 1.5, buildAfterEdit),
  desk: againstEleventy('An edit showing in the desk', 0.5, editAtDesk),
  forecast,
  age: growthWithAge,
  memory: memoryWhenOld,
  files: filesOfSamples,
  package: installedSize,
};

const someOf = (flags: string, help: string, all: object): Option =>
  new Option(flags, help).choices(Object.keys(all)).default(Object.keys(all), 'all');

const options = program
  .addOption(someOf('--rows <names...>', 'what to measure', ROWS))
  .addOption(someOf('--sizes <names...>', 'which generated campaigns', SIZES))
  .option('--repeats <n>', 'how many runs against Eleventy to take the median of', Number, 3)
  .option('--release <dir>', 'the release to compare forecasts with, if it is compiled already')
  .option('--write <dir>', 'only write the generated campaigns, to profile them')
  .parse()
  .opts<Options>();

if (options.write) {
  for (const name of options.sizes)
    console.log(generateCampaign(join(options.write, name), SIZES[name]));
} else {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`${machine}, Node ${process.version}, median of ${options.repeats}`);
  for (const name of options.rows) await ROWS[name](options);
}
