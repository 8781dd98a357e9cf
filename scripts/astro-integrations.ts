import { existsSync, rmSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { writeLicenses } from './licenses.ts';
import { RENDERER, recordSources } from './renderer-sources.ts';

/** Returns the files that went into them. */
async function bundleStylesAndScripts(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [
      ...['site', 'genres/*', 'gm', 'print'].map((name) => `src/styles/${name}.css`),
      ...['site', 'live-reload'].map((name) => `src/scripts/${name}.ts`),
    ],
    outdir: RENDERER,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16'],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** Has Astro write the renderer, with all that it imports, so that users need no Astro. */
export function compileRenderer(): AstroIntegration {
  const name = 'hearsay:renderer';
  const sources: string[] = [];
  const listSources: Plugin = {
    name,
    renderChunk(_, { moduleIds }) {
      const files = moduleIds.filter((id) => existsSync(id));
      sources.push(...files.map((file) => relative('.', file).replaceAll(sep, '/')));
    },
  };
  return {
    name,
    hooks: {
      'astro:config:setup': ({ command, config, updateConfig }) => {
        if (command !== 'build') return;
        rmSync(RENDERER, { recursive: true, force: true });
        updateConfig({
          output: 'server',
          adapter: { name, hooks: {} },
          build: { server: new URL(`${RENDERER}/`, config.root), serverEntry: 'renderer.mjs' },
          vite: { ssr: { noExternal: true }, plugins: [listSources] },
        });
      },
      'astro:config:done': ({ config, setAdapter }) => {
        if (config.output !== 'server') return;
        setAdapter({
          name,
          serverEntrypoint: fileURLToPath(new URL('renderer.ts', config.srcDir)),
          exports: ['drawPage'],
          supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
        });
      },
      'astro:build:done': async () => {
        sources.push(...(await bundleStylesAndScripts()));
        writeLicenses(sources, RENDERER);
        recordSources(sources);
      },
    },
  };
}

/** Has `astro build` write a campaign's wiki, and `astro dev` show its preview. */
export function showCampaign(folder: string): AstroIntegration {
  let out = '';
  return {
    name: 'hearsay:campaign',
    hooks: {
      'astro:config:setup': async ({ command, config, updateConfig }) => {
        out = fileURLToPath(config.outDir);
        if (command !== 'dev') return;
        const { previewCampaign } = await import('../src/lib/publish/preview.ts');
        const { url } = await previewCampaign(folder, { port: 0 });
        updateConfig({ vite: { server: { proxy: { '/': url } } } });
      },
      'astro:build:done': async ({ logger }) => {
        // Astro has emptied this folder, and left only a copy of public/ in it.
        rmSync(out, { recursive: true, force: true });
        if (process.env.HEARSAY_RENDERER_ONLY) return;
        const { buildCampaign } = await import('../src/lib/publish/build.ts');
        await buildCampaign(folder, { out });
        logger.info(`The wiki of ${folder} is in ${out}`);
      },
    },
  };
}
