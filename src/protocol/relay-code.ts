// A room that is hosted in a browser is known by its code there with a Y in front. No other code has one, so
// the code says where to look, and the two kinds cannot collide.

export const RELAY_CODE = /^Y[B-DF-HJ-NP-TV-XZ]{6}$/;

export const isRelayCode = (code: string): boolean => RELAY_CODE.test(code);
export const relayCodeOf = (codeAtHost: string): string => `Y${codeAtHost}`;
export const codeAtHost = (relayCode: string): string => relayCode.slice(1);
