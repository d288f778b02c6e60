import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../kit/kit.css';
import { App } from './App.tsx';
import { installWhenLoaded } from './device/install.ts';

installWhenLoaded();

createRoot(document.getElementById('app') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
