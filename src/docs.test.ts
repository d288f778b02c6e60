import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { RATES, tooFast } from './server/http/rates.ts';

const docs = readdirSync('docs', { recursive: true }).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));
const textOf = (page) => readFileSync(page, 'utf8');
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', 'released/README.md', ...docs])(
  'every link and source path in %s leads somewhere',
  (page) => {
    const links = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    const paths = [...textOf(page).matchAll(/\b(?:src|bench|e2e|scripts)\/[\w./-]*(?:\.tsx?|\/)(?=[`\s])/g)].filter(
      ([path]) => !existsSync(path),
    );
    expect([...links, ...paths].map(([text]) => text)).toEqual([]);
  },
);

test('the README lists every page of the docs', () => {
  expect(docs.filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

test("the operator is told every rate but the relay's, which have a table of their own", () => {
  const { greetingsOfAddress: _greetings, relayedOfHost: _host, relayedToGuest: _guest, ...own } = RATES;
  const rates = Object.values(own).map(
    (rate) => `${rate.count.toLocaleString('en')} ${tooFast(rate).message.match(/is [\d,]+ (.*) in \d/)[1]}`,
  );
  expect(rates.filter((rate) => !textOf('docs/host/operations.md').includes(rate))).toEqual([]);
});

test("a player's page names no source file, route or benchmark", () => {
  const pages = docs.filter((page) => page.startsWith('docs/play/'));
  expect(pages).not.toEqual([]);
  expect(pages.filter((page) => /\bsrc\/|\.tsx?\b|\/api\/|npm run/.test(textOf(page)))).toEqual([]);
});
