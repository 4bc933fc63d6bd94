// The shape of the window, for boards that are laid out to suit it. The style sheets ask the same questions.

const is = (query) => matchMedia(query).matches;

/** Reports whether this is a phone's screen, on which a board's lettering must be larger. */
export const isSmall = () => is("(max-width: 540px), (max-height: 540px)");

export const isWide = () => is("(orientation: landscape)");

/** Reports whether an upright screen has room for a board that is taller than it is wide. */
export const isTall = () => !isWide() && is("(min-height: 720px)");
