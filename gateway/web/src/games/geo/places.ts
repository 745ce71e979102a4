import { api } from "../../core/api";
import { language } from "../../core/i18n/language";
import type { ListedPlace, PlaceList } from "../../core/protocol/messages";
import { useLoad } from "../../core/useLoad";
import { indexNames, type NameIndex } from "./match";

export interface Places {
  index: NameIndex;
  find(code: string): ListedPlace | undefined;
  name(code: string): string;
}

const requests = new Map<string, Promise<Places>>();

async function fetchPlaces(lang: string): Promise<Places> {
  const { places } = await api<PlaceList>(`places?lang=${lang}`);
  const byCode = new Map(places.map((place) => [place.code, place]));
  return {
    index: indexNames(places),
    find: (code) => byCode.get(code),
    name: (code) => byCode.get(code)?.name ?? code,
  };
}

/** All places, named in the language on screen. Fetched once per language. */
export function loadPlaces(): Promise<Places> {
  const lang = language.get();
  const request = requests.get(lang) ?? fetchPlaces(lang);
  requests.set(lang, request);
  request.catch(() => requests.delete(lang));
  return request;
}

export const usePlaces = () => useLoad(loadPlaces, [language.get()]);
