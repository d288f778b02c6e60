// Rooms run here, where a tab in the background keeps its timers and the page is sent only its viewers' pictures.
import { socketTransport } from '../../client/socket-transport.ts';
import { DATABASE_NAME } from '../store/indexed-db-store.ts';
import { botRunner } from './bot-runner.ts';
import { DeviceHost } from './device-host.ts';
import { importRules } from './rules.ts';

const host = new DeviceHost(
  DATABASE_NAME,
  {
    connectRelay: (code) => socketTransport(`${location.origin.replace(/^http/, 'ws')}/api/relays/${code}/host`),
    game: importRules,
    think: botRunner(),
    report: (error, where) => console.error(error, where),
  },
  (batch) => postMessage(batch),
);

addEventListener('message', ({ data }) => host.receive(data));
