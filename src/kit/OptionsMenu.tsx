import type { ReactNode } from 'react';
import { Choice } from './controls/Choice.tsx';
import { Field, Switch } from './controls/Switch.tsx';
import { playSound } from './sound/player.ts';
import { useMediaQuery } from './theme/media.ts';
import { changeSettings, SPEEDS, THEMES, useSettings } from './theme/settings.ts';

function labelled<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }));
}

/** What this browser remembers for every game. It goes in a dialog or on a page. */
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
        label="Pop-ups"
        hint="Battle reports and notices open over the board. The log always has them."
        checked={popups}
        onChange={(on) => changeSettings({ popups: on })}
      />
      <Switch
        label="Sound"
        hint="Dice, cards, pieces and a chime on your turn."
        checked={sound}
        onChange={switchSound}
      />
      <Switch
        label="Music"
        hint="Plays at the table, in games that have a tune."
        checked={music}
        onChange={(on) => changeSettings({ music: on })}
      />
      <Field
        label="Animation"
        hint={reduced ? 'Off for now, because your device asks for reduced motion.' : 'How quickly pieces move.'}
      >
        <Choice
          label="Animation"
          value={speed}
          options={labelled(SPEEDS)}
          onChange={(value) => changeSettings({ speed: value })}
        />
      </Field>
      <Field label="Theme" hint="“System” follows your device.">
        <Choice
          label="Theme"
          value={theme}
          options={labelled(THEMES)}
          onChange={(value) => changeSettings({ theme: value })}
        />
      </Field>
    </div>
  );
}
