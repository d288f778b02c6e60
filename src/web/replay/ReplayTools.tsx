import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/index.ts';
import { Fold } from '../components/Fold.tsx';
import { DiceCheck } from '../dice-check/DiceCheck.tsx';
import { CopyLink, useSiteLink } from '../room/invite/Invite.tsx';
import { type Address, pathOf } from './address.ts';
import { OpenButton } from './OpenPage.tsx';
import { saveMatch } from './saving.ts';
import type { Replayable } from './sources.ts';

const KEYS = [
  ['← →', 'One move, or ten with Shift'],
  ['Home End', 'The start, the end'],
  ['Space K', 'Play and pause'],
];

/** The entries that a replay adds to the table's menu. */
export function ReplayTools({ match, address }: { match: Replayable; address: Address }): ReactNode {
  const { timeline, table, shared } = match;
  const [checking, setChecking] = useState(false);
  const link = useSiteLink(pathOf(address));
  return (
    <div className="replay-tools th-stack">
      <CopyLink label="Link to this move" link={link} />
      {!shared && <p className="th-hint">The link works in this browser only. To share the match, save its file.</p>}
      <div className="th-row">
        <Button icon="die" onClick={() => setChecking(true)}>
          Check the dice
        </Button>
        <Button icon="download" onClick={() => saveMatch(timeline.file)}>
          Save match file
        </Button>
        <OpenButton>Open another</OpenButton>
      </div>
      {checking && (
        <DiceCheck fetchMatch={async () => timeline.file} table={table} onClose={() => setChecking(false)} />
      )}
    </div>
  );
}

export function KeyList(): ReactNode {
  return (
    <Fold title="Keys">
      <dl className="key-list">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
