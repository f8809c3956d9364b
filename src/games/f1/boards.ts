import type { Board } from '../../community/boards/board.ts';
import { GRANDS_PRIX_A_DAY } from './limits.ts';
import { raceText } from './text/index.ts';

export const CLASSIC_BOARD: Board = {
  id: 'f1',
  ranking: 'best',
  lowestPlaced: 1,
  text: (language) => raceText[language].boards.f1,
};

export const DAILY_BOARD: Board = {
  id: 'daily',
  ranking: 'championship',
  text: (language) => raceText[language].boards.daily,
};

export const GRAND_PRIX_BOARD: Board = {
  id: 'gp',
  ranking: 'sum',
  countedEachDay: GRANDS_PRIX_A_DAY,
  text: (language) => raceText[language].boards.gp,
};
