import { expect, test } from 'vitest';
import { addressesOf } from './address.ts';

const ipv4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const interfaces = { lo: ipv4('127.0.0.1', true), docker0: ipv4('172.17.0.1'), wlan0: ipv4('192.168.1.20') };

test('the address for phones is the home network, not a container bridge', () => {
  expect(addressesOf({ address: '0.0.0.0', port: 8080 }, interfaces)).toEqual({
    local: 'http://localhost:8080',
    network: 'http://192.168.1.20:8080',
  });
});

test('a server on loopback has no address for phones', () => {
  expect(addressesOf({ address: '::1', port: 8080 }, interfaces)).toEqual({
    local: 'http://[::1]:8080',
    network: null,
  });
});
