// Imported for its effect by programs outside a page, whose refusals then read in English.
import english from './generated/en.json' with { type: 'json' };
import { SOURCE_LANGUAGE } from './languages.ts';
import { addCatalogue, type Catalogue } from './translate.ts';

addCatalogue(SOURCE_LANGUAGE, english as Catalogue);
