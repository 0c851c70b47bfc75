/** Words that stress what stands before them, and so end its phrase. */
export const TRAILING_STRESS = "at all, whatsoever, enough, ever, indeed, anymore";

/** Verbs and adverbs that are no reason by themselves. */
export const EMPTY_WORDS = `be have do get go make take give put come say tell use see know think find seem look want
  not no never just also very really so too even still only then there here now when where how why as well ever
  again already however though although yet quite much more most pretty rather else actually`;

/** Nouns that name no part or quality of anything. An opinion of one is passed on: "a great piece of software". */
export const EMPTY_NOUNS = `thing stuff something anything nothing everything someone anyone everyone nobody one way lot
  bit kind sort type piece couple bunch ton plenty number amount rest half part side end none other matter case fact
  reason point idea example instance result sense chance addition exception course opinion review reviewer star
  time day week month year hour minute second moment night evening morning afternoon weekend today yesterday tomorrow
  monday tuesday wednesday thursday friday saturday sunday
  people person guy man woman friend family wife husband boyfriend girlfriend partner son daughter kid child mom mother
  dad father sister brother folk fan lover
  problem issue trouble complaint drawback downside flaw plus pro con bonus advantage disadvantage favorite favourite
  job experience choice option buy purchase deal find surprise mistake need expectation money dollar buck penny
  world life home city town country god luck mind heart eye hand`;

/** Prepositions after which the thing judged is named: "happy with the screen". */
export const ABOUT_PREPOSITIONS = "with about by of";
