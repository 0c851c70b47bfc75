/** Classes of words that signal a sentence's type. An entry is a lemma, or two joined by "_"; each has one class. */
export const CUES = {
  duty: "should must ought shall",
  need: "need have_to get_to require necessary essential imperative vital crucial urgent duty obligation incumbent overdue deserve",
  appeal: "let please time_to time_for time_that time_we high_time better_to well_to wise_to why_not up_to not_afford",
  remedy: "solution answer priority task goal step approach remedy way_to way_forward instead",
  possibility: "may might could",
  future: "will go_to about_to bind_to set_to sure_to",
  conditional: "would",
  ability: "can able unable",
  hedge: `perhaps maybe probably possibly presumably apparently likely unlikely possible probable conceivable conceivably
    arguably potentially doubtless no_doubt doubtful unclear uncertain may_well might_well could_well almost_certainly
    must_have be_see who_know chance_be odds`,
  seeming: "seem appear look_like look_as look_set sound_like suggest indicate",
  guess: "suspect doubt guess wonder bet predict expect imagine suppose fear reckon assume forecast anticipate",
  prospect: `risk danger chance prospect threaten future soon eventually inevitable inevitably next_year ahead to_come
    depend whether outcome long_term`,
  wish: "hope hopefully hopeful wish pray if_only look_forward would_like would_love luck long_for merry",
  want: "want prefer dream",
  belief: "think believe feel agree disagree know",
  saying: `say tell write report announce claim argue state declare add note explain insist warn ask reply respond admit
    accuse allege describe conclude estimate testify tweet quote recall promise vow pledge complain assert contend
    acknowledge confirm deny observe remark comment cite accord_to reportedly allegedly`,
  urging: "urge recommend propose demand call_on call_for advise",
  evidence:
    "study survey poll research researcher data statistics figure percent % per_cent million billion average $ £",
  date: `january february march april june july august september october november december monday tuesday wednesday
    thursday friday saturday sunday yesterday ago last_week last_month last_year this_week this_month recently earlier`,
  stance: `clearly obviously of_course surely certainly indeed in_fact simply frankly sadly unfortunately fortunately
    thankfully ironically rightly wrongly undoubtedly truly really hardly merely after_all at_best at_worst no_wonder
    precisely exactly ultimately fundamentally essentially actually plainly in_short not_just not_only`,
  degree:
    "too very so utterly deeply completely entirely totally absolutely extremely profoundly far_more quite enough such rather",
  verdict: `wrong right true false fair unfair unjust absurd ridiculous outrageous shameful disgraceful unacceptable
    irresponsible reckless foolish stupid silly naive misguided misleading dishonest hypocritical cynical immoral
    dangerous harmful damaging disastrous appalling terrible awful dreadful bad worse worst poor good better best great
    excellent remarkable extraordinary impressive admirable brave wise sensible reasonable legitimate welcome worthy
    worth important significant serious obvious clear simple easy hard difficult impossible surprising striking odd
    strange bizarre troubling disturbing worrying alarming shocking sad tragic depressing disappointing unfortunate
    pointless useless ineffective effective flawed inadequate unnecessary understandable real mere fundamental
    offensive cruel ugly toxic powerful weak perfect fine crazy dubious unrealistic unreasonable counterproductive`,
  judgement: `mistake failure disgrace scandal shame nonsense folly hypocrisy farce disaster tragedy triumph success
    problem trouble truth reality fact point lesson irony myth illusion excuse insult betrayal injustice absurdity
    reminder symptom sign example proof threat virtue sense difference reason matter question issue challenge`,
  blame:
    "fail ignore undermine betray pretend distort exploit miss neglect lack reflect represent mean prove demonstrate reveal",
  generality: "always never often rarely everyone nobody nothing everything anyone anything every no_one any all",
  contrast: "but yet however although though despite nevertheless nonetheless",
  condition: "if unless until without otherwise",
  consequence: "therefore thus hence because why",
  negation: "not no nor neither",
  author: "i my",
  community: "we our",
  reader: "you your",
  person: "he she his her",
};

/** Subjects that make a clause the writer's own voice, so that what it introduces is the writer's view too. */
export const OWN_VOICE = "i we one it this that";

/** Subjects that are told apart by the word itself. */
export const PRONOUNS = "i we you he she they it this that there one what who these those";

export const MODALS = "should must ought shall may might could will would can";
export const PAST_AUXILIARIES = "was were did had";
export const PRESENT_AUXILIARIES = "is are am does do has have 's";
