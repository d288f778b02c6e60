import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import { Disclosure } from '../components/Disclosure.tsx';
import { DiceCheck } from '../dice-check/DiceCheck.tsx';
import { CopyLink, useSiteLink } from '../game-screen/CopyLink.tsx';
import { type Address, pathOf } from './address.ts';
import { saveMatch } from './match-files/download.ts';
import type { Replayable } from './match-files/sources.ts';
import { OpenButton } from './OpenPage.tsx';

const SHORTCUTS = ['step', 'jump', 'play'] as const;

/** The entries that a replay adds to the table's menu. */
export function ReplayTools({ match, address }: { match: Replayable; address: Address }): ReactNode {
  const { timeline, table, shared } = match;
  const [checking, setChecking] = useState(false);
  const link = useSiteLink(pathOf(address));
  return (
    <>
      <div className="replay-tools th-stack">
        <CopyLink label={t('replay.linkToThisMove')} link={link} />
        {!shared && <p className="th-hint">{t('replay.localLink')}</p>}
        <div className="th-row">
          <Button icon="die" onClick={() => setChecking(true)}>
            {t('diceCheck.checkDice')}
          </Button>
          <Button icon="download" onClick={() => saveMatch(timeline.file)}>
            {t('replay.saveMatchFile')}
          </Button>
          <OpenButton>{t('replay.openAnother')}</OpenButton>
        </div>
        {checking && (
          <DiceCheck fetchMatch={async () => timeline.file} table={table} onClose={() => setChecking(false)} />
        )}
      </div>
      <Disclosure title={t('replay.keys')}>
        <dl className="key-list">
          {SHORTCUTS.map((shortcut) => (
            <div key={shortcut}>
              <dt>{rich(`replay.keys.${shortcut}.keys`)}</dt>
              <dd>{t(`replay.keys.${shortcut}.effect`)}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </>
  );
}
