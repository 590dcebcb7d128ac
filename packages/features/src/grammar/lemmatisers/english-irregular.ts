/** Each irregular verb with its past and participle, where they are not its base form. */
export const IRREGULAR_VERBS = `abide abode; arise arose arisen; awake awoke awoken; bear bore born borne; beat beaten
  begin began begun; bend bent; beseech besought; bid bade bidden; bind bound; bite bit bitten; bleed bled; blow blew blown
  break broke broken; breed bred; bring brought; build built; burn burnt; buy bought; catch caught; choose chose chosen
  cleave clove cleft cloven; cling clung; clothe clad; come came; creep crept; deal dealt; dig dug; dive dove; do did done
  draw drew drawn; dream dreamt; drink drank drunk; drive drove driven; dwell dwelt; eat ate eaten; fall fell fallen
  feed fed; feel felt; fight fought; find found; flee fled; fling flung; fly flew flown; forsake forsook forsaken
  freeze froze frozen; get got gotten gat; give gave given; go went gone; grind ground; grow grew grown; hang hung
  hear heard; hew hewn; hide hid hidden; hold held; keep kept; kneel knelt; know knew known; lay laid; lead led
  lean leant; leap leapt; learn learnt; leave left; lend lent; lie lay lain; light lit; lose lost; make made; mean meant
  meet met; mow mown; pay paid; plead pled; prove proven; ride rode ridden; ring rang rung; rise rose risen; run ran
  say said; see saw seen; seek sought; sell sold; send sent; sew sewn; shake shook shaken; shear shorn; shine shone
  shoe shod; shoot shot; show shown shewn; shrink shrank shrunk; sing sang sung; sink sank sunk; sit sat; slay slew slain
  sleep slept; slide slid; sling slung; slink slunk; smell smelt; smite smote smitten; sneak snuck; sow sown
  speak spoke spoken spake; speed sped; spell spelt; spend spent; spill spilt; spin spun; spit spat; spoil spoilt
  spring sprang sprung; stand stood; steal stole stolen; stick stuck; sting stung; stink stank stunk; strew strewn
  stride strode stridden; strike struck stricken; string strung; strive strove striven; swear swore sworn; sweep swept
  swell swollen; swim swam swum; swing swung; take took taken; teach taught; tear tore torn; tell told; think thought
  thrive throve; throw threw thrown; tread trod trodden; wake woke woken; wear wore worn; weave wove woven; weep wept
  win won; wind wound; wring wrung; write wrote written`;

/** Forms that belong to one verb whatever their tag says. Those like `gon` and `wo` are left by tokenisers. */
export const FIXED_VERB_FORMS = `be am is are was were been being 'm 're 's m re s r ai art wast wert
  have has had having 've ve hath hast hadst; do does doth dost didst; say saith; go gon; want wan; will 'll ll wo wilt
  would 'd wouldst; can ca canst; shall sha shalt; die dying; lie lying; tie tying; untie untying; vie vying`;

/** Plurals that no ending explains. */
export const IRREGULAR_NOUNS = `foot feet; tooth teeth; goose geese; mouse mice; louse lice; ox oxen
  criterion criteria; phenomenon phenomena; index indices; matrix matrices; appendix appendices; vertex vertices
  corpus corpora; genus genera; basis bases`;

/** Nouns whose plural is their lemma. */
export const PLURAL_ONLY = `species series news means clothes headquarters politics economics physics mathematics ethics
  jeans trousers pants scissors surroundings whereabouts belongings earnings outskirts thanks`.split(/\s+/);

/** Pronouns and other function words that inflect. */
export const OTHER_WORDS = `I i me; he him; she her; we us; they them 'em; thou thee; this these; that those; a an; not n't`;
