import { today } from '../../calendar.ts';
import { LastingFault } from '../../lasting-fault.ts';
import type { Community, HomeEvents } from '../game.ts';
import type { Home } from './homes.ts';
import type { HomePost } from './posts.ts';
import { isMorningDue, isNightDue, morningOccasion, nightOccasion } from './schedule.ts';

const LOOK_EVERY_MS = 5000;
/** After so many posts it looks again, so that a game night never waits behind a long line of mornings. */
const POSTS_PER_LOOK = 100;

interface Due {
  readonly guildId: string;
  readonly occasion: string;
  readonly compose: (home: Home) => HomePost | undefined;
}

export function homeEventsOf({ games }: Community): HomeEvents {
  const [events] = Object.values(games).flatMap(({ homeEvents }) => homeEvents ?? []);
  if (!events) throw new TypeError('No game declares the events of a home channel.');
  return events;
}

/** Whether the game that fills a home channel is on in a server. */
export const hasHomeEvents = ({ games, disabledGames }: Community, guildId: string): boolean =>
  Object.values(disabledGames.leaveOut(guildId, games)).some(({ homeEvents }) => homeEvents);

/** Finds the posts that are due in every home, and has the games write them. It knows no game. */
export class Timetable {
  readonly #community: Community;
  readonly #events: HomeEvents;
  readonly #isOnline: () => boolean;
  readonly #fault = new LastingFault('Posts that are due cannot be made yet');
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  /** A post has one attempt, which is spent only while Discord is known to be there. */
  constructor(community: Community, isOnline: () => boolean) {
    this.#community = community;
    this.#events = homeEventsOf(community);
    this.#isOnline = isOnline;
  }

  start(): void {
    this.#lookIn(0);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #lookIn(ms: number): void {
    if (!this.#stopped) this.#timer = setTimeout(() => void this.#postWhatIsDue(), ms).unref();
  }

  async #postWhatIsDue(): Promise<void> {
    const { posts, logger } = this.#community;
    let more = false;
    try {
      posts.noteLostPosts();
      const due = this.#isOnline() ? this.#due() : [];
      for (const { guildId, occasion, compose } of due.slice(0, POSTS_PER_LOOK)) {
        await posts.whenFree();
        if (this.#stopped) return;
        posts.sendHome(guildId, occasion, (home) =>
          hasHomeEvents(this.#community, guildId) ? compose(home) : undefined,
        );
      }
      more = due.length > POSTS_PER_LOOK;
      this.#fault.passed();
    } catch (error) {
      this.#fault.met(error, logger);
    }
    this.#lookIn(more ? 0 : LOOK_EVERY_MS);
  }

  #due(): Due[] {
    const { homes, posts } = this.#community;
    const day = today();
    const nights: Due[] = [];
    const mornings: Due[] = [];
    for (const [guildId, home] of homes.all()) {
      if (home.night && isNightDue(home.night, day)) {
        const occasion = nightOccasion(day, home.night);
        const compose = (latest: Home): HomePost => this.#events.gameNight(guildId, latest, occasion);
        nights.push({ guildId, occasion, compose });
      }
      if (isMorningDue(home, day)) {
        // A try after midnight would tell of a day that is not finished.
        const compose = (latest: Home): HomePost | undefined =>
          today() === day ? this.#morningPost(guildId, latest) : undefined;
        mornings.push({ guildId, occasion: morningOccasion(day), compose });
      }
    }
    const withNews = new Set(mornings.length > 0 ? this.#events.serversWithNews() : []);
    return [...nights, ...mornings.filter(({ guildId }) => withNews.has(guildId))].filter(
      ({ guildId, occasion }) => posts.isOwed(guildId, occasion) && hasHomeEvents(this.#community, guildId),
    );
  }

  #morningPost(guildId: string, { language, since, lastMorningAt = since }: Home): HomePost | undefined {
    const { homes, games, disabledGames } = this.#community;
    const lines = Object.values(disabledGames.leaveOut(guildId, games)).flatMap(
      (game) => game.morningLine?.(guildId, lastMorningAt, language) ?? [],
    );
    const message = this.#events.morningPost(guildId, language, lines);
    const posted = (): void => {
      const home = homes.get(guildId);
      if (home) homes.save(guildId, { ...home, lastMorningAt: Date.now() });
    };
    return message && { message, posted };
  }
}
