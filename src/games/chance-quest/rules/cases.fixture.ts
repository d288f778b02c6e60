export interface WorkedCase {
  name: string;
  /** The whole board: `6:B3` is three blue units on territory 6. Without it, the normal start. */
  position?: string;
  preset?: object;
  options?: object;
  dice?: number[];
  /** `B 6>5` is a move by Blue, `B 6>5x2` also states its units, and `R end` ends Red's turn. */
  play: string;
  /** Why the last action is refused. */
  refusal?: string;
  winners?: number[];
  after: string;
}

export const WORKED_CASES: WorkedCase[] = [
  { name: 'Stepping into empty land', play: 'B 6>5', after: '1:R4 5:B2 6:B1 10:N3 12:N3' },
  { name: "Blue's first turn", play: 'B 6>5, B 5>4, B end', after: '1:R4 4:B1 5:B1 6:B3 10:N3 12:N3' },
  {
    name: 'Red takes a fort at once',
    play: 'B end, R 1>15, R 15>16, R 16>17, R end',
    after: '1:R4 6:B4 10:N3 12:N3 15:R1 16:R1 17:R2',
  },
  {
    name: 'A lone unit stays put',
    play: 'B 6>5, B 5>4, B 4>3',
    refusal: 'loneUnit',
    after: '1:R4 4:B1 5:B1 6:B1 10:N3 12:N3',
  },
  {
    name: 'No jumping',
    position: '6:B5 5:B1 4:B1 1:R4',
    play: 'B 6>4',
    refusal: 'notNeighbours',
    after: '1:R4 4:B1 5:B1 6:B5',
  },
  { name: 'Out of turn', play: 'R 1>2', refusal: 'notYourTurn', after: '1:R4 6:B3 10:N3 12:N3' },
  { name: 'No splitting', play: 'B 6>5x2, B 5>4x2', refusal: 'wrongUnits', after: '1:R4 5:B2 6:B1 10:N3 12:N3' },
  {
    name: 'Marching through your own land gathers units',
    position: '6:B4 28:B1 27:B3 29:B2 1:R4',
    play: 'B 6>28, B 28>27, B 27>29',
    after: '1:R4 6:B1 27:B1 28:B1 29:B7',
  },
  {
    name: 'Dice example 1 as a battle',
    position: '6:B1 5:B1 4:B4 3:R2 1:R4',
    dice: [6, 4, 2, 3, 2],
    play: 'B 4>3',
    after: '1:R4 3:B3 4:B1 5:B1 6:B1',
  },
  {
    name: 'Dice example 2 opens a lost battle',
    position: '6:B1 5:B1 4:B4 3:R2 1:R4',
    dice: [1, 1, 1, 2, 2, 5, 5, 1],
    play: 'B 4>3',
    after: '1:R4 3:R2 4:B1 5:B1 6:B1',
  },
  {
    name: 'Dice example 3 opens a battle won by the last attacker',
    position: '6:B1 5:B1 4:B4 3:R2 1:R4',
    dice: [4, 3, 1, 4, 3, 6, 5, 5, 3, 2],
    play: 'B 4>3',
    after: '1:R4 3:B1 4:B1 5:B1 6:B1',
  },
  {
    name: 'Dice example 4, faces drawn unsorted',
    position: '6:B1 5:B1 4:B4 3:R2 1:R4',
    dice: [1, 6, 2, 2, 5, 3, 4, 3],
    play: 'B 4>3',
    after: '1:R4 3:B2 4:B1 5:B1 6:B1',
  },
  {
    name: 'A beaten attack still does damage',
    position: '6:B1 5:B1 4:B3 3:R3 1:R4',
    dice: [6, 1, 5, 4, 2, 6, 1],
    play: 'B 4>3',
    after: '1:R4 3:R2 4:B1 5:B1 6:B1',
  },
  {
    name: 'The neutral fort',
    position: '6:B1 5:B1 4:B1 7:B1 9:B6 10:N3 1:R4',
    dice: [6, 5, 1, 4, 4, 2, 2, 2, 2, 5, 1, 1, 4],
    play: 'B 9>10, B end',
    after: '1:R4 4:B1 5:B1 6:B5 7:B1 9:B1 10:B5',
  },
  {
    name: 'Cut-off land still counts',
    position: '6:B2 17:B1 18:B1 29:B3 25:B1 24:B1 23:B1 31:B1 12:N3 1:R4',
    play: 'B end',
    after: '1:R4 6:B7 12:N3 17:B2 18:B1 23:B1 24:B1 25:B1 29:B4 31:B1',
  },
  {
    name: 'A fort changes hands',
    position: '6:B1 19:B3 17:R1 16:R1 15:R1 1:R2',
    dice: [2, 6, 5],
    play: 'B 19>17, B end, R end',
    after: '1:R4 6:B4 15:R1 16:R1 17:B3 19:B1',
  },
  {
    name: 'Taking the base wins',
    position: '6:B1 2:B3 1:R1 17:R30',
    dice: [3, 4, 3],
    play: 'B 2>1',
    winners: [0],
    after: '1:B2 2:B1 6:B1 17:R30',
  },
  {
    name: 'Nothing follows the win',
    position: '6:B1 2:B3 1:R1',
    dice: [3, 4, 3],
    play: 'B 2>1, B end',
    refusal: 'matchOver',
    winners: [0],
    after: '1:B2 2:B1 6:B1',
  },
  {
    name: 'The move allowance',
    position: '6:B5 5:B1 1:R4',
    preset: { movesMade: 99 },
    play: 'B 6>5, B 5>6',
    refusal: 'noMovesLeft',
    after: '1:R4 5:B5 6:B1',
  },
  {
    name: 'The round limit',
    position: '6:B1 5:B1 1:R9',
    preset: { round: 100 },
    play: 'B end, R end',
    winners: [0],
    after: '1:R10 5:B1 6:B2',
  },
  {
    name: 'A draw at the limit',
    options: { maxRounds: 2 },
    play: 'B end, R end, B end, R end',
    winners: [],
    after: '1:R6 6:B5 10:N3 12:N3',
  },
  {
    name: 'The even start',
    options: { evenStart: true },
    play: 'B 6>28, B 28>27, B 27>29, B end',
    after: '1:R7 6:B4 10:N3 12:N3 27:B1 28:B1 29:B3',
  },
  {
    name: 'The fortified base',
    position: '6:B1 2:B2 1:R1',
    options: { fortifiedBase: true },
    dice: [5, 2, 5],
    play: 'B 2>1',
    after: '1:R1 2:B1 6:B1',
  },
  {
    name: 'The classic bot runs route 0 on its second turn',
    position: '6:B4 1:R4 15:R1 16:R1 17:R2',
    preset: { toMove: 1, round: 2 },
    play: 'R 1>15, R 15>16, R 16>17, R 17>16, R 16>15, R 15>1, R end',
    after: '1:R8 6:B4 15:R1 16:R1 17:R2',
  },
];
