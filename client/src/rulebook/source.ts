import { useFetched } from "../common/api";
import type { Rule, Rulebook } from "../wire";

/** A game, and the query that names the table or scenario whose settings are in force. */
export interface RuleSource {
  game: string;
  query: string;
}

export function ruleAddress({ game, query }: RuleSource, number = ""): string {
  return `#/rules/${game}${number && `/${number}`}${query && `?${query}`}`;
}

export function useRulebook({ game, query }: RuleSource) {
  return useFetched<Rulebook>(`/api/rulebook/${encodeURIComponent(game)}?${query}`);
}

export function rulesOf(rulebook: Rulebook): Rule[] {
  return rulebook.chapters.flatMap((chapter) => chapter.rules);
}
