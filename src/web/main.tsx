import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../kit/kit.css';
import { App } from './App.tsx';
import { installWhenLoaded } from './device/install.ts';
import { loadLanguage } from './site/language.ts';
import { UpgradeNotice } from './upgrade/UpgradeNotice.tsx';
import { watchForUpgrades } from './upgrade/watch.ts';

installWhenLoaded();
watchForUpgrades();
// A failure here is a missing chunk, which the watch for upgrades deals with.
import('./device/background.ts').catch(() => undefined);

await loadLanguage();

createRoot(document.getElementById('app') ?? document.body).render(
  <StrictMode>
    <App />
    <UpgradeNotice />
  </StrictMode>,
);
