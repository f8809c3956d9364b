// The least that reading a log with csv-parse can cost: its rows are split into arrays, counted and dropped.
import { createReadStream } from 'node:fs';
import { parse } from 'csv-parse';

let battles = 0;
createReadStream(process.argv[2])
  .pipe(parse({ delimiter: ';' }))
  .on('data', () => battles++)
  .on('end', () => console.log(JSON.stringify({ battles })));
