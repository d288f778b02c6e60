import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Switch } from '../../../kit/index.ts';
import { PaceField } from '../../components/PaceField.tsx';
import { Panel } from '../../components/Page.tsx';
import { Commitment } from '../../dice-check/Commitment.tsx';
import { ClockField, clockAndRatingText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { Bundles, More, OptionFields, OptionList } from './OptionForm.tsx';
import { changedOptions, mainOptionsOf, variantOf } from './options.ts';
import { useTableSettings } from './use-table-settings.ts';
import { Variants } from './Variants.tsx';

/** The owner changes these, and everybody else reads them. */
export function TableSettings(): ReactNode {
  return (
    <Panel title={t('setup.options')} className="fields">
      {useRoom().isOwner ? <SettingsForm /> : <SettingsList />}
    </Panel>
  );
}

function SettingsList(): ReactNode {
  const { scene, game } = useRoom();
  const { settings, rated } = scene.table;
  return (
    <>
      <p className="th-hint">{clockAndRatingText(settings, rated)}</p>
      <OptionList game={game} chosen={settings.options}>
        <FairDice />
      </OptionList>
    </>
  );
}

function SettingsForm(): ReactNode {
  const { scene, game, send, shared } = useRoom();
  const [settings, change] = useTableSettings();
  const form = { game, chosen: settings.options, onChange: (options: Record<string, unknown>) => change({ options }) };
  const main = mainOptionsOf(game);
  const rare = Object.keys(game.options).filter((key) => !main.includes(key));
  const changedOutOfSight = variantOf(game, form.chosen)
    ? 0
    : changedOptions(game.options, form.chosen).filter((key) => rare.includes(key)).length;
  const { canBeRated } = scene.table;
  const rated = canBeRated && settings.rated;
  return (
    <>
      <Variants {...form} />
      <OptionFields {...form} keys={main} />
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
      <More mark={changedOutOfSight > 0 && t('setup.changedCount', { count: changedOutOfSight })}>
        <Bundles {...form} />
        <OptionFields {...form} keys={rare} />
        <h3>{t('screen.thisTable')}</h3>
        <PaceField pace={settings.pace} onChange={(pace) => change({ pace })} />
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
        <FairDice />
      </More>
    </>
  );
}

function FairDice(): ReactNode {
  return (
    <section className="fields" aria-label={t('table.fairDice')}>
      <h3>{t('table.fairDice')}</h3>
      <Commitment table={useRoom().scene.table} />
    </section>
  );
}
