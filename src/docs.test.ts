import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { RATES } from './server/http/rates.ts';

const docs = readdirSync('docs', { recursive: true }).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));
const textOf = (page) => readFileSync(page, 'utf8');
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', 'CONTRIBUTING.md', ...docs])('every link and source path in %s leads somewhere', (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const paths = [...textOf(page).matchAll(/\b(?:src|bench|e2e|scripts)\/[\w./-]*(?:\.tsx?|\/)(?=[`\s])/g)].filter(
    ([path]) => !existsSync(path),
  );
  expect([...links, ...paths].map(([text]) => text)).toEqual([]);
});

test('the README lists every page of the docs', () => {
  expect(docs.filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

test("the operator is told every rate but the relay's, which have their own page", () => {
  const { greetingsOfAddress: _greetings, relayedOfHost: _host, relayedToGuest: _guest, ...own } = RATES;
  const rates = Object.values(own).map(({ count, what }) => `${count.toLocaleString('en')} ${what}`);
  expect(rates.filter((rate) => !textOf('docs/operations.md').includes(rate))).toEqual([]);
});
