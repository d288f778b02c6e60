import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { checkDice, type Finding, type LocalEvidence } from '../../client/dice-check.ts';
import { keptPledge } from '../../client/pledges.ts';
import type { MatchFile } from '../../engine/match-file.ts';
import { t } from '../../i18n/translate.ts';
import { Dialog, Icon, type IconName } from '../../kit/index.ts';
import { loadGameRules } from '../api/games.ts';
import { storageIfAllowed } from '../api/session.ts';
import { messageOf } from '../components/Toasts.tsx';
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
  const [report, setReport] = useState<Report | string | null>(null);
  const check = useEffectEvent(async (): Promise<Report> => {
    const file = await fetchMatch();
    const storage = storageIfAllowed();
    const kept = storage && table ? keptPledge(storage, table) : null;
    const findings = checkDice(await loadGameRules(file.game), file, { kept, shown });
    return { findings, commitment: file.proof?.commitment };
  });
  useEffect(() => {
    check().then(setReport, (error) => setReport(t('diceCheck.failed', { reason: messageOf(error) })));
  }, []);

  return (
    <Dialog title={t('diceCheck.checkDice')} onClose={onClose}>
      <div className="dice-check th-stack" role="status">
        {report && typeof report === 'object' ? (
          <Findings {...report} />
        ) : (
          <p>{report ?? t('diceCheck.playingMatchAgain')}</p>
        )}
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
        {findings.map(({ status, text }) => (
          <li key={text} data-status={status}>
            <Icon name={ICONS[status]} />
            <p>
              <span className="th-unseen">{t(`diceCheck.${status}.label`)} </span>
              {text}
            </p>
          </li>
        ))}
      </ul>
      {commitment && <Fingerprint commitment={commitment} />}
      <p className="th-hint">{t('diceCheck.limits')}</p>
    </>
  );
}
