import { memo, type ReactNode } from 'react';
import { useFrame } from 'turnhall/kit';
import type { Territory } from '../../data/index.ts';
import type { Treachery } from '../../types/index.ts';
import { useScreen } from '../context.ts';
import { Arrows, type Locate } from './Arrows.tsx';
import { anchorOf } from './anchors.ts';
import { Decor } from './Decor.tsx';
import { detailAt, EDGE } from './detail.ts';
import { EventAnimation } from './EventAnimation.tsx';
import { useLayout } from './layout.ts';
import { mapLabels } from './lettering.ts';
import { Markings } from './Markings.tsx';
import { Names } from './Names.tsx';
import { Pieces } from './Pieces.tsx';
import type { Picking } from './picking.ts';
import { listPieces, pieceId } from './piece-list.tsx';
import { RimMarks } from './RimMarks.tsx';
import { ORBIT } from './trips.ts';

interface LayersProps {
  scale: number;
  picking: Picking | null;
  needed: readonly Territory[];
  animated: boolean;
}

/** All that lies over the land and depends on the zoom: names, the rim's marks, arrows and pieces. */
export const Layers = memo(function Layers({ scale, picking, needed, animated }: LayersProps): ReactNode {
  const { view } = useScreen();
  const { playing } = useFrame<Treachery>();
  const listed = listPieces(view, picking?.ghosts, detailAt(scale).far);
  const circleSectors = view.players.map(({ circle }) => circle);
  const { detail, rim, placements, names } = useLayout({
    scale,
    pieces: listed,
    circleSectors,
    labels: mapLabels(),
    needed,
  });
  const pieces = listed.map((piece, index) => ({ ...piece, placement: placements[index] }));
  const locate: Locate = (kind, at) => pieces.find(({ id }) => id === pieceId(kind, at))?.placement ?? anchorOf(at);
  return (
    <Decor>
      <g pointerEvents="none">
        <Markings />
        <Arrows picking={picking} locate={locate} size={detail.pieceSize} />
        <Names names={names} size={detail.textSize} />
        <RimMarks rim={rim} size={detail.textSize} />
        {animated && <circle cy={-EDGE} r={4} fill="none" data-anchor={ORBIT} />}
        {animated && playing && (
          <EventAnimation key={playing.index} event={playing.event} ms={playing.ms} locate={locate} detail={detail} />
        )}
      </g>
      <Pieces pieces={pieces} size={detail.pieceSize} picking={picking} />
    </Decor>
  );
});
