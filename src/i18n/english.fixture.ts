// Run before each test file, so that every game's words read in English.
import { addCatalogue, type Catalogue } from './translate.ts';

const catalogues = import.meta.glob<Catalogue>('../**/generated/en.json', { eager: true, import: 'default' });
for (const catalogue of Object.values(catalogues)) addCatalogue('en', catalogue);
