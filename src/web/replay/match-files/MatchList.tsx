import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { listOf } from '../../../i18n/phrase.ts';
import { plainText, t } from '../../../i18n/translate.ts';
import { Button, Icon } from '../../../kit/index.ts';
import { nameOfGame, useGames } from '../../api/games.ts';
import { Cover } from '../../components/GameFacts.tsx';
import { Page, Panel } from '../../components/Page.tsx';

import type { Collection } from './sources.ts';

const PAGE = 50;

/** The choice among the matches of one file. */
export function MatchList({ fileKey, name, matches }: Collection): ReactNode {
  const games = useGames() ?? [];
  const [shown, setShown] = useState(PAGE);
  return (
    <Page title={name} className="match-list">
      <h1>{name}</h1>
      <Panel title={t('replay.matchCount', { count: matches.length })}>
        <ul className="game-rows">
          {matches.slice(0, shown).map((match) =>
            'fault' in match ? (
              <li key={match.line}>
                <span className="cover" />
                <div>
                  <h3>{t('replay.badLine', { line: match.line })}</h3>
                  <p className="problem">{match.fault}</p>
                </div>
              </li>
            ) : (
              <li key={match.line}>
                <Cover game={match.file.game} />
                <div>
                  <h3>{nameOfGame(games, match.file.game)}</h3>
                  <p className="th-hint">
                    {[
                      t('replay.line', { line: match.line }),
                      plainText(listOf(match.file.names ?? [], 'unit')),
                      t('replay.moveCount', { count: match.file.actions.length }),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </div>
                <Link className="th-button is-plain" href={`/replay/file/${fileKey}/${match.line}`}>
                  <Icon name="play" /> {t('replay.replay')}
                </Link>
              </li>
            ),
          )}
        </ul>
        {shown < matches.length && <Button onClick={() => setShown(shown + PAGE)}>{t('replay.showMore')}</Button>}
      </Panel>
    </Page>
  );
}
