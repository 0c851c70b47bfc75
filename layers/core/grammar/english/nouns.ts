import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** Nouns and exclamations that judge. */
export const NOUNS: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.NOUN,
  words: {
    3: "masterpiece masterwork masterclass perfection gem godsend lifesaver bliss brilliance excellence marvel:NOUN bravo knockout stunner gamechanger",
    2.2: `pleasure joy treat:NOUN winner bargain keeper blessing beauty paradise kudos props congrats congratulations yay hooray hurray
      hurrah woohoo woot success breakthrough genius happiness enjoyment satisfaction admiration gratitude banger bop standout
      showstopper awesomeness greatness elegance charm:NOUN ovation accolade boon compliments rockstar superstar 
triumph:NOUN delight:NOUN miracle treasure:NOUN splendor splendour virtuosity mastery ingenuity cuteness deliciousness ftw hallelujah sweetheart praise:NOUN acclaim:NOUN plaudits windfall 
powerhouse mmm`,
    1.4: `thanks thx thanx ty cheers wow favorite improvement advantage benefit:NOUN bonus perk comfort convenience
      professionalism kindness hospitality generosity honesty integrity craftsmanship talent wit
      warmth clarity ease:NOUN relief victory achievement accomplishment progress:NOUN recovery prosperity optimism applause
      hero legend champ appreciation enthusiasm excitement inspiration originality creativity imagination charisma
      finesse flair laughs 
versatility simplicity efficiency stability precision artistry grace:NOUN courage bravery compassion empathy dedication
      friendliness helpfulness cleanliness freshness attentiveness thoughtfulness sincerity wisdom insight humor humour amusement affection
      approval merit virtue upturn upswing turnaround gains:NOUN xoxo tgif 
poignancy richness exuberance charmer encouragement effectiveness tenderness`,
    "-1.2": `issue:NOUN drawback downside limitation shortcoming gripe quibble niggle caveat error mistake bug:NOUN noise
      static:NOUN hiss dent scuff residue odor odour aftertaste inconvenience confusion difficulty discomfort hiccup snag hitch
      fuss weakness gimmick cliche cliché excuse:NOUN stress:NOUN downtime shortage backlog setback downturn slowdown loss losses
      risk:NOUN threat worries fear:NOUN anxiety oops sigh smh hmph downgrade clutter bloat spam typo 
deficiency inconsistency inaccuracy interference distortion filler rehash retread ploy popups paywall
      shrinkage cracks:NOUN scratch:NOUN stains:NOUN leak:NOUN rust:NOUN grime slump:NOUN shortfall uncertainty unrest
      controversy dispute:NOUN disruption gridlock congestion overcrowding penalty violation obstacle burden:NOUN struggle:NOUN nope yawn blah `,
    "-1.8": `problem trouble complaint defect flaw fault:NOUN failure hassle headache pain nuisance annoyance irritation frustration
      mess shame pity bummer outage cancellation cancelation breakdown bloatware malware mold mould mildew stench cockroach roach
      bedbug bedbugs rash blister nausea diarrhea ugh yuck eww ew yikes argh grr boo:INTJ wtf fml ffs dammit damnit chore slog bore:NOUN
      ordeal blunder chaos crisis turmoil backlash outcry scandal lawsuit layoff layoffs recession bankruptcy corruption negligence
      arrogance rudeness stupidity boredom anger misery agony liar idiot moron jerk:NOUN fool:NOUN thief thieves crook
      eyesore knockoff nonsense mediocrity disrespect dissatisfaction displeasure criticism condemnation runaround meltdown hazard 
filth sludge vermin infestation scum loser douche douchebag jackass dumbass bastard prick imbecile clowns coward hypocrite
      hypocrisy greed deceit deception betrayal dishonesty injustice cruelty harassment humiliation indifference ineptitude mismanagement
      misconduct wrongdoing contempt disdain disgust:NOUN dismay fury resentment aggravation tedium monotony misfire:NOUN misstep havoc 
      devastation hogwash baloney gibberish slop swill cringefest borefest yawner clunker wth pita sh*t 
failings 
redundancy redundancies embezzlement freefall 
dullness awfulness badness overacting banality hodgepodge snore impostor pretension waster squalor weirdo`,
    "-2.8": `disappointment letdown disaster catastrophe fiasco debacle shambles nightmare travesty disgrace abomination atrocity
      embarrassment outrage garbage trash:NOUN rubbish junk crap shit bullshit bs dreck drivel tripe dud stinker flop:NOUN scam ripoff fraud
      sham swindle:NOUN scammer waste:NOUN incompetence torture dump:NOUN hellhole shithole trainwreck shitshow turd asshole
      farce insult:NOUN deathtrap snoozefest dealbreaker 
dissapointment disapointment dissappointment clusterfuck cesspool pigsty monstrosity mockery`,
  },
};

/** Good and bad things, which a text may only be about. */
export const TOPICS: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.TOPIC,
  words: {
    1: `peace freedom friendship celebration award prize gift hug kiss luck hope:NOUN laughter sunshine wealth harmony justice cure:NOUN
      champion milestone opportunity reunion survivor support:VERB `,
    "-1": `war attack murder kill killed killing death dead die died dying deadly fatal victim violence violent terror terrorist terrorism
      bomb bombing assault abuse rape crime criminal arrest arrested prison jail guilty illegal injury injured wounded accident disease
      cancer illness infection epidemic poverty famine drought flood earthquake wildfire tragedy tragic grief mourn funeral cry crying
      evil hell damn fuck fucking fucked bitch panic danger conflict riot massacre racism hatred unemployment debt deficit inflation
      explosion poison poisoning scary terrifying frightening sadness depression suicide homeless 
abandon abduction assassination anguish brutal brutality casualty curse defeat:NOUN despair disorder distress doom emergency enemy
      hostage murderer rapist oppression persecution sorrow suffering trauma torment vandalism slaughter shooting 
acne eczema dandruff insomnia migraine heartburn cramp soreness swelling itching snoring strain:NOUN fatigue allergy wrinkle flea mosquito pest`,
  },
};
