// Where a request comes from, and how it travelled.
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** Tailscale and its like hand out addresses from the carriers' range. */
const PRIVATE_RANGES = ['loopback', 'private', 'linkLocal', 'uniqueLocal', 'carrierGradeNat'];

function parsed(address: string): ipaddr.IPv4 | ipaddr.IPv6 | null {
  // Some proxies forward the port too.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null;
}

/** What an address is counted as. One IPv6 subscriber has a whole /64 to choose from. Other text is left alone. */
export function networkOf(address: string): string {
  const ip = address.includes(':') ? parsed(address) : null;
  if (ip instanceof ipaddr.IPv6) return `${ip.parts.slice(0, 4).join('.')}/64`;
  return ip?.toString() ?? address;
}

/** A proxy may hide the protocol, but a browser names its page's origin. */
export const isHttps = ({ protocol, headers }: FastifyRequest): boolean =>
  protocol === 'https' || !!headers.origin?.startsWith('https://');

/** Whether a request has crossed the internet unencrypted. */
export function isPlainAndPublic(request: FastifyRequest): boolean {
  if (isHttps(request) || PRIVATE_RANGES.includes(parsed(request.ip)?.range() ?? '')) return false;
  // With IPv6 the devices of one home have public addresses, in the same network as the server's.
  return networkOf(request.ip) !== networkOf(request.socket.localAddress ?? '');
}
