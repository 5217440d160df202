import fs from 'node:fs';
import { join } from 'node:path';
import { packTemplate, templateFile, unpackTemplate } from '../src/database/embedded/template';
import { temporaryFolder } from './databases';

let folder;
const at = (...parts) => join(folder.path, ...parts);

beforeEach(() => {
  folder = temporaryFolder();
  fs.mkdirSync(at('made', 'base', 'empty'), { recursive: true });
  fs.writeFileSync(at('made', 'base', 'table'), 'rows');
});
afterEach(() => folder.remove());

test('a template keeps its files, and the empty folders that PostgreSQL needs', () => {
  packTemplate(at('made'), at('packed', 'template.zip'));
  unpackTemplate(at('packed', 'template.zip'), at('copy'));
  expect(fs.readdirSync(at('copy', 'base', 'empty'))).toEqual([]);
  expect(fs.readFileSync(at('copy', 'base', 'table'), 'utf8')).toBe('rows');
});

test('a template that was made from other data is not found', () => {
  const before = templateFile(at('made'));
  expect(templateFile(at('made'))).toBe(before);
  fs.writeFileSync(at('made', 'base', 'table'), 'other rows');
  expect(templateFile(at('made'))).not.toBe(before);
});
