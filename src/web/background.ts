// What every page does for the games on its device, whatever it shows.

import { keepHosting } from './hosted/hosting.ts';
import { keepBackups } from './offline/backups/schedule.ts';

keepBackups();
keepHosting();
