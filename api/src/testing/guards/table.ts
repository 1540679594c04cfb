import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_IDENTITY } from '@bouture/shared/contract';
import type { Problem } from '../../http/problems';
import { form, type Answer, type Client } from '../client';
import type { Person } from '../test-site';
import { CALLERS, type CallerName, type Scene, type Site } from './scene';

/** A valid request. A body that holds a Buffer goes as a form. */
export interface Call {
  params?: Record<string, string | number>;
  query?: Record<string, string>;
  body?: Record<string, unknown>;
}

/** Makes the objects that the call is about, as the scene's owner. */
export type Prepare = (scene: Scene) => Call | Promise<Call>;

/** A line of a feature's `permissions.table.ts`. Words after the path tell apart the rows of one operation. */
export type Row = [
  operation: string,
  guest: number,
  unverified: number,
  suspended: number,
  stranger: number,
  owner: number,
  moderator: number,
  prepare?: Prepare,
];

export interface Rule {
  title: string;
  /** Such as `GET /announces/{id}`. */
  operation: string;
  cells: { caller: CallerName; status: number }[];
  prepare: Prepare;
}

const SOURCES = fileURLToPath(new URL('../../..', import.meta.url));

function ruleOf(row: Row): Rule {
  return {
    title: row[0],
    operation: row[0].split(' ', 2).join(' '),
    cells: CALLERS.map((caller, index) => ({ caller, status: row[index + 1] as number })),
    prepare: row[7] ?? (() => ({})),
  };
}

/** The exports of every file of that name, by folder. */
async function importEvery<Module>(name: string): Promise<[folder: string, Module][]> {
  const modules: [string, Module][] = [];
  for (const file of readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).sort()) {
    if (basename(file) === name)
      modules.push([basename(dirname(file)), (await import(join(SOURCES, file))) as Module]);
  }
  return modules;
}

/** The rules of every `permissions.table.ts`, by folder. */
export async function readTables(): Promise<[feature: string, rules: Rule[]][]> {
  const tables = await importEvery<{ rows: Row[] }>('permissions.table.ts');
  return tables.map(([feature, { rows }]) => [feature, rows.map(ruleOf)]);
}

/** A caller whom the rule lets through: the owner, if the owner is let through. */
export function admittedCaller({ cells }: Rule): CallerName | undefined {
  const admitted = cells.filter(({ status }) => status < 400).map(({ caller }) => caller);
  return admitted.includes('owner') ? 'owner' : admitted.at(-1);
}

export const holdsFile = (body: Call['body']): boolean =>
  Object.values(body ?? {})
    .flat()
    .some((value) => Buffer.isBuffer(value));

/** Like `form`, but a list becomes a repeated field. */
export function formOf(body: Record<string, unknown>): FormData {
  const data = new FormData();
  for (const [name, values] of Object.entries(body)) {
    for (const value of [values].flat())
      data.append(name, form({ value: value as string }).get('value') ?? '');
  }
  return data;
}

export function sendCall(client: Client, operation: string, { params, query, body }: Call): Promise<Answer> {
  const [method = '', pattern = ''] = operation.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_whole, name: string) => String(params?.[name]));
  const search = query ? `?${new URLSearchParams(query).toString()}` : '';
  return client.send(method, `${path}${search}`, body && holdsFile(body) ? formOf(body) : body);
}

/** Those of every `problems.ts`. One that names the site is a function of that name. */
export async function readProblems(): Promise<Problem[]> {
  const modules = await importEvery<Record<string, Problem | ((name: string) => Problem)>>('problems.ts');
  return modules
    .flatMap(([, module]) => Object.values(module))
    .map((value) => (typeof value === 'function' ? value(DEFAULT_IDENTITY.name) : value))
    .filter((value) => 'code' in value);
}

/** A table's file may export `leaveData`, which stores one row about the member in each of the feature's tables. */
export type LeaveData = (member: Person, site: Site) => Promise<unknown>;

export async function leaveDataEverywhere(member: Person, site: Site): Promise<void> {
  const tables = await importEvery<{ leaveData?: LeaveData }>('permissions.table.ts');
  for (const [, { leaveData }] of tables) await leaveData?.(member, site);
}
