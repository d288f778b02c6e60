import type { ReactNode } from 'react';
import { t } from '../i18n/translate.ts';
import { Choice } from './controls/Choice.tsx';
import { Field, Switch } from './controls/Switch.tsx';
import { playSound } from './sound/player.ts';
import { useMediaQuery } from './theme/media.ts';
import { changeSettings, SPEEDS, THEMES, useSettings } from './theme/settings.ts';

/** The settings that this browser keeps for all games. */
export function OptionsMenu(): ReactNode {
  const { popups, sound, music, speed, theme } = useSettings();
  const reduced = useMediaQuery('(prefers-reduced-motion: reduce)');

  const switchSound = (on: boolean): void => {
    changeSettings({ sound: on });
    playSound('turn');
  };

  return (
    <div className="th-stack">
      <Switch
        label={t('kit.options.popups')}
        hint={t('kit.options.popupsHint')}
        checked={popups}
        onChange={(on) => changeSettings({ popups: on })}
      />
      <Switch label={t('kit.options.sound')} hint={t('kit.options.soundHint')} checked={sound} onChange={switchSound} />
      <Switch
        label={t('kit.options.music')}
        hint={t('kit.options.musicHint')}
        checked={music}
        onChange={(on) => changeSettings({ music: on })}
      />
      <Field
        label={t('kit.options.animation')}
        hint={reduced ? t('kit.options.reducedMotion') : t('kit.options.animationHint')}
      >
        <Choice
          label={t('kit.options.animation')}
          value={speed}
          options={SPEEDS.map((value) => ({ value, label: t(`kit.speed.${value}`) }))}
          onChange={(value) => changeSettings({ speed: value })}
        />
      </Field>
      <Field label={t('kit.options.theme')} hint={t('kit.options.themeHint')}>
        <Choice
          label={t('kit.options.theme')}
          value={theme}
          options={THEMES.map((value) => ({ value, label: t(`kit.theme.${value}`) }))}
          onChange={(value) => changeSettings({ theme: value })}
        />
      </Field>
    </div>
  );
}
