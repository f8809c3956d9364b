/** What the stand-in's clock says. It stands apart so that a test can make the bot's clock disagree with it. */
export const standInTime = (): number => Date.now();
