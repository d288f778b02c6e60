import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/query.ts';
import '../kit/kit.css';
import { Refused } from '../engine/refused.ts';
import { App } from './App.tsx';
import { loadLanguage } from './lib/language.ts';
import { installWhenLoaded } from './offline/install.ts';
import { UpgradeNotice } from './upgrade/UpgradeNotice.tsx';
import { watchForUpgrades } from './upgrade/watch.ts';

installWhenLoaded();
watchForUpgrades();
// A failure here is a missing chunk, which the watch for upgrades deals with.
import('./background.ts').catch(() => undefined);

const startFailure = document.getElementById('start-failure');
await queryClient.fetchQuery({
  queryKey: ['language'],
  queryFn: loadLanguage,
  retry() {
    startFailure?.removeAttribute('hidden');
    return true;
  },
  retryDelay: (failures) => Math.min(500 * 2 ** failures, 8_000),
});
startFailure?.remove();

createRoot(document.getElementById('app') ?? document.body, {
  // A refused request is shown on the page, and is no fault of the code.
  onCaughtError: (error) => error instanceof Refused || console.error(error),
}).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
    <UpgradeNotice />
  </StrictMode>,
);
