import { type ReactNode, startTransition, useOptimistic } from 'react';
import { Choice, Field, Switch } from '../../kit/index.ts';
import type { Pace, Settings } from '../../protocol/settings.ts';
import { ClockField, termsText } from '../evening/ClockField.tsx';
import { Panel } from '../site/Page.tsx';
import { useRoom } from './context.ts';
import { OptionForm, OptionList } from './OptionForm.tsx';

const PACES: { value: Pace; label: string }[] = [
  { value: 'relaxed', label: 'Relaxed' },
  { value: 'normal', label: 'Normal' },
  { value: 'quick', label: 'Quick' },
];

/** The owner changes these, and everybody else reads them. */
export function TableSettings(): ReactNode {
  const { scene, game, isOwner } = useRoom();
  return (
    <Panel title="Options">
      {isOwner ? (
        <SettingsForm />
      ) : (
        <>
          <OptionList game={game} chosen={scene.table.settings.options} />
          <p className="th-hint">{termsText(scene.table.settings, scene.table.rated)}</p>
        </>
      )}
    </Panel>
  );
}

function SettingsForm(): ReactNode {
  const { scene, game, send, shared } = useRoom();
  // A change shows at once, so that a quick second one builds on it. A refusal puts it back.
  const [settings, show] = useOptimistic(scene.table.settings, (now, changes: Partial<Settings>) => ({
    ...now,
    ...changes,
  }));
  const change = (changes: Partial<Settings>): void =>
    startTransition(async () => {
      show(changes);
      await send({ type: 'configure', settings: changes });
    });
  const { min, max } = game.seats;
  const counts = Array.from({ length: max - min + 1 }, (_, step) => ({ value: min + step, label: min + step }));

  return (
    <div className="fields">
      {max > min && (
        <Field label="Players" hint="People and bots together.">
          <Choice label="Players" value={settings.seats} options={counts} onChange={(seats) => change({ seats })} />
        </Field>
      )}
      <OptionForm game={game} chosen={settings.options} onChange={(options) => change({ options })}>
        {!shared && <ClockField clock={settings.clock} onChange={(clock) => change({ clock })} />}
        {scene.room.host === 'server' && (
          <>
            <Switch
              label="Rated"
              hint="Counts for the leaderboard, unless the game begins with a bot."
              checked={settings.rated}
              onChange={(rated) => change({ rated })}
            />
            <Switch
              label="Show in the lobby"
              hint="Otherwise only the link and the code lead here."
              checked={scene.room.listed}
              onChange={(listed) => send({ type: 'list', listed })}
            />
          </>
        )}
        <Field label="Pace" hint="How long bots think, and how long play pauses for reactions.">
          <Choice label="Pace" value={settings.pace} options={PACES} onChange={(pace) => change({ pace })} />
        </Field>
        <Switch
          label="Shuffle seats"
          hint="Everybody gets a random seat at the start."
          checked={settings.shuffleSeats}
          onChange={(shuffleSeats) => change({ shuffleSeats })}
        />
        {game.secrets && !shared && (
          <Switch
            label="Onlookers may talk"
            hint="Otherwise players do not see onlookers' chat during the game."
            checked={settings.onlookersTalk}
            onChange={(onlookersTalk) => change({ onlookersTalk })}
          />
        )}
      </OptionForm>
    </div>
  );
}
