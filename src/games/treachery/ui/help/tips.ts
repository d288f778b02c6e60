import type { GameUi } from 'turnhall/kit';

export const tips: GameUi['tips'] = [
  {
    kind: 'pickTraitor',
    spot: 'mine',
    text: 'Your spice, cards and traitors are secret. The button with your emblem shows them all, with your faction’s powers.',
  },
  {
    kind: 'dialStorm',
    spot: 'turn',
    text: 'Each turn runs through nine phases, and this shows where you are. The routine ones pass by themselves.',
  },
  {
    kind: 'bid',
    spot: 'decision',
    text: 'Cards win battles, and 2 to 4 spice is a fair price. Keep some spice to ship your forces.',
  },
  {
    kind: 'ship',
    spot: 'map',
    text: 'Pick a place on the map to land your reserves. The five walled strongholds win the game; the orange heaps are spice.',
  },
  {
    kind: 'move',
    spot: 'storm',
    text: 'Stand on spice to collect it, but mind the storm: it travels counterclockwise and kills on open sand.',
  },
  {
    kind: 'plan',
    spot: 'decision',
    text: 'Dial just enough to win: the winner loses what they dial, and the loser loses everything.',
  },
  {
    kind: 'nexus',
    spot: 'decision',
    text: 'Alliances are made and broken only now. Allies can talk in private in the chat.',
  },
  { kind: 'revive', spot: 'orders', text: 'Standing orders can take your free revivals and pass auctions for you.' },
];
