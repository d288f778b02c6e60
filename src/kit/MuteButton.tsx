import { type ReactNode, useState } from 'react';
import { t } from '../i18n/translate.ts';
import { Button } from './controls/Button.tsx';
import { changeSettings, useSettings } from './theme/settings.ts';

/** Silences effects and music in one tap, and brings back what was on. */
export function MuteButton(): ReactNode {
  const { sound, music } = useSettings();
  const [before, setBefore] = useState({ sound: true, music: false });
  const muted = !sound && !music;

  const toggle = (): void => {
    if (!muted) setBefore({ sound, music });
    changeSettings(muted ? before : { sound: false, music: false });
  };

  return (
    <Button
      tone="quiet"
      icon={muted ? 'muted' : 'sound'}
      aria-label={muted ? t('kit.sound.unmute') : t('kit.sound.mute')}
      onClick={toggle}
    />
  );
}
