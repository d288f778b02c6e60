import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Choice, Field, Switch } from '../../../kit/index.ts';
import type { Pace } from '../../../protocol/settings.ts';
import { Panel } from '../../components/Page.tsx';
import { ClockField, clockAndRatingText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { More, OptionForm, OptionList } from './OptionForm.tsx';
import { useTableSettings } from './use-table-settings.ts';

const PACES: Pace[] = ['relaxed', 'normal', 'quick'];

/** The owner changes these, and everybody else reads them. */
export function TableSettings(): ReactNode {
  const { scene, game, isOwner } = useRoom();
  const [settings, change] = useTableSettings();
  if (!isOwner)
    return (
      <Panel title={t('setup.options')}>
        <OptionList game={game} chosen={settings.options} />
        <p className="th-hint">{clockAndRatingText(settings, scene.table.rated)}</p>
      </Panel>
    );
  return (
    <>
      {Object.keys(game.options).length > 0 && (
        <Panel title={t('setup.options')} className="fields">
          <OptionForm game={game} chosen={settings.options} onChange={(options) => change({ options })} />
        </Panel>
      )}
      <GeneralSettings />
    </>
  );
}

/** What is the same for every game. */
function GeneralSettings(): ReactNode {
  const { scene, game, send, shared } = useRoom();
  const [settings, change] = useTableSettings();
  const paces = PACES.map((value) => ({ value, label: t(`setup.pace.${value}`) }));
  const { canBeRated } = scene.table;
  const rated = canBeRated && settings.rated;
  return (
    <Panel title={t('screen.thisTable')} className="fields">
      {!shared && <ClockField clock={settings.clock} rated={rated} onChange={(clock) => change({ clock, rated })} />}
      {canBeRated && (
        <Switch
          label={t('setup.rated')}
          hint={t('setup.ratedHint')}
          checked={rated}
          onChange={(rated) => change({ rated })}
        />
      )}
      {scene.room.host === 'server' && (
        <Switch
          label={t('setup.showInLobby')}
          hint={t('setup.listedHint')}
          checked={scene.room.listed}
          onChange={(listed) => send({ type: 'list', listed })}
        />
      )}
      <More title={t('setup.moreOptions')}>
        <Field label={t('setup.pace')} hint={t('setup.paceHint')}>
          <Choice label={t('setup.pace')} value={settings.pace} options={paces} onChange={(pace) => change({ pace })} />
        </Field>
        <Switch
          label={t('setup.shuffleSeats')}
          hint={t('setup.shuffleHint')}
          checked={settings.shuffleSeats}
          onChange={(shuffleSeats) => change({ shuffleSeats })}
        />
        <Switch
          label={t('setup.hints')}
          hint={t('setup.hintsHint')}
          checked={settings.hints}
          onChange={(hints) => change({ hints })}
        />
        {game.secrets && !shared && (
          <Switch
            label={t('setup.onlookersMayTalk')}
            hint={t('setup.onlookersHint')}
            checked={settings.onlookersTalk}
            onChange={(onlookersTalk) => change({ onlookersTalk })}
          />
        )}
      </More>
    </Panel>
  );
}
