import { test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { LOCALES, openPhone } from './phone.ts';

test.each(LOCALES)('in %s, every page of the help fits a phone', async (locale) => {
  const { expectToFit } = await openPhone(locale);
  const reader = (await openArcade()).player({ locale });
  const help = await reader.run('help');
  await expectToFit('help', help);
  for (const { value } of help.components.at(-1).components[0].options)
    await expectToFit(`help ${value}`, await reader.press(help, 'help:rules', value));
});
