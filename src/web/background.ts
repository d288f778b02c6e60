// What every page does for the games on its device, whatever it shows.

import { keepHosting } from './hosted/hosting.ts';
import { keepCopies } from './offline/backups/copying.ts';

keepCopies();
keepHosting();
