import { columnOf } from './spelling.ts';

/** No more of a field is read, because a long run of accents takes seconds to normalise. */
const MAX_FIELD = 128;
const REMEMBERED_FIELDS = 4096;

/** Without padding, stray quotes, a label such as "Rodadas:", or anything that could steer a terminal or reorder a line. */
export function cleanField(field: string): string {
  const visible = field
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\p{Control}\[[\d;]*[a-z]/giu, '')
    .replace(/[\p{Control}\p{Bidi_Control}\s]+/gu, ' ');
  const text = /[^ "'].*[^ "']|[^ "']/u.exec(visible)?.[0].slice(0, MAX_FIELD) ?? '';
  const [, label = '', value = ''] = /^([^:=]+)[:=] ?(.+)/.exec(text) ?? [];
  return label && columnOf(label) ? value : text;
}

/** Makes a function that cleans a field and reads it. A log repeats a few spellings, so it remembers its answers. */
export function fieldReader<Value>(read: (text: string) => Value): (field: string) => Value {
  const known = new Map<string, Value>();
  return (field) => {
    const remembered = known.get(field);
    if (remembered !== undefined) return remembered;
    if (known.size === REMEMBERED_FIELDS) known.clear();
    // A field may be a slice that keeps a whole block of the file in memory. A copy of it does not.
    const copy = Buffer.from(field).toString();
    const value = read(cleanField(copy));
    if (field.length <= MAX_FIELD) known.set(copy, value);
    return value;
  };
}
