import { type ReactNode, useEffect, useState } from 'react';
import { Answers, Sheet, TableLayout, useMusic } from 'turnhall/kit';
import { advantageText } from '../words/names.ts';
import { type Props, playerOf, ScreenContext, stepNumber, useScreen } from './context.ts';
import { Act, Warning } from './controls.tsx';
import { Decision } from './decisions/Decision.tsx';
import { SittingOut } from './decisions/spending.tsx';
import { DealCard } from './dialogs/Deals.tsx';
import { Toolbar } from './dialogs/Toolbar.tsx';
import { Story } from './ending/Story.tsx';
import { OpenShields } from './info/OpenShields.tsx';
import { Players } from './info/Players.tsx';
import { Shield } from './info/Shield.tsx';
import { PickingProvider } from './map/picking.ts';
import { SAND } from './material.ts';
import { Board } from './scenes/Board.tsx';
import { DESERT_TUNE } from './scenes/music.ts';
import { Outcome } from './scenes/Outcome.tsx';
import { Scene } from './scenes/Scene.tsx';
import { Strongholds } from './scenes/Strongholds.tsx';
import { t } from './text.ts';

const NIGHT_SKY = 'radial-gradient(at 40% 45%, #5a3a30, #2c1d22 70%)';

function Actions(): ReactNode {
  const { view, choices, result } = useScreen();
  if (result) return null;
  const offer = view.deals.find(({ to, accepted }) => to === view.me && !accepted);
  return (
    <>
      <Scene />
      {view.blocks.map((block) => (
        <Warning key={block}>{t('screen.karama', { effect: advantageText(block) })}</Warning>
      ))}
      {choices?.ask && <Decision key={`${stepNumber(view)} ${choices.ask.kind}`} ask={choices.ask} />}
      <SittingOut />
      {choices?.free.unlock && (
        <Answers>
          <Act tone="plain" action={{ type: 'unlock' }}>
            {t('screen.changeMyPlan')}
          </Act>
        </Answers>
      )}
      {offer && (
        <Sheet key={offer.id}>
          <DealCard deal={offer} />
        </Sheet>
      )}
      <Strongholds />
    </>
  );
}

export function Screen(props: Props): ReactNode {
  const [drafts] = useState(() => new Map<string, unknown>());

  useMusic(props.result ? null : DESERT_TUNE);
  useEffect(() => {
    if (props.result) drafts.clear();
  }, [props.result, drafts]);
  const me = playerOf(props.view, props.view.me);
  const ask = props.choices?.ask;
  return (
    <ScreenContext value={{ ...props, drafts }}>
      <PickingProvider>
        <TableLayout
          className="treachery"
          dock="beside"
          urgent={ask ? 'playable' in ask && ask.playable : false}
          backdrop={NIGHT_SKY}
          material={SAND}
          story={<Story view={props.view} events={props.events} />}
          board={<Board />}
          players={<Players />}
          mine={
            <>
              {!props.result && (me ? <Shield player={me} /> : <OpenShields />)}
              <Toolbar key={props.seat} />
            </>
          }
          actions={<Actions key={props.seat} />}
        />
        <Outcome key={props.seat} />
      </PickingProvider>
    </ScreenContext>
  );
}
