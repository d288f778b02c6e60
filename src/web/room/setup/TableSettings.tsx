import type { ReactNode } from 'react';
import { Choice, Field, Switch } from '../../../kit/index.ts';
import type { Pace } from '../../../protocol/settings.ts';
import { Panel } from '../../components/Page.tsx';
import { ClockField, termsText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { useConfiguring } from './configuring.ts';
import { More, OptionForm, OptionList } from './OptionForm.tsx';

const PACES: { value: Pace; label: string }[] = [
  { value: 'relaxed', label: 'Relaxed' },
  { value: 'normal', label: 'Normal' },
  { value: 'quick', label: 'Quick' },
];

/** The owner changes these, and everybody else reads them. */
export function TableSettings(): ReactNode {
  const { scene, game, isOwner } = useRoom();
  const [settings, change] = useConfiguring();
  if (!isOwner)
    return (
      <Panel title="Options">
        <OptionList game={game} chosen={settings.options} />
        <p className="th-hint">{termsText(settings, scene.table.rated)}</p>
      </Panel>
    );
  return (
    <>
      {Object.keys(game.options).length > 0 && (
        <Panel title="Options" className="fields">
          <OptionForm game={game} chosen={settings.options} onChange={(options) => change({ options })} />
        </Panel>
      )}
      <Terms />
    </>
  );
}

/** What is the same for every game. */
function Terms(): ReactNode {
  const { scene, game, send, shared } = useRoom();
  const [settings, change] = useConfiguring();
  const { canBeRated } = scene.table;
  const rated = canBeRated && settings.rated;
  return (
    <Panel title="This table" className="fields">
      {!shared && <ClockField clock={settings.clock} rated={rated} onChange={(clock) => change({ clock, rated })} />}
      {canBeRated && (
        <Switch
          label="Rated"
          hint="Counts for the leaderboard. It needs a clock, no bots, and every player’s agreement."
          checked={rated}
          onChange={(rated) => change({ rated })}
        />
      )}
      {scene.room.host === 'server' && (
        <Switch
          label="Show in the lobby"
          hint="Otherwise only the link and the code lead here."
          checked={scene.room.listed}
          onChange={(listed) => send({ type: 'list', listed })}
        />
      )}
      <More title="More options">
        <Field label="Pace" hint="How long bots think, and how long play pauses for reactions.">
          <Choice label="Pace" value={settings.pace} options={PACES} onChange={(pace) => change({ pace })} />
        </Field>
        <Switch
          label="Shuffle seats"
          hint="Everybody gets a random seat at the start."
          checked={settings.shuffleSeats}
          onChange={(shuffleSeats) => change({ shuffleSeats })}
        />
        <Switch
          label="Hints"
          hint="Players may ask a bot what it would do, unless the game is rated."
          checked={settings.hints}
          onChange={(hints) => change({ hints })}
        />
        {game.secrets && !shared && (
          <Switch
            label="Onlookers may talk"
            hint="Otherwise players do not see onlookers' chat during the game."
            checked={settings.onlookersTalk}
            onChange={(onlookersTalk) => change({ onlookersTalk })}
          />
        )}
      </More>
    </Panel>
  );
}
