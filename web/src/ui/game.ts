import { createContext } from "preact";

/** The id of the game on screen, for its icons, editors and library. */
export const GameId = createContext("");
