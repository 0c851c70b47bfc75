import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** A lemma covers its forms. A form listed alone covers only itself. */
export const VERBS: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.VERB,
  words: {
    3: "love loved loves loving luv lovin adore adored cherish treasure:VERB delight excel excels wowed",
    2.2: `enjoy enjoyed enjoying recommend recommended recomend reccomend reccommend impress amaze dazzle captivate enchant enthrall
      fascinate mesmerize admire applaud commend praise praised laud acclaim hail:VERB thrive flourish prosper triumph outperform
      outshine outclass surpass rocks:VERB rocked slaps slays relish savor savour congratulate obsessed 
charms:VERB thrills:VERB sparkles triumphs astound astonish enrapture bless vindicate revolutionize revolutionise`,
    1.6: `like:VERB liked likes:VERB appreciate appreciated satisfy pleases inspire entertain succeed improve enhance shine:VERB
      celebrate welcomed welcomes:VERB reward:VERB benefit:VERB helped helps flatter:VERB pamper compliment:VERB complimented trust:VERB
      rescue:VERB revive revitalize rejuvenate strengthen uplift empower reassure thank thanked cheer:VERB rejoice
      soar rebound:VERB rallied blossom outdid outdone nailed aced smile:VERB smiling exceeded exceeds 
resonate resonates transcend enrich brighten energize invigorate nourish motivate amuse engross intrigue:VERB
      flatters complements rewarded salute:VERB champion:VERB cheered revered fancy:VERB vibing excites excite prevail conquer
      outsell outpace outlast`,
    1: `prefer win:VERB won recover heal saved saves:VERB simplify streamline boost:VERB achieve accomplish laugh:VERB
      respect:VERB approve relax honored honoured awarded`,
    "-1": `miss:VERB cancel:VERB wobble rattle squeak creak fade shrink shrank shrunk sag pill:VERB shed:VERB scratch:VERB stain:VERB clog
      drip:VERB slip:VERB drain:VERB worry:VERB doubt:VERB bother:VERB forgot forgotten postpone deny reject suspend warn blame:VERB
      interrupt hinder hamper struggle:VERB lose lost confuse distract protest:VERB resign stall:VERB drags dragged 
pinch:VERB chafe snag:VERB smudge smear:VERB streak:VERB clump warp:VERB wilt peeled cracks skips plod meander ramble lumber:VERB
      dwindle wane stagnate slowed sidelined postponed downgraded evicted banned suspended denied rejected scrapped halted
      underestimate misjudge misunderstood misread fret lament bemoan grumble whine nag`,
    "-1.8": `dislike fail failed fails crash crashed crashes crashing freeze:VERB freezes froze freezing:VERB lag lags lagging glitch stutter flicker
      overheat overheats malfunction leak leaks leaked leaking broke breaks:VERB crack:VERB snapped jam:VERB rust:VERB corrode
      fray unravel disintegrate crumble disconnects disconnecting misfire buffering hurt hurts ache itch irritate annoy frustrate bores
      complain complained suffer ignore ignored neglect mishandle mislead misled misrepresent overcharge delay delayed cancelled canceled
      damage harm:VERB spoil worsen deteriorate degrade decay weaken falter flounder flop:VERB backfire collapse plunge:VERB plummet
      slump tumble:VERB tanked underperform criticize criticise condemn denounce slammed panned booed accuse sue sued fined recalled
      violate threaten jeopardize endanger undermine disrupt cripple plague:VERB offend embarrass insult yell yelled scold berate
      refused lied cheat exploit:VERB harass bully stole stolen rob robbed hacked breached reek stink stank stunk
      avoid beware resent dread marred choke gag:VERB vomit puke bricked overpay overpaid misspelled mislabeled strand:VERB 
fizzle misbehave mangle garble distort deform discolor tarnish taint contaminate pollute infest corrupt:VERB sabotage squander fumble
      flunk implode cratered nosedive crumbled erode hobble derail thwart stifle alienate antagonize anger:VERB angered 
      outrage:VERB dismay:VERB exasperate aggravate irk peeve bug:VERB nauseate repel belittle patronize mock:VERB ridicule:VERB snub disrespect:VERB
      mistreat discriminate lambaste lambast decry deplore rebuke castigate deride blasted chastise censure indicted convicted
      fooled tricked cheated shortchanged stiffed gouge fleeced bamboozled ghosted stonewalled abandoned dumped trashed ripped tore reeked
      overpromise underdeliver underwhelm overcook undercook overbook oversell poisoned shorted exploded 
overact demean degenerate sleepwalk languish rot mutilate flail doze`,
    "-2.6": `hate hated hates hating detest despise loathe abhor disappoint disappoints regret regretted ruin ruins destroy wreck:VERB waste:VERB
      wasted wasting suck sucks sucked sux stinks disgust appall infuriate enrage sicken horrify scammed swindle defraud conned duped
      deceive betray botch bungle butchered devastate humiliate boycott`,
  },
};
