import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const kit = path('src/kit/index.ts');
const server = `http://127.0.0.1:${process.env.TURNHALL_PORT ?? 8080}`;

/** What a game's `ui.js` takes from the page, by the name of the entry that provides it. */
const SHARED = { react: 'react', jsx: 'react/jsx-runtime', kit: 'turnhall/kit' };
const FACADE = 'virtual:facade:';

/** Writes the import map through which games, built apart from the page, share its one React and its kit. */
function shareWithGames(): Plugin {
  return {
    name: 'share-with-games',
    apply: 'build',
    resolveId: (id) => (id.startsWith(FACADE) ? id : null),
    // React is CommonJS, so `export *` would name nothing.
    async load(id) {
      if (!id.startsWith(FACADE)) return null;
      const module = id.slice(FACADE.length);
      const names = Object.keys((await import(module)).default).filter((name) => !name.startsWith('_'));
      return `export { default, ${names.join(', ')} } from '${module}';`;
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const entries = Object.values(bundle).filter((file) => file.type === 'chunk' && file.isEntry);
      const imports = Object.fromEntries(
        Object.entries(SHARED).map(([name, module]) => [
          module,
          `/${entries.find((entry) => entry.name === name)?.fileName}`,
        ]),
      );
      return [
        {
          tag: 'script',
          attrs: { type: 'importmap' },
          children: JSON.stringify({ imports }),
          injectTo: 'head-prepend',
        },
      ];
    },
  };
}

/** The web app manifest, and the service worker with its list of the built files. The games are built first. */
function installable(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: '.',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    // The worker is a build of its own, which does not inherit the level.
    integration: { configureCustomSWViteBuild: (worker) => void Object.assign(worker, { logLevel: 'warn' }) },
    injectManifest: {
      rollupFormat: 'iife',
      globDirectory: path('dist'),
      globPatterns: ['{web,games}/**/*.{html,js,css,svg,png,woff2}', 'web/assets/*.json'],
      globIgnores: ['web/service-worker.js', 'web/assets/Workbench-*'],
      modifyURLPrefix: { 'web/': '/', 'games/': '/games/' },
    },
    manifest: {
      name: 'Turnhall',
      short_name: 'Turnhall',
      description: 'Board games with friends and bots.',
      theme_color: '#1e5b4c',
      background_color: '#f5efe3',
      icons: [192, 512].map((size) => ({ src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
    },
  });
}

export default defineConfig({
  root: path('src/web'),
  // One for each checkout, even where several share their node_modules.
  cacheDir: join(tmpdir(), `turnhall-vite-${createHash('sha256').update(kit).digest('hex').slice(0, 8)}`),
  plugins: [react(), shareWithGames(), installable()],
  resolve: {
    alias: {
      'turnhall/sdk': path('src/engine/index.ts'),
      'turnhall/kit': kit,
      // Messages are parsed at build time.
      '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js',
    },
  },
  optimizeDeps: { entries: ['index.html'], include: ['react', 'react-dom', 'react-dom/client', 'zod'] },
  server: {
    fs: { allow: [path('.'), realpathSync(path('node_modules'))] },
    proxy: { '/api/': { target: server, ws: true }, '/games/': { target: server } },
  },
  build: {
    outDir: path('dist/web'),
    emptyOutDir: true,
    cssCodeSplit: false,
    // Older targets would rewrite light-dark(), which the games' own style sheets use as it is.
    cssTarget: ['chrome123', 'firefox121', 'safari17.5'],
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { page: path('src/web/index.html'), react: FACADE + SHARED.react, jsx: FACADE + SHARED.jsx, kit },
      preserveEntrySignatures: 'allow-extension',
      // A busy machine sets this warning off.
      checks: { bundlerTimings: false },
    },
  },
});
