import { expect, test } from 'vitest';
import { SeededDice } from '../../../../src/dice.ts';
import { CAR_LENGTH, FRAME, xOf, yOf } from '../../../../src/games/f1/sprint/picture/layout.ts';
import { drivingPicture, finishPicture } from '../../../../src/games/f1/sprint/picture/picture.ts';
import { drawPuzzle } from '../../../../src/games/f1/sprint/rules/puzzle.ts';
import { review } from '../../../../src/games/f1/sprint/rules/review.ts';
import { follow } from '../../../../src/games/f1/sprint/rules/road.ts';
import { canvas } from '../../../../src/pixels/canvas.ts';
import { bestLine, coinLine } from '../../../support/sprint.ts';

const road = drawPuzzle(new SeededDice(1));
const opening = drivingPicture(road, []);

/** Resolves to a function that gives the pixels of one lane of one wave. */
async function cellsOf(png) {
  const image = await canvas().loadImage(png);
  const pen = canvas().createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const [half, side] = [CAR_LENGTH / 2, CAR_LENGTH * FRAME.scale];
  return (index, lane) => {
    const { data } = pen.getImageData(
      (xOf(index) - half) * FRAME.scale,
      (yOf(lane) - half) * FRAME.scale,
      side,
      side,
    );
    return Buffer.from(data).toString('base64');
  };
}

test('neither line at the finish touches a car', async () => {
  const before = await cellsOf(opening);
  const after = await cellsOf(finishPicture(road, review({ road, line: coinLine(road) })));
  const touched = road.flatMap(({ gaps }, index) =>
    [1, 2, 3, 4, 5, 6, 7].filter(
      (lane) => !gaps.includes(lane) && before(index, lane) !== after(index, lane),
    ),
  );
  expect(touched).toEqual([]);
});

test('the finish shows the best line in each gap that it takes, however the driver went', async () => {
  const driving = await cellsOf(finishPicture(road, { ...review({ road, line: coinLine(road) }), best: [] }));
  const finish = await cellsOf(finishPicture(road, review({ road, line: coinLine(road) })));
  const { best } = review({ road, line: coinLine(road) });
  // At the last wave the driver's car may stand over it.
  for (const [index, { lane }] of best.slice(0, -1).entries())
    expect(finish(index, lane)).not.toBe(driving(index, lane));
});

test('the next three gaps look unlike the same gaps a press earlier', async () => {
  const before = await cellsOf(opening);
  const after = await cellsOf(drivingPicture(road, follow(road, bestLine(road).slice(0, 1))));
  for (const lane of road[1].gaps) expect(after(1, lane)).not.toBe(before(1, lane));
});

test('a coin that was taken looks unlike one that was left', async () => {
  const line = coinLine(road).slice(0, 4);
  const taken = await cellsOf(drivingPicture(road, follow(road, line)));
  const left = await cellsOf(
    drivingPicture(
      road,
      follow(road, line).map((pass) => ({ ...pass, hasCoin: false })),
    ),
  );
  expect(taken(1, road[1].coin)).not.toBe(left(1, road[1].coin));
});
