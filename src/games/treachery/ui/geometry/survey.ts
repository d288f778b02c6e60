/** One sector of the survey grid: four lanes side by side, each of twelve rows from the pole outwards. */
export interface SectorSurvey {
  /** The territory for which each letter stands. A dot is a crag that belongs to none. */
  legend: Record<string, string>;
  /** The four lanes, counterclockwise. */
  lanes: string;
  /** Uneven lanes leave the strongholds room for their garrisons. */
  widths?: number[];
}

export const LANES = 4;
export const ROWS = 12;

export const SURVEY: readonly SectorSurvey[] = [
  {
    legend: { N: 'cielago-north', W: 'cielago-west', D: 'cielago-depression', M: 'meridian' },
    lanes: 'NNNNWWWWWMMM NNNNWWWWWMMM NNNNNDDDDMMM NNNNNDDDDMMM',
  },
  {
    legend: { N: 'cielago-north', D: 'cielago-depression', M: 'meridian', S: 'cielago-south' },
    lanes: 'NNNNNDDDDMMM NNNNNDDDDSSS NNNNNDDDDSSS NNNNNDDDDSSS',
  },
  {
    legend: { N: 'cielago-north', D: 'cielago-depression', S: 'cielago-south', E: 'cielago-east' },
    lanes: 'NNNNNDDDDSSS NNNNNDDDDSSS NNNNNEEEEEEE NNNNNEEEEEEE',
  },
  {
    legend: { H: 'harg-pass', F: 'false-wall-south', E: 'cielago-east', M: 'south-mesa' },
    lanes: 'HHHHFFFFEEEE HHHHFFFFEEEE HHHHFFFFFFMM HHHHFFFFFFMM',
  },
  {
    legend: {
      X: 'false-wall-east',
      H: 'harg-pass',
      G: 'the-minor-erg',
      F: 'false-wall-south',
      P: 'pasty-mesa',
      T: 'tueks-sietch',
      M: 'south-mesa',
    },
    lanes: 'XXHHFFFFFFMM XXHHFFFTTTMM XXGGGPPTTTMM XXGGGPPPPPMM',
    widths: [0.5, 1.55, 1.45, 0.5],
  },
  {
    legend: { X: 'false-wall-east', G: 'the-minor-erg', P: 'pasty-mesa', M: 'south-mesa' },
    lanes: 'XXGGGPPPPPMM XXGGGPPPPPMM XXGGGPPPPPMM XXGGGPPPPPMM',
  },
  {
    legend: { X: 'false-wall-east', G: 'the-minor-erg', P: 'pasty-mesa', R: 'red-chasm' },
    lanes: 'XXGGGPPPPPRR XXGGGPPPPPRR XXGGGPPPPPRR XXGGGPPPPPPP',
  },
  {
    legend: { X: 'false-wall-east', G: 'the-minor-erg', P: 'pasty-mesa', S: 'shield-wall', K: 'gara-kulon' },
    lanes: 'XXGGGPPPPPPP XXGGGPPPPKKK XXGGGSSSSKKK XXSSSSSSSKKK',
  },
  {
    legend: {
      X: 'false-wall-east',
      I: 'imperial-basin',
      S: 'shield-wall',
      H: 'hole-in-the-rock',
      R: 'rim-wall-west',
      Y: 'sihaya-ridge',
      B: 'basin',
      O: 'old-gap',
    },
    lanes: 'XXSSSSSSSYYY XXSSSHHHHYYY IIIIIHHHHBBB IIIIIRRRRROO',
    widths: [0.85, 1, 1.1, 1.05],
  },
  {
    legend: { I: 'imperial-basin', A: 'arrakeen', O: 'old-gap' },
    lanes: 'IIIIIIIAAAOO IIIIIIIAAAOO IIIIIIIAAAOO IIIIIIIIIIOO',
    widths: [1.15, 1.15, 1.15, 0.55],
  },
  {
    legend: { A: 'arsunt', I: 'imperial-basin', C: 'carthag', T: 'tsimpo', O: 'old-gap', B: 'broken-land' },
    lanes: 'AAAAIIIII.OO AAAACCCCTTOO AAAACCCCTTBB AAAACCCCTTBB',
    widths: [0.6, 1.2, 1.1, 1.1],
  },
  {
    legend: { A: 'arsunt', H: 'hagga-basin', T: 'tsimpo', P: 'plastic-basin', B: 'broken-land' },
    lanes: 'AAHHHHTTTTBB AAHHHHTTTTBB AAHHHHTTPPBB AAHHHHTTPPBB',
  },
  {
    legend: { H: 'hagga-basin', T: 'tsimpo', P: 'plastic-basin', R: 'rock-outcroppings' },
    lanes: 'HHHHHHTTPPRR HHHHHHTTPPRR HHHHHHPPPPRR HHHHHHPPPPRR',
  },
  {
    legend: { W: 'wind-pass', P: 'plastic-basin', S: 'sietch-tabr', R: 'rock-outcroppings', B: 'bight-of-the-cliff' },
    lanes: 'WWPPPPPPPPRR WWPPPPPSSSRR WWPPPPPSSSRR WWPPPPPPBBBB',
    widths: [0.5, 1.45, 1.45, 0.6],
  },
  {
    legend: { W: 'wind-pass', G: 'the-great-flat', F: 'funeral-plain', B: 'bight-of-the-cliff' },
    lanes: 'WWGGGFFFBBBB WWGGGFFFFFFF WWGGGFFFFFFF WWGGGGGGGGGG',
  },
  {
    legend: { W: 'wind-pass', G: 'the-greater-flat', F: 'false-wall-west', E: 'habbanya-erg' },
    lanes: 'WWGGGGGGGGGG WWGGGGGGGGGG WWWWFFGGEEEE WWWWFFF.EEEE',
  },
  {
    legend: {
      N: 'wind-pass-north',
      W: 'wind-pass',
      F: 'false-wall-west',
      E: 'habbanya-erg',
      H: 'habbanya-ridge-flat',
      S: 'habbanya-sietch',
    },
    lanes: 'NNWWFFFEEEHH NNWWFFFHHHHH NNWWFFFHSSSH NNWWFFFHSSSH',
    widths: [0.9, 0.6, 1.25, 1.25],
  },
  {
    legend: { N: 'wind-pass-north', C: 'cielago-west', F: 'false-wall-west', H: 'habbanya-ridge-flat' },
    lanes: 'NNCCFFFHHHHH NNCCFFFHHHHH NNCCCCCCCHHH NNCCCCCCCHHH',
  },
];
