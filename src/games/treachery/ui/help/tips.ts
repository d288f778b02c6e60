import type { GameUi } from 'turnhall/kit';
import { msg } from '../../text.ts';

export const tips: GameUi['tips'] = [
  { kind: 'pickTraitor', spot: 'mine', text: msg('tip.pickTraitor') },
  { kind: 'dialStorm', spot: 'turn', text: msg('tip.dialStorm') },
  { kind: 'bid', spot: 'decision', text: msg('tip.bid') },
  { kind: 'ship', spot: 'map', text: msg('tip.ship') },
  { kind: 'move', spot: 'storm', text: msg('tip.move') },
  { kind: 'plan', spot: 'decision', text: msg('tip.plan') },
  { kind: 'nexus', spot: 'decision', text: msg('tip.nexus') },
  { kind: 'revive', spot: 'orders', text: msg('tip.revive') },
];
