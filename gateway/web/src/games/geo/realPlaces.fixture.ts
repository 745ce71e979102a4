/** The geo service's own data, listed as its `places` route lists it. For tests. */

import { readFileSync } from "node:fs";
import type { NamedPlace } from "./match";

type Aliases = Record<string, string[]>;
interface Stored {
  names: Record<string, string> & { en: string };
  aliases: Aliases;
}

const read = <T>(name: string): Record<string, T> =>
  JSON.parse(readFileSync(`../../services/sixtries_geo/data/${name}.json`, "utf8"));
const stored = read<Stored>("places");
const official = read<Aliases>("names-lgpl");

export const realPlaces = (language: string): NamedPlace[] =>
  Object.entries(stored).map(([code, { names, aliases }]) => {
    const held = (kinds: string[]) =>
      kinds.flatMap((kind) => [...(aliases[kind] ?? []), ...(official[code]?.[kind] ?? [])]);
    return {
      code,
      name: names[language] ?? names.en,
      aliases: [names.en, ...held([language, "en", "native"])],
      foreign: [...Object.values(names), ...held(Object.keys(names))],
    };
  });
