import type { HeadRules } from "../head-rules.ts";
import type { Pattern } from "../patterns.ts";
import {
  ACCUSATIVE,
  ADPOSITION,
  DATIVE,
  NOMINATIVE,
  PRONOUN,
  PUNCTUATION,
  STTS,
  STTS_SPELLINGS,
  VERB,
} from "./stts.ts";

const CLAUSE = "SIMPX R-SIMPX P-SIMPX FKONJ";
const FIELD = "VF LK MF MFE VC VCE NF LV C KOORD PARORD";
const LATER_CONJUNCT: Pattern = { is: "FKONJ -KONJ", after: "FKONJ -KONJ" };
/** A modifier's label names what it modifies: `OA-MOD` belongs to the object. Long labels are cut to eight letters. */
const MODIFIER = "-MOD -MODK -MO -MOK";

// The following patterns guess the functions in a parser's trees, which have no edge labels.
const ARGUMENT: Pattern = { is: "NX NCX EN-ADD", in: { is: CLAUSE, not: { has: "-HD -ON -OA" } } };
const MAY_BE_SUBJECT: Pattern = { is: ARGUMENT, not: [ACCUSATIVE, DATIVE] };

/** TüBa-D/Z and its spoken sister, whose clauses consist of topological fields. The relations are TIGER's. */
export const TUEBA: HeadRules = {
  name: "TüBa-D/Z",
  categories: `${CLAUSE} ${FIELD} FKOORD NX NCX PX ADJX ADVX VXFIN VXINF DP FX DM EN-ADD`,
  tags: STTS,
  retag: STTS_SPELLINGS,
  // Fields only give the word order. Of coordinated fields, the first completes the clause that they stand in.
  dissolve: { is: `${FIELD} FKOORD FKONJ`, not: LATER_CONJUNCT },
  heads: [
    [`${CLAUSE} ${FIELD}`, "VXFIN-HD", "VXINF-HD", "VXFIN", { last: "VXINF" }, CLAUSE],
    ["PX", ADPOSITION, "-KONJ", "-HD"],
    ["*", "-HD", "-KONJ", "-APP"],
    ["VXFIN VXINF", VERB],
    ["NX NCX EN-ADD", `NN NE ${PRONOUN}`, "NX NCX EN-ADD"],
  ],
  relations: [
    [PUNCTUATION, "punct"],
    ["KON", "cd"],
    ["FKONJ -KONJ", "cj"],
    ["KOUS KOUI", "cp"],
    ["KOKOM", "cm"],
    ["PTKZU", "pm"],
    ["-VPT PTKVZ", "svp"],
    ["-APP", "app"],
    ["R-SIMPX", "rc"],
    // Each verb of the verb complex depends on the next one, and the last on the finite verb.
    [{ is: "VXINF", before: "VXINF" }, "oc", { to: "VXINF" }],
    ["VXINF -OV", "oc"],
    [{ is: "SIMPX-ON-MOD", in: { has: "NX-ON" } }, "re", { to: "NX-ON" }],
    [{ is: "SIMPX-OS-MOD SIMPX-OA-MOD", in: { has: "NX-OS NX-OA" } }, "re", { to: "NX-OS NX-OA" }],
    [{ is: "SIMPX-OPP-MOD SIMPX-FOPP-MOD", in: { has: "PX-OPP PX-FOPP" } }, "re", { to: "PX-OPP PX-FOPP" }],
    [{ is: "NX-ON-MOD", word: "es" }, "ep"],
    [{ is: "NX-OS-MOD", word: "es" }, "ph"],
    [{ is: MODIFIER, head: "-ON -OA -OD -OG -OS -OPP -FOPP -PRED -OADVP -OADJP" }, "mnr"],
    ["-ES", "ph"],
    ["-ON -ONK", "sb"],
    ["-OA -OAK", "oa"],
    ["-OD -ODK", "da"],
    ["-OG", "og"],
    ["-OS -OSK", "oc"],
    ["-OPP -FOPP -OPPK -FOPPK", "op"],
    ["-PRED -PREDK", "pd"],
    [{ is: "PX", in: "NX NCX" }, "mnr"],
    [{ is: "NX NCX", in: "NX NCX" }, "ag"],
    [{ in: "NX NCX PX EN-ADD" }, "nk"],

    [{ is: "SIMPX", after: "KON", in: { not: { has: "VXFIN VXINF" } } }, "cj"],
    [
      {
        is: "SIMPX",
        not: [MODIFIER, { has: ["KOUI", { is: "KOUS", not: { word: "dass daß ob" } }] }],
        in: { has: "VXFIN VXINF" },
      },
      "oc",
    ],
    [{ is: ARGUMENT, head: NOMINATIVE }, "sb"],
    [{ is: MAY_BE_SUBJECT, in: { has: "VXFIN" }, not: [{ after: MAY_BE_SUBJECT }, { before: NOMINATIVE }] }, "sb"],
    [{ is: ARGUMENT, head: DATIVE }, "da"],
    [ARGUMENT, "oa"],
    ["*", "mo"],
  ],
};
