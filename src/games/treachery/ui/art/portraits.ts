/** What a leader wears, on a 48 by 48 grid: behind the face, and over it. */
const HEADWEAR = {
  bare: { back: '', front: '' },
  cropped: { back: '', front: 'M15.5 21c-2-14 19-14 17 0l-3-6c-4 1-8 1-11 0z' },
  wild: { back: '', front: 'M15 23l-3-8 3-1v-5l4 1 3-4 3 3 5-2v4l5 1-2 4 1 6-5-6-9 1z' },
  long: { back: 'M12 37c2-8-2-28 12-28s10 20 12 28z', front: 'M15 22c0-14 18-14 18 0-4-2-7-4-9-8-2 4-5 6-9 8z' },
  knot: { back: 'M19 9a5 5 0 1 1 10 0l-5 5z', front: 'M15 23c-2-16 20-16 18 0-2-4-5-7-9-8-4 1-7 4-9 8z' },
  hood: {
    back: 'M24 4c10 4 14 16 12 32H12C10 20 14 8 24 4z',
    front: 'M15 21c1-6 4-10 9-11 5 1 8 5 9 11-5-6-13-6-18 0z',
  },
  helm: { back: 'M22 3h4l1 8h-6z', front: 'M14 29V19c0-13 20-13 20 0v10l-4-2v-8h-5v6h-2v-6h-5v8z' },
  cap: { back: '', front: 'M12 12c7-6 17-6 24 0l-3 4 1 3H14l1-3z' },
  wrap: { back: 'M30 17l7 17-7-2z', front: 'M14 20c-3-16 23-16 20 0-7-3-13-3-20 0z' },
  tiara: { back: 'M13 35c1-8-1-24 11-24s10 16 11 24z', front: 'M15 18l-1-10 6 4 4-8 4 8 6-4-1 10c-6-3-12-3-18 0z' },
};

const CHINS = {
  clean: '',
  beard: 'M16 24c2 3 4 3 8 2 4 1 6 1 8-2 0 8-4 12-8 13-4-1-8-5-8-13z',
  point: 'M21 29h6l-3 8z',
  moustache: 'M18 29c1-4 4-4 6-3 2-1 5-1 6 3-2-1-4-2-6-1-2-1-4 0-6 1z',
  mask: 'M15.5 24l8.5-1 8.5 1c0 6-4 9-8.5 10-4.5-1-8.5-4-8.5-10z',
};

const LOOKS: Record<string, [keyof typeof HEADWEAR, keyof typeof CHINS]> = {
  'thufir-hawat': ['bare', 'beard'],
  'lady-jessica': ['knot', 'clean'],
  'gurney-halleck': ['cropped', 'beard'],
  'duncan-idaho': ['wild', 'clean'],
  'dr-wellington-yueh': ['long', 'moustache'],
  'feyd-rautha': ['wild', 'clean'],
  'beast-rabban': ['bare', 'clean'],
  'piter-de-vries': ['cropped', 'point'],
  'captain-iakin-nefud': ['cap', 'clean'],
  'umman-kudu': ['helm', 'mask'],
  'hasimir-fenring': ['cropped', 'point'],
  'captain-aramsham': ['helm', 'clean'],
  caid: ['cap', 'moustache'],
  burseg: ['helm', 'beard'],
  bashar: ['cap', 'beard'],
  'staban-tuek': ['wild', 'point'],
  'master-bewt': ['bare', 'moustache'],
  'esmar-tuek': ['cropped', 'beard'],
  'soo-soo-sook': ['wrap', 'clean'],
  'guild-rep': ['bare', 'mask'],
  stilgar: ['hood', 'beard'],
  chani: ['long', 'clean'],
  otheym: ['wrap', 'mask'],
  'shadout-mapes': ['hood', 'clean'],
  jamis: ['wild', 'mask'],
  alia: ['long', 'clean'],
  'margot-lady-fenring': ['knot', 'clean'],
  'mother-ramallo': ['hood', 'clean'],
  'princess-irulan': ['tiara', 'clean'],
  'wanna-yueh': ['wrap', 'clean'],
};

/** The dark shapes of a cameo. Anyone without a look of their own is hooded and masked. */
export function portraitOf(leader: string): { back: string; front: string; chin: string } {
  const [headwear, chin] = LOOKS[leader] ?? ['hood', 'mask'];
  return { ...HEADWEAR[headwear], chin: CHINS[chin] };
}
