/** Every role is painted in these same colours, so that a glimpse from across the room tells nothing. */
export const PAINT = {
  ink: '#17121f',
  night: '#232a4d',
  cloth: '#4a4170',
  clothShade: '#342d54',
  steel: '#b9c2d0',
  steelShade: '#7c879c',
  skin: '#ecd0a8',
  skinShade: '#cfa97c',
  gold: '#e2b654',
  goldShade: '#a87c2c',
  ivory: '#f6efdc',
};
