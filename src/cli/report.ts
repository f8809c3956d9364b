import { createReadStream, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { HostError, messageOf } from '../errors.ts';
import { findLog } from '../games/battle/log/folder.ts';
import { nicknameFault } from '../games/battle/log/nickname.ts';
import { NoBattlesError, readReport } from '../games/battle/log/report.ts';
import type { Report } from '../games/battle/log/tally.ts';
import { reportFigures, reportNotes, reportTable, whyNoBattles } from '../games/battle/report/sections.ts';
import { type ReportText, reportText } from '../games/battle/report/text/index.ts';
import { languageOf } from '../text/languages.ts';
import { type Config, playgroundFolder } from './config.ts';

/** The question goes to stderr, which leaves stdout to the JSON. */
async function ask(question: string): Promise<string> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: question });
  lines.prompt();
  try {
    for await (const line of lines) return line;
    return '';
  } finally {
    lines.close();
  }
}

/** A nickname's log comes first, so a stray file of the same name cannot hide it. */
function locate(config: Config, target: string, words: ReportText['terminal']): string {
  const nickname = target.normalize('NFC');
  const folders = nicknameFault(nickname) ? [] : [config.dataDir, playgroundFolder(config)];
  const log = folders.map((folder) => findLog(folder, nickname)).find(Boolean);
  if (log) return log.path;
  const entry = statSync(target, { throwIfNoEntry: false });
  if (entry?.isDirectory()) throw new HostError(words.folder(target));
  if (!entry) throw new HostError(words.notFound(target, config.dataDir));
  return target;
}

function layOut(text: ReportText, summary: Report): string {
  const figures = reportFigures(text, summary);
  const width = Math.max(...figures.map(([label]) => label.length)) + 2;
  const [table, notes] = [reportTable(text, summary), reportNotes(text, summary)].map((sections) =>
    sections.flatMap(({ heading, lines }) => [heading, ...lines.map((line) => `  ${line}`)]).join('\n'),
  );
  const head = figures.map(([label, value]) => label.padEnd(width) + value).join('\n');
  return [head, `${text.tableKey}:\n${table}`, notes].filter(Boolean).join('\n\n');
}

export async function report(config: Config, argument: string | undefined, json: boolean): Promise<void> {
  const text = reportText[languageOf(new Intl.NumberFormat().resolvedOptions().locale)];
  const words = text.terminal;
  const target = argument ?? (await ask(words.ask)).trim();
  if (target === '') throw new HostError(words.noTarget);
  try {
    const summary = await readReport(createReadStream(locate(config, target, words)));
    console.log(json ? JSON.stringify(summary, null, 2) : layOut(text, summary));
  } catch (error) {
    if (error instanceof NoBattlesError) throw new HostError(`${target}: ${whyNoBattles(text, error)}`);
    const fromFileSystem = error instanceof Error && 'syscall' in error;
    throw fromFileSystem ? new HostError(words.unreadable(target, messageOf(error))) : error;
  }
}
