// The closed lists that the English rules consult. They say only what a tree cannot: which readings a word allows.
// Verbs are in American spelling.

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Pairs of a verb and another word, written as rows that start with the other word. */
function pairs(rows: Record<string, string>): (verb: string, word: string) => boolean {
  const verbs = new Map(Object.entries(rows).map(([word, row]) => [word, words(row)]));
  return (verb, word) => verbs.get(word)?.has(verb) ?? false;
}

const NO_OBJECT = `appear arise arrive be become belong come consist depend disappear dwell emerge exist fall go happen
  occur proceed remain rise seem vanish`;

/** Verbs that have neither an object nor a passive. */
export const OBJECTLESS = words(NO_OBJECT);

/** Verbs that have an object too seldom for one to be supplied where the tree shows none. */
export const SELDOM_TRANSITIVE = words(`${NO_OBJECT} act agree apologize bend blush bow care complain cry depart die
  differ fail flee flourish fly frown glance grin hesitate hope hurry insist jump kneel last laugh lean lie linger listen
  live look nod participate pause pray prevail prosper refer rely reply respond rest retire return run rush shrug sigh sit
  sleep smile speak stand stay step stoop stop stare struggle succeed talk thrive travel tremble try turn wait wake walk
  wander weep wonder work`);

const TO_DATIVE = `accord allocate allot assign award bequeath give grant hand lend loan offer owe pay promise sell send
  show teach tell`;

/** Verbs after which a phrase with `to` names the recipient, even if the parser attached it to the object. */
export const TAKES_RECIPIENT = words(TO_DATIVE);

/** Verbs that allow two objects. */
export const DITRANSITIVE = words(`${TO_DATIVE} afford allow ask bake bear begrudge bet bid book bring build buy cause
  charge cook cost deal deny do drop earn email envy fax feed fetch find fine forbid forgive gain get guarantee issue leave
  mail make order pass permit play pledge pour procure provide quote read refuse render repay reserve save secure serve
  sing slip spare take throw toss vouchsafe win wire wish write yield`);

/** Those of them with which two common nouns are more often the parser's mistake than two objects. */
export const SELDOM_DITRANSITIVE = words(
  "bear bring build do find gain get leave play provide read serve take win write",
);

/** Verbs whose second noun phrase says what the first is: `They called it art`. */
export const NAMING = words(`appoint baptize brand call christen consider create crown declare deem designate dub elect
  entitle judge label make name nickname ordain proclaim pronounce rename style term think title vote`);

/** Verbs whose object, and not their subject, is the understood subject of their infinitive. */
export const OBJECT_CONTROL = words(`advise allow ask assist authorize beg believe bid cause challenge command compel
  consider convince declare direct empower enable encourage entitle entreat expect feel find forbid force get hear help
  implore induce inspire instruct invite know lead let make oblige order permit persuade prompt remind report request
  require say see suppose teach tell tempt think urge want warn watch wish`);

/** Verbs whose subject is also that of their `-ing` form. */
export const ASPECTUAL = words("begin cease commence continue finish keep quit resume start stop");

const SPEECH = `add answer ask continue cry declare demand echo ejaculate exclaim explain falter gasp groan growl inquire
  insist interpose interrupt murmur mutter observe plead protest pursue rejoin remark repeat reply respond resume retort
  return say scream shout sigh sob stammer suggest urge whisper`;

/** Verbs that introduce direct speech. */
export const SPEAKING = words(SPEECH);

/** Verbs that may follow or interrupt the clause that they report. */
export const REPORTING =
  words(`${SPEECH} acknowledge admit advise agree announce appear argue assert assure begin believe
  call claim comment complain conclude confess confirm dare emphasize estimate expect fancy fear feel figure find gather
  guess hear hope imagine joke know laugh maintain mean muse note predict presume promise read realize recall reckon
  reflect remember report see seem smile snap state stress suppose suspect swear tell testify think trust tweet understand
  warn wonder write yell`);

/** Verbs whose subject `it` only holds the place of a finite clause: `It seems that he left`. */
export const IMPERSONAL = words("appear chance emerge follow happen matter occur seem strike transpire turn");
export const WEATHER = words("drizzle rain sleet snow");

/** Verbs that share no object with the verb before them, since theirs is mostly part of an idiom. */
export const LIGHT = words("do get give have keep make put take");

