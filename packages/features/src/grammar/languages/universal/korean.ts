import type { Token } from "@verbclass/core";
import { isVerb } from "../../schemes/verb-forms.ts";
import { lemmaOf } from "../filler.ts";
import type { LanguageRules } from "./rules.ts";

/** In the Sejong and KAIST tagsets, the tag of an ending starts with E, and that of a particle with J. */
const INFLECTION = /^[ej]/i;
const COPULA = /^(vcp|jp)$/i;
const OBLIQUE_CASE = /^(jkb|jca|jct)$/i;

/** The morphemes of a word, whose lemma and XPOS list them in step: `먹+었+다` is `VV+EP+EF`. */
function morphemesOf(token: Token): { morphemes: string[]; tags: string[] } {
  return { morphemes: lemmaOf(token).split(/(?<=.)\+(?=.)/), tags: token.xpos.split("+") };
}

/** The dictionary form: the morphemes before the first ending or particle, and for a verb the ending 다. */
function dictionaryForm(token: Token): string {
  const { morphemes, tags } = morphemesOf(token);
  const verb = isVerb(token);
  // A noun with the copula as its suffix is a use of the copula, and no verb of its own.
  if (verb && tags.some((tag) => COPULA.test(tag))) return "이다";
  if (morphemes.length === 1) return verb && /^(v|pv|pa|px)/i.test(tags[0]) ? cited(morphemes[0]) : morphemes[0];
  const end = token.xpos ? tags.findIndex((tag, at) => at > 0 && (INFLECTION.test(tag) || COPULA.test(tag))) : 1;
  const stem = (end < 0 ? morphemes : morphemes.slice(0, end)).join("");
  return verb ? `${stem}다` : stem;
}

function cited(stem: string): string {
  return stem.endsWith("다") ? stem : `${stem}다`;
}

/** The particle that marks an oblique. 으로 is the form that 로 has after a consonant. */
function caseParticle(token: Token): string | undefined {
  const { morphemes, tags } = morphemesOf(token);
  return morphemes[tags.findIndex((tag) => OBLIQUE_CASE.test(tag))]?.replace(/^으(?=로)/, "");
}

export const KOREAN: LanguageRules = { dictionaryForm, suffixedAdposition: caseParticle };
