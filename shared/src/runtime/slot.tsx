import type { ReactNode } from 'react';
import type { Announce, PublicMember } from '../contract';
import { useServices, type AnySlot } from './services';

/** The props that each slot gives to its fillers. A team adds its own slots with `declare module`. */
export interface Slots {
  'announcement.details': { announce: Announce };
  'member.posts': { member: PublicMember };
}

/** A slot that `Slots` lists must be given its props, and any other takes none. */
export type SlotProps<Name extends string = string> = Omit<AnySlot, 'props'> & {
  name: Name;
} & (Name extends keyof Slots ? { props: Slots[Name] } : { props?: undefined });

/** A named place that remotes fill, one after the other. Each filler loads and fails alone. */
export function Slot<Name extends string>(slot: SlotProps<Name>): ReactNode {
  const services = useServices();
  return <services.Slot {...slot} />;
}
