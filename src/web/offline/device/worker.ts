import { Device } from '../../../local-host/device.ts';
import { checkForUpgrade } from '../../upgrade/watch.ts';

export const device = new Device(({ received, failed }) => {
  const worker = new Worker(new URL('../../../local-host/worker/host.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => received(data);
  worker.onerror = () => {
    // After an upgrade its file may be gone.
    checkForUpgrade();
    failed();
  };
  return { post: (asked) => worker.postMessage(asked), end: () => worker.terminate() };
});
