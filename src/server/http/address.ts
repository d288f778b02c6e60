import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;
const HOME_RANGE = /^(192\.168\.|10\.|172\.(1[6-9]|2\d|3[01])\.)/;

export interface Addresses {
  local: string;
  /** Where other devices can reach the server, if they can. */
  network: string | null;
}

const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Addresses {
  if (address !== '0.0.0.0' && address !== '::') {
    const url = urlOf(address, port);
    return { local: url, network: address.startsWith('127.') || address === '::1' ? null : url };
  }
  // A container bridge or a VPN has an address too, but not one that a phone on the same Wi-Fi can reach.
  const [best] = Object.entries(interfaces)
    .flatMap(([name, found = []]) =>
      found
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          rank: (VIRTUAL_INTERFACE.test(name) ? 2 : 0) + (HOME_RANGE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.rank - b.rank);
  return { local: urlOf('localhost', port), network: best ? urlOf(best.address, port) : null };
}
