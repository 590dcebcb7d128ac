import type { Token } from "@verbclass/core";

/** The oblique cases that an article can have. */
const ARTICLES = new Map(
  Object.entries({
    dem: "Dat",
    einem: "Dat",
    der: "Dat,Gen",
    einer: "Dat,Gen",
    des: "Gen",
    eines: "Gen",
    den: "Acc,Dat",
    das: "Acc",
    die: "Acc",
    ein: "Acc",
    eine: "Acc",
    einen: "Acc",
  }),
);

const isDeterminer = ({ upos, xpos }: Token) => upos === "DET" || xpos === "ART";

/** The one value of a case such as `Acc,Dat` that is possible. */
function only(values: string | undefined, possible: readonly string[]): string | undefined {
  if (values === undefined || possible.includes(values)) return values;
  const left = values.length > 3 ? possible.filter((value) => values.includes(value)) : [];
  return left.length === 1 ? left[0] : undefined;
}

/** The case that a noun's determiner shows by its tag, or else by its form. */
export function determinerCase(noun: Token, possible: readonly string[]): string | undefined {
  for (let child = noun.firstChild; child && child.index < noun.index; child = child.nextSibling) {
    if (!isDeterminer(child)) continue;
    const tagged = only(child.tag.case, possible);
    if (tagged) return tagged;
    const form = child.form.toLowerCase();
    const number = form === "den" ? noun.feature("Number") : undefined;
    return only(number ? (number === "Plur" ? "Dat" : "Acc") : ARTICLES.get(form), possible);
  }
  return undefined;
}

/** A noun phrase's case, from its head or else its determiner, among those that are possible. */
export function caseOf(noun: Token, possible: readonly string[]): string | undefined {
  return only(noun.tag.case, possible) ?? determinerCase(noun, possible);
}
