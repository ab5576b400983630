import { createContext } from 'react';

/** How a panel's contents say that a choice was made, and the board should be in sight again. */
export const PanelDone = createContext<(event: { readonly timeStamp: number }) => void>(() => {});
