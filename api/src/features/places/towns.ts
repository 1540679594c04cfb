// The towns stay in memory and a post holds only its town's code, so no database or backup carries them.
import { readFileSync } from 'node:fs';
import { PLACES_TABLE } from '../../system/assets';
import { onFirstUse } from '../../system/on-first-use';

/** On a sphere of radius 1. */
export type Point = Record<'x' | 'y' | 'z', number>;

export interface Town extends Point {
  /** Its INSEE code. Each arrondissement of Paris, Lyon and Marseille is a town. */
  code: string;
  name: string;
  postalCodes: string[];
}

interface Table {
  all: Town[];
  byCode: Map<string, Town>;
  byPostalCode: Map<string, Town[]>;
}

const { cos, sin, PI } = Math;
const RADIANS = PI / 180;

export function pointAt(north: number, east: number): Point {
  const [latitude, longitude] = [north * RADIANS, east * RADIANS];
  return { x: cos(latitude) * cos(longitude), y: cos(latitude) * sin(longitude), z: sin(latitude) };
}

/** Latitude and longitude, to the table's three decimals. */
export function degreesOf({ x, y, z }: Point): [number, number] {
  const degrees = (angle: number): number => Math.round((angle / RADIANS) * 1000) / 1000;
  return [degrees(Math.asin(z)), degrees(Math.atan2(y, x))];
}

function readTable(): Table {
  const { all, byCode, byPostalCode }: Table = { all: [], byCode: new Map(), byPostalCode: new Map() };
  for (const line of readFileSync(PLACES_TABLE, 'utf8').split(/\r?\n/).filter(Boolean)) {
    const [code = '', name = '', north = '', east = '', postalCodes = ''] = line.split('\t');
    const { x, y, z } = pointAt(+north, +east);
    const town = { code, name, postalCodes: postalCodes.match(/\d+/g) ?? [], x, y, z };
    all.push(town);
    byCode.set(code, town);
    for (const postalCode of town.postalCodes) {
      if (!byPostalCode.get(postalCode)?.push(town)) byPostalCode.set(postalCode, [town]);
    }
  }
  return { all, byCode, byPostalCode };
}

const table = onFirstUse(readTable);

export const allTowns = (): readonly Town[] => table().all;

export const townByCode = (code: string): Town | undefined => table().byCode.get(code);

/** The most populous first. */
export const townsWithPostalCode = (postalCode: string): readonly Town[] =>
  table().byPostalCode.get(postalCode) ?? [];
