import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { socketTransport } from './socket-transport.ts';

test('a line is probed only after a silence', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  let arrived = () => {};
  const transport = socketTransport(`ws://127.0.0.1:${server.address().port}`, WebSocket);
  const line = transport({ opened() {}, lost() {}, received: () => arrived() });
  onTestFinished(() => {
    line.close();
    server.close();
  });
  const [socket] = await once(server, 'connection');
  const nextFromClient = async () => JSON.parse((await once(socket, 'message'))[0]);

  for (let beat = 0; beat < 3; beat++) {
    await new Promise((resolve) => {
      arrived = resolve;
      socket.send('{}');
    });
    vi.advanceTimersToNextTimer();
    line.send({ beat });
    expect(await nextFromClient()).toEqual({ beat });
  }
  vi.advanceTimersToNextTimer();
  expect(await nextFromClient()).toEqual({ type: 'ping' });
});
