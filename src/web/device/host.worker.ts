// Tables run here, so that the page never holds a secret that its viewer may not see.
import { botRunner } from './bot-runner.ts';
import { DeviceHost } from './device-host.ts';
import { importRules } from './rules.ts';
import { SHELF_NAME } from './shelf.ts';

const host = new DeviceHost(
  SHELF_NAME,
  { game: importRules, think: botRunner(), report: (error, where) => console.error(error, where) },
  (batch) => postMessage(batch),
);

addEventListener('message', ({ data }) => host.receive(data));
