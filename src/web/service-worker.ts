/// <reference lib="webworker" />
// The site's one service worker. Each of its jobs is a module, which is handed the worker's scope.

import { showTurnNotices } from './notifications/push-worker.ts';
import { type BuiltFile, keepOfflineCopy } from './offline/offline-cache.ts';

/** The build writes its list of files in place of `__WB_MANIFEST`, so every new build is a new worker. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: BuiltFile[] };

const files = self.__WB_MANIFEST;
keepOfflineCopy(self, files);
showTurnNotices(self, files);
