// Loaded into a server's process with --import. It answers each message from the driver with a reading.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

export interface Reading {
  cpuMicros: number;
  bytesSent: number;
  rss: number;
  heap: number;
  peakRss: number;
}

const sockets = new Set<Socket>();
let bytesOfClosed = 0;
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => {
    bytesOfClosed += socket.bytesWritten;
    sockets.delete(socket);
  });
});

process.on('message', (request) => {
  if (request === 'quit') process.exit();
  if (request === 'collect') for (let round = 0; round < 3; round++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  let bytesSent = bytesOfClosed;
  for (const socket of sockets) bytesSent += socket.bytesWritten;
  const peakRss = process.resourceUsage().maxRSS * 1024;
  process.send?.({ cpuMicros: user + system, bytesSent, rss, heap: heapUsed, peakRss } satisfies Reading);
});
process.on('disconnect', () => process.exit());
