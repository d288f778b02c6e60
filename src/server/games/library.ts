import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Game } from '../../engine/game.ts';
import { refusal } from '../../engine/refused.ts';
import { LANGUAGES, SOURCE_LANGUAGE } from '../../i18n/languages.ts';
import { addCatalogue } from '../../i18n/translate.ts';
import type { GameManifest } from '../../protocol/manifest.ts';

export interface LibraryEntry {
  manifest: GameManifest;
  /** The manifest in each language. */
  translations?: Record<string, GameManifest>;
  /** Holds its built files. */
  folder: string;
  load(): Promise<Game>;
}

export async function importRules(folder: string): Promise<Game> {
  const module: { default: Game } = await import(pathToFileURL(join(folder, 'rules.js')).href);
  return module.default;
}

export async function loadCatalogues(folder: string): Promise<void> {
  for (const language of LANGUAGES)
    addCatalogue(language, JSON.parse(await readFile(join(folder, 'locales', `${language}.json`), 'utf8')));
}

/** The games that a site has. Each is loaded when it is first asked for. */
export class Library {
  private readonly games = new Map<string, Promise<Game>>();

  constructor(readonly entries: readonly LibraryEntry[]) {}

  /** Each folder holds one built game. */
  static async read(folders: readonly string[]): Promise<Library> {
    const entries = folders.map(async (folder): Promise<LibraryEntry> => {
      const translations = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
      const load = (): Promise<Game> => loadCatalogues(folder).then(() => importRules(folder));
      return { manifest: translations[SOURCE_LANGUAGE], translations, folder, load };
    });
    return new Library(await Promise.all(entries));
  }

  get manifests(): GameManifest[] {
    return this.entries.map(({ manifest }) => manifest);
  }

  manifestsIn(language: string): GameManifest[] {
    return this.entries.map(({ manifest, translations }) => translations?.[language] ?? manifest);
  }

  get ids(): string[] {
    return this.entries.map(({ manifest }) => manifest.id);
  }

  entry(id: string): LibraryEntry {
    const entry = this.entries.find(({ manifest }) => manifest.id === id);
    if (entry) return entry;
    throw refusal(400, 'noSuchGame.onServer', { id: id.slice(0, 40), games: this.ids.join(', ') });
  }

  async game(id: string): Promise<Game> {
    const game = this.games.get(id) ?? this.entry(id).load();
    this.games.set(id, game);
    return game;
  }
}

export async function foldersIn(parent: string): Promise<string[]> {
  const found = await readdir(parent, { withFileTypes: true });
  return found.flatMap((entry) => (entry.isDirectory() ? [join(parent, entry.name)] : [])).sort();
}
