import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { checkDice, type Finding, type LocalEvidence, pledgeForFile } from '../../client/dice-check.ts';
import { keptPledge } from '../../client/pledges.ts';
import type { MatchFile } from '../../engine/match-file.ts';
import { plainText, t } from '../../i18n/translate.ts';
import { Dialog, Icon, type IconName } from '../../kit/index.ts';
import { loadGameRules } from '../api/games.ts';
import { localQuery, OPTIONAL } from '../api/query.ts';
import { messageOf } from '../components/Toasts.tsx';
import { storageIfAllowed } from '../lib/storage.ts';
import { Fingerprint } from './Commitment.tsx';
import './dice.css';

const ICONS: Record<Finding['status'], IconName> = { holds: 'check', open: 'minus', fails: 'close' };

interface DiceCheckProps {
  fetchMatch(): Promise<MatchFile>;
  /** The table for which this browser may have kept a pledge. */
  table?: string;
  shown?: LocalEvidence['shown'];
  onClose(): void;
}

interface Report {
  findings: Finding[];
  commitment?: string;
}

/** Plays a finished match again in this browser, and says what that proves. */
export function DiceCheck({ fetchMatch, table, shown, onClose }: DiceCheckProps): ReactNode {
  const check = async (): Promise<Report> => {
    const file = await fetchMatch();
    const storage = storageIfAllowed();
    const kept = storage
      ? table
        ? keptPledge(storage, table)
        : pledgeForFile(storage, Object.keys(storage), file)
      : null;
    const findings = checkDice(await loadGameRules(file.game), file, { kept, shown });
    return { findings, commitment: file.proof?.commitment };
  };
  const { data: report, error } = useQuery({ ...localQuery(['diceCheck', useId()], check), ...OPTIONAL });
  const status = error ? t('diceCheck.failed', { reason: messageOf(error) }) : t('diceCheck.playingMatchAgain');

  return (
    <Dialog title={t('diceCheck.checkDice')} onClose={onClose}>
      <div className="dice-check th-stack" role="status">
        {report ? <Findings {...report} /> : <p>{status}</p>}
      </div>
    </Dialog>
  );
}

function Findings({ findings, commitment }: Report): ReactNode {
  const worst = (['fails', 'open'] as const).find((status) => findings.some((one) => one.status === status)) ?? 'holds';
  return (
    <>
      <h3 data-status={worst}>
        <Icon name="die" /> {t(`diceCheck.${worst}.verdict`)}
      </h3>
      <ul>
        {findings.map(({ status, phrase }) => (
          <li key={plainText(phrase)} data-status={status}>
            <Icon name={ICONS[status]} />
            <p>
              <span className="th-unseen">{t(`diceCheck.${status}.label`)} </span>
              {plainText(phrase)}
            </p>
          </li>
        ))}
      </ul>
      {commitment && <Fingerprint commitment={commitment} />}
      <p className="th-hint">{t('diceCheck.limits')}</p>
    </>
  );
}
