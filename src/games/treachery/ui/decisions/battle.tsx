import type { ReactNode } from 'react';
import { Choice, plainText } from 'turnhall/kit';
import { PLAN_ELEMENTS, type PlanElement, VOICE_KINDS, type VoiceKind } from '../../data/index.ts';
import type { AskOf, PlanValue } from '../../types/index.ts';
import { valueText } from '../../words/names.ts';
import { FactionMark } from '../art/Marks.tsx';
import { useDraft } from '../context.ts';
import { Act, Options, Panel, Pass } from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { t } from '../text.ts';

export function ChooseBattle({ ask }: { ask: AskOf<'chooseBattle'> }): ReactNode {
  const [battle, setBattle] = useDraft('battle', 0);
  const { territory, opponent } = ask.battles[battle] ?? ask.battles[0];
  const fields = ask.battles.map((other) => other.territory);
  usePickOnMap(territoryPicking(fields, [territory], 'fight', (id) => setBattle(fields.indexOf(id))));
  return (
    <Panel
      title={t('battle.whichBattleComes')}
      hint={t('battle.youAreAggressor')}
      buttons={
        <Act action={{ type: 'chooseBattle', territory, opponent }}>
          {t('battle.fightIn', { territory: t(`territory.${territory}`) })}
        </Act>
      }
    >
      <Options
        label={t('battle.battle')}
        options={[...fields.keys()]}
        value={battle}
        onChange={setBattle}
        show={(index) => (
          <>
            <FactionMark faction={ask.battles[index].opponent} />{' '}
            {t('battle.opponentIn', {
              opponent: ask.battles[index].opponent,
              territory: t(`territory.${fields[index]}`),
            })}
          </>
        )}
      />
    </Panel>
  );
}

export function Voice({ ask }: { ask: AskOf<'voice'> }): ReactNode {
  const [play, setPlay] = useDraft('play', false);
  const [kind, setKind] = useDraft<VoiceKind | undefined>('kind', undefined);
  return (
    <Panel
      title={t('battle.useVoice')}
      hint={t('battle.mustObeyIf', { opponent: ask.opponent })}
      buttons={
        <>
          <Pass>{t('battle.staySilent')}</Pass>
          <Act action={kind ? { type: 'voice', play, kind } : t('battle.pickKind')}>{t('battle.giveOrder')}</Act>
        </>
      }
    >
      <Choice
        label={t('battle.order')}
        value={play}
        options={[
          { value: false, label: t('battle.mustNotPlay') },
          { value: true, label: t('battle.mustPlay') },
        ]}
        onChange={setPlay}
      />
      <Options
        label={t('battle.kindOfCard')}
        options={VOICE_KINDS}
        value={kind}
        onChange={setKind}
        show={(id) => t(`kind.${id}.title`)}
      />
    </Panel>
  );
}

export function Prescience({ ask }: { ask: AskOf<'prescience'> }): ReactNode {
  const [element, setElement] = useDraft<PlanElement>('element', 'weapon');
  return (
    <Panel
      title={t('battle.usePrescience')}
      hint={t('battle.mustNameOne', { opponent: ask.opponent })}
      buttons={
        <>
          <Pass>{t('battle.askNothing')}</Pass>
          <Act action={{ type: 'prescience', element }}>{t('battle.askFor', { element })}</Act>
        </>
      }
    >
      <Options
        label={t('battle.partOfPlan')}
        options={PLAN_ELEMENTS}
        value={element}
        onChange={setElement}
        show={(part) => t(`element.${part}`)}
      />
    </Panel>
  );
}

export function Foretell({ ask }: { ask: AskOf<'foretell'> }): ReactNode {
  const [picked, setValue] = useDraft<PlanValue | undefined>(
    'value',
    ask.values.length === 1 ? ask.values[0] : undefined,
  );
  const value = ask.values.find((other) => other === picked);
  return (
    <Panel
      title={t('battle.nameElement', { element: ask.element })}
      hint={t('battle.atreidesForeseeThis')}
      buttons={
        <Act
          action={value === undefined ? t('battle.pickElement', { element: ask.element }) : { type: 'foretell', value }}
        >
          {t('battle.answer')}
        </Act>
      }
    >
      <Options
        label={t(`element.${ask.element}`)}
        options={ask.values}
        value={value}
        onChange={setValue}
        show={(other) => (other === null ? t('screen.none') : plainText(valueText(other)))}
      />
    </Panel>
  );
}
