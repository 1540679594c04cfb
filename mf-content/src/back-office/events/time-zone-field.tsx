import { SelectField } from '@bouture/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { useIntl, type IntlShape } from 'react-intl';
import { useControl } from '../editor/fields';
import type { Editor } from '../kind';
import { zoneLabel } from './zone-label';

/** Browsers list Montréal under Toronto, but a page names an event's time after its zone's city. */
const ZONES = [...Intl.supportedValuesOf('timeZone'), 'America/Montreal'];

/** By region, each in the alphabetical order of what the moderator reads, so that typing a city finds it. */
function optionsOf(intl: IntlShape, zones: string[]): ReactElement[] {
  const collator = new Intl.Collator(intl.locale);
  const places = zones
    .map((zone) => ({
      zone,
      label: zoneLabel(intl, zone),
      region: intl.formatMessage({ id: 'field.time_zone.region' }, { region: zone.split('/')[0] }),
    }))
    .sort((a, b) => collator.compare(a.region, b.region) || collator.compare(a.label, b.label));
  return [...new Set(places.map(({ region }) => region))].map((name) => (
    <optgroup key={name} label={name}>
      {places
        .filter(({ region }) => region === name)
        .map(({ zone, label }) => (
          <option key={zone} value={zone}>
            {label}
          </option>
        ))}
    </optgroup>
  ));
}

export function TimeZoneField({ editor }: { editor: Editor }): ReactElement {
  const intl = useIntl();
  const control = useControl({ editor, name: 'time_zone' });
  const options = useMemo(
    () => optionsOf(intl, [...new Set([...ZONES, control.value])]),
    [intl, control.value],
  );
  return (
    <SelectField {...control} disabled={editor.pending}>
      {options}
    </SelectField>
  );
}