/** Words that may be a verb's particle. */
export const PARTICLES =
  words(`about across ahead along apart around aside away back behind by down forth forward in off
  on out over round through together under up`);

/** Adverbs that count as particles, since parsers and treebanks label them now one way and now the other. */
export const ADVERBIAL_PARTICLES = words("aside away back down forth in off on out over up");

/** Prepositions that are no particles, whatever their label. */
export const PREPOSITIONS = words("after against at for from into of to upon with within");

/** Whether a word that could be a particle is a preposition with this verb. */
export const governs = pairs({
  on: `act agree base comment concentrate count decide depend dwell embark focus impose insist rely reflect`,
  in: "believe engage invest live participate result sleep specialize",
  about: "care complain dream forget hear know speak talk think worry write",
  over: "preside",
});

export const CALENDAR_WORDS = words(`today tonight tomorrow yesterday Monday Tuesday Wednesday Thursday Friday Saturday
  Sunday`);

export const TEMPORAL_NOUNS = new Set([
  ...CALENDAR_WORDS,
  ...words(`time moment instant while second minute hour day week weekend fortnight month year decade century morning noon
    afternoon evening night midnight summer autumn winter o'clock January February March April May June July August
    September October November December BC AD BCE CE`),
]);

/** The words that make a noun of time say when: `this morning`, `every day`. */
export const DEICTICS = words("this that last next every each");

/** Verbs whose object may well be a time. */
export const TAKES_TIME =
  words(`await celebrate choose commemorate cost declare dedicate designate devote enjoy fix forget
  give hate have like love make mark name need pass prefer recall remember require rue save seize set spend take use want
  waste`);

export const MEASURES =
  words(`% percent cent degree fold foot inch yard mile league meter metre kilometer kilometre km pace
  step point bit lot deal little way`);

/** Verbs after which a bare time or measure says how long or how far: `Prices rose 5%`. */
export const MEASURED = new Set([
  ...SELDOM_TRANSITIVE,
  ...words(
    "advance climb decline decrease drop extend grow increase march move ride sail shrink sink slip stretch swim",
  ),
]);

/** Nouns after which a relative clause needs no gap for an object: `the way she sang`. */
export const ADVERBIAL_NOUNS = new Set([...TEMPORAL_NOUNS, ...words("way manner reason place extent direction rate")]);

/** Nouns whose content a `that` clause or an infinitive gives. Parsers often take that for a relative clause. */
export const CONTENT_NOUNS = words(`ability assumption assurance attempt belief capacity chance claim condition
  conclusion conviction courage decision desire determination doubt duty effort evidence fact fear feeling freedom ground
  hope idea impression incentive intention knowledge need news notion obligation opportunity order permission plan
  possibility power proof right sense sign strength suggestion tendency theory thought view will wish`);

/** Adjectives whose subject is the object of their infinitive: `It is easy to read`. */
export const TOUGH = words(`awkward cheap comfortable convenient dangerous difficult easy expensive fun hard impossible
  interesting nice painful pleasant safe simple tough tricky unpleasant worth`);

export const PERSONAL_OBJECTS = words("me you him her us them thee");

export const DEGREE_ADVERBS = words("very too quite rather more most less extremely");

/** Prepositions of two words, by their first. */
export const SECOND_WORDS = new Map(
  Object.entries({
    according: "to",
    ahead: "of",
    along: "with",
    apart: "from",
    because: "of",
    due: "to",
    instead: "of",
    out: "of",
    owing: "to",
    prior: "to",
  }),
);

/** Prepositions that no verb selects. */
export const ADVERBIAL_PREPOSITIONS =
  words(`according_to along_with amid amidst apart_from as_for as_of based because_of
  besides compared depending despite due_to during except following given in_spite_of including instead_of
  notwithstanding owing_to prior_to since such_as than till unlike until`);

/** Prepositions whose `-ing` form may be a verb's complement: `succeed in winning`, `keep from falling`. */
export const BEFORE_GERUND = words("about against as at for from in into of on to toward towards upon with");

/** Whether a preposition and its noun work as an adverb. */
export const isSetPhrase = pairs({
  at: "all best first last least length once present",
  for: "example instance",
  in: "addition fact general order particular regard short spite turn vain",
  of: "course",
  on: "behalf contrary",
});
