// npm runs this before it packs the checkout, which an install from a git URL does too. It also runs it in an installed
// copy that a game's package.json links to, where there is nothing to build.
import { existsSync } from 'node:fs';

if (existsSync('src')) (await import('./setup.js')).buildIfStale();
