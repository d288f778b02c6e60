/** The letters that pass for each Latin one: from Unicode's confusables.txt (UTS #39), with the small capitals. */
const LOOK_ALIKES = {
  a: 'ᴀɑαаΑАᎪᗅꓮ',
  b: 'ʙвьƄЬᏏᑲᖯꞴΒВᏴᗷꓐɓᑳƃƂБƀҍҌѣѢ',
  c: 'ᴄⲥсꮯⲤСᏟꓚȼҫҪ',
  d: 'ᴅԁᏧᑯꓒᎠᗞᗪꓓɗɖƌđĐÐƉ',
  e: 'ᴇꬲеҽΕЕⴹᎬꓰɇɆҿ',
  f: 'ꜰꬵꞙẝքꞘϜᖴꓝƒƑᵮ',
  g: 'ɢɡᶃƍցԌᏀᏳꓖɠǥǤ',
  h: 'ʜнһհᏂΗⲎНᎻᕼꓧɦꚕᏲⱧҢħћĦӉӇ',
  j: 'ᴊϳјꞲͿЈᎫᒍꓙɉɈ',
  k: 'ᴋкκΚⲔКᏦᛕꓗƙⱩҚꝀҞ',
  l: 'i1|ʟıɪɩιіꙇӏꭵᎥɨᵻᵼƖǀΙⲒІӀⵏᛁꓲⳐᏞᒪꓡłŁɭƗƚɫ',
  m: 'ᴍмΜϺⲘМᎷᗰᛖꓟӍɱᵯ',
  n: 'ɴոռΝⲚꓠɳƞηƝᵰ',
  o: '0०੦૦௦౦೦൦๐໐၀ᴏᴑꬽοσⲟоჿօഠဝ০୦ΟⲞОՕⵔዐଠꓳøꬾØⵁɵꝋөѳꮎꮻƟꝊθΘӨѲⴱᎾᏫꭴတ',
  p: 'ᴘρⲣрΡⲢРᏢᑭꓑƥᵽ',
  q: 'ԛգզⵕʠ',
  r: 'ʀꭇꭈᴦⲅгꮁƦᎡᏒᖇꓣɽɼɍғᵲ',
  s: 'ꜱƽѕꮪЅՏᏕᏚꓢʂᵴ',
  t: 'ᴛтΤⲦТᎢꓔƭȾƮҬŧŦᵵ',
  u: 'ꞟᴜꭎꭒʋυսՍሀᑌꓴᵾꮜɄᏌ',
  v: 'ᴠνѵꮩѴⴸᏙᐯꛟꓦ',
  w: 'ɯᴡѡԝաꮃԜᎳᏔꓪѽꝡ',
  x: 'хᕁᕽꞳΧⲬХⵝᚷꓫҲ',
  y: 'ɣᶌʏỿꭚγуүყΥⲨУҮᎩᎽꓬƴɏұɎҰ',
  z: 'ᴢꮓΖᏃꓜʐƶƵȥȤᵶ',
};

const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((other) => [other, latin] as const)),
);

/** What leaves no mark: spaces, formatting characters, and the blanks of Braille and music. */
export const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\u{1d159}]/gu;

const inLatin = (text: string): string => Array.from(text, (letter) => LATIN.get(letter) ?? letter).join('');

/** The same for names that differ only in case, spacing or look-alike letters. Accents count. */
export function lookOf(name: string): string {
  // Twice, because a letter may pass for a Latin one in only one of its cases.
  const latin = inLatin(inLatin(name.normalize('NFKD').replace(UNSEEN, '')).toLowerCase());
  return latin.replaceAll('rn', 'm').replaceAll('vv', 'w');
}

/** As `lookOf`, and blind to accents and punctuation too. */
export function roughLookOf(name: string): string {
  return lookOf(lookOf(name).replace(/[\u0300-\u036f\p{P}]/gu, ''));
}
