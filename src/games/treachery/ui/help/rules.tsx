import type { ReactNode } from 'react';
import type { GameUi } from 'turnhall/kit';
import { CardGlossary } from './CardGlossary.tsx';
import { AllFactionSheets } from './FactionSheet.tsx';

function section(title: string, kinds: string[], ...paragraphs: string[]): GameUi['rules'][number] {
  return { title, kinds, Body: (): ReactNode => paragraphs.map((text) => <p key={text}>{text}</p>) };
}

export const rules: GameUi['rules'] = [
  section(
    'Winning',
    [],
    'Be alone in 3 of the 5 strongholds at the end of a turn. Two allies need 4 between them and win together. With two players, you need 4.',
    'If the last turn ends without that, the Fremen win if they have kept the sietches clear; otherwise the Guild wins. With no Guild the Fremen win, and with neither, the side with the most strongholds.',
    'The Bene Gesserit steal a win by strongholds if they predicted both the faction and the turn.',
  ),
  section(
    'Setting up',
    ['pickFaction', 'predict', 'pickTraitor', 'placeForces'],
    'Each faction has 20 forces, 5 leaders, some spice and its own powers. Your spice, cards and traitors are secret.',
    'You are dealt four leaders and keep one as your traitor; the Harkonnen keep all four. If that leader ever fights against you, you may win the battle outright. Keeping a leader of your own only makes that leader safe.',
  ),
  section(
    'Storm',
    ['dialStorm', 'stormLosses'],
    'The storm travels counterclockwise through the 18 sectors. Two players secretly dial 1 to 3 each, and it moves by the sum. On the first turn they dial 0 to 20 to place it.',
    'It destroys spice and forces on the sand of every sector it enters. Rock, strongholds, the Imperial Basin and the Polar Sink give shelter. Nothing ships or moves into, out of or through the storm.',
    'The faction whose mark on the rim the storm will reach next plays first, and the others follow counterclockwise.',
  ),
  section(
    'Spice blow and Nexus',
    ['nexus', 'ride', 'placeWorm', 'spareAlly'],
    'A spice card puts spice on the map, unless the place is in the storm. From the second turn a worm may come first: it eats the spice and all forces but the Fremen’s in the territory of the last blow.',
    'A worm brings a Nexus, the only time to make or leave an alliance. Two factions become allies when each has offered it to the other. Then the Fremen may ride the worm anywhere.',
    'Allies win together, never fight, and may pay for each other’s cards and shipments. They must keep apart, except in the Polar Sink: whoever moves later and still shares a territory loses the forces there.',
  ),
  section('Charity', ['charity'], 'A faction with 0 or 1 spice may claim enough to hold 2. Everyone sees the claim.'),
  section(
    'Bidding',
    ['bid'],
    'One face-down treachery card is auctioned for each faction with room in its hand. A hand holds 4 cards; the Harkonnen’s holds 8. Only the Atreides see what is for sale.',
    'In turn, raise or pass; after passing you may still raise later. The buyer pays the Emperor. If nobody bids on a card, the auction ends for this turn.',
  ),
  section(
    'Revival',
    ['revive'],
    'Bring up to 3 forces from the tanks to your reserves. Some are free, depending on your faction; the others cost 2 spice each.',
    'Once all five of your leaders have died, you may revive one a turn for its strength in spice. A leader who dies again waits until the others have died as often.',
  ),
  section(
    'Shipment and movement',
    ['ship', 'move', 'accompany'],
    'In storm order, each faction may ship once and then move once. Shipping brings reserves to one place: 1 spice a force into a stronghold, 2 anywhere else, paid to the Guild.',
    'A move takes forces from one territory to a neighbouring one. The Fremen move 2 territories. Anyone with forces in Arrakeen or Carthag has ornithopters and moves 3, except with advisors.',
    'A stronghold that two other factions occupy is closed to you. Many territories span several sectors: the sector you stand in decides whether the storm strikes you and whether you collect the spice.',
  ),
  section(
    'Battle',
    ['chooseBattle', 'voice', 'prescience', 'foretell', 'plan', 'callTraitor', 'settle'],
    'Rivals in one territory must fight, except in the Polar Sink or where the storm parts them. The one earlier in storm order is the aggressor and wins ties.',
    'Each side seals a plan: a number of forces, a leader, and perhaps a weapon and a defense. Before that, the Bene Gesserit may use the Voice and the Atreides their Prescience.',
    'A weapon kills the opposing leader unless the matching defense was played. Your total is your dial plus your leader, if the leader lives. The loser loses every force in the territory and all cards played. The winner loses the forces dialled, may keep the cards, and is paid the strength of each dead leader.',
    'If the opposing leader is your traitor, you may call it: you win and lose nothing. If both sides call, both lose everything. A Lasgun and a Shield in one battle destroy everything in the territory.',
    'A leader who has fought cannot fight in another territory that turn.',
  ),
  section(
    'Collection and Mentat pause',
    [],
    'Each force collects 2 spice from the very place where it stands, or 3 if its faction alone holds Arrakeen or Carthag. Then bribes reach their owners, and the strongholds are counted.',
  ),
  section(
    'Pauses, bribes and deals',
    ['pause'],
    'Play pauses for a moment before things happen, so that anyone can use a card. A pause passes by itself; hold it open if you want to think. Standing orders answer routine questions for you, and nobody else sees them.',
    'At any time you may pay a bribe to anyone but your ally. It can be spent from the end of the turn. A deal is a public offer: the table enforces its payment, a promise to stay out of a territory and a promise to share foresight. Anything in free text rests on honour.',
  ),
  { title: 'The cards', kinds: ['weatherControl', 'familyAtomics', 'answer', 'cancelKarama'], Body: CardGlossary },
  { title: 'The factions', Body: AllFactionSheets },
  section(
    'The advanced game',
    ['placeAdvisor', 'declare', 'intrusion', 'guildTurn', 'capture', 'captive', 'giveBack'],
    'There are two spice blows a turn. Holding Arrakeen or Carthag pays 2 spice a turn, and Tuek’s Sietch 1.',
    'In battle a force counts in full only if you support it with 1 spice; otherwise it counts half. Both sides pay their support. Sardaukar and Fedaykin count double, and only one can be revived a turn.',
    'Bene Gesserit advisors do not fight, collect or hold anything. They become fighters when left alone, or when declared before shipping; fighters may become advisors when a rival arrives.',
    'Each faction gains further powers, listed on its sheet.',
  ),
];
