// What every page does for the games on its device, whatever it shows.
import { keepCopies } from './copies/copying.ts';
import { keepHosting } from './hosted/hosting.ts';

keepCopies();
keepHosting();
