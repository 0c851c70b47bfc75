import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

const kind = OpinionKind.VERB;

/** Words that act on others. Apart from a degree's factor, a value is what the word is worth with no opinion to act on. */
export const OPERATORS: WordTable[] = [
  {
    role: Role.NEGATOR,
    kind,
    words: {
      0: "not never no nobody noone none nothing neither nor nowhere hardly scarcely rarely seldom",
      "-0.8": "barely",
    },
    phrases: {
      0: `no one, no longer, not one (of/NOUN), zero (NOUN/ADJ), far from (ADJ/VERB/being/the/%a), anything but (ADJ/%a),
        by no means, at no point/time/stage, (^) little (about/of/in), in no way, nowhere near, not remotely, less than (ADJ/ADV), less (ADJ/NOUN/ADV/VERB), (the) least (ADJ),
        fewer (NOUN/ADJ), (!%a) few (NOUN), (very/so/too) little (NOUN/to), little to (recommend/admire/praise/offer), little to/or no, (has/have/offers/with/of/is) little (NOUN $),
        non (ADJ/VERB/NOUN), the opposite of, no way (i/we/to/this), (%i) doubt, (%i) highly/seriously/really doubt,
        %be yet to, %have yet to, %have _ yet to, under no circumstances, minimal (NOUN), unlikely to, (would/will) think twice,
        not be/look/seem/feel/work/taste/sound/all/go/do? too (%praise), (^) doubt (%subject), not what %i/you/anyone/one %would call/consider, not overly, not exactly/quite/particularly`,
      "-1": "not even, still not/no/nothing, still %have/do/can/will/%be not",
    },
  },
  {
    role: Role.DENIAL,
    kind,
    words: { 0: "without w/o sans", "-1.6": "lack lacks lacked lacking" },
    phrases: {
      0: `free of/from, stopped/stops (VERB/being), (to/will/not/never) stop (VERB), cease to, at the expense of, avoids/avoided/avoiding (NOUN/VERB/ADJ/the/any),
        hard/difficult/impossible to (beat/improve/top/fault/dislike/hate/complain/resist), hard pressed to`,
      "-1.6": `fail/neglect to, refuse to, unable to, incapable of, devoid/bereft/void of, short on, struggle to,
        impossible to, unable (VERB), hard/difficult/tough to, lacking in, lack of, absence of, lose/lost %my/all/any (NOUN/ADJ)`,
    },
  },
  {
    role: Role.RELIEF,
    kind,
    words: {
      0: "prevent prevents reduce reduces eliminate eliminates minimize minimizes minimise lessen curb removes removed combat fights avert",
      1: "relieve alleviate ease:VERB soothe overcome overcame",
      1.5: "solved solves resolved resolves cured cures healed heals fixed:VERB fixes:VERB corrected",
    },
    phrases: {
      0: "protect _ from/against, resistant to, get/got rid of, keep out/away, cut down on, an end to, take/took away, stops/stopped (%my NOUN)",
      1.5: "clear up, help/helped with/against, take/took care of, recover from, save _ from, relief from/for, sorted out, (not/never/nothing _) solve/fix/resolve/cure/address",
    },
  },
  {
    role: Role.DEGREE,
    words: {
      0.6: "slightly somewhat mildly marginally kinda sorta occasionally partly moderately minor slight",
      0.85: "fairly relatively reasonably mostly",
      1.25: "very really so quite truly highly deeply definitely especially particularly genuinely seriously thoroughly most such",
      1.4: `extremely absolutely totally utterly completely incredibly insanely unbelievably exceptionally immensely hugely
        enormously tremendously extraordinarily exceedingly supremely downright absolute utter freaking friggin frickin hella sooo`,
    },
    phrases: {
      0.6: "a bit/little/tad/touch (ADJ/ADV/VERB/too), a little bit, kind/sort of, a bit of, small/tiny (problem/issue/complaint/flaw/gripe)",
      1: `pretty (ADJ/ADV/VERB), pretty much`,
      1.25: `much/far/way/lot (better/worse/more/easier/nicer/faster), so/very much, real (ADJ), well (worth/deserved),
        perfectly (ADJ), surprisingly/remarkably/strongly (ADJ/ADV/VERB), complete/total/huge/major/big/pure/sheer (NOUN)`,
      1.4: `awfully/terribly/ridiculously/stupidly/crazy/wicked/damn/damned/darn/bloody/fucking/fuckin/effing/frightfully/dead/mad (ADJ/ADV),
        awfully/terribly/ridiculously/damn/bloody/fucking/really (kind/love/fun/cool/well/like/pretty), crazy/wicked/mad/stupid (fast/good/easy/fun/cheap/slow/expensive), super/amazingly/wonderfully/fantastically (ADJ/ADV),
        shockingly/disgustingly/scary/sinfully/obscenely/outrageously/criminally/dangerously/absurdly/devastatingly (good/delicious/tasty/funny/beautiful/fast/easy/cute/talented),
        spectacularly/stunningly/breathtakingly/impressively/brilliantly/laughably (bad/awful/stupid/dull/boring/poor/incompetent/rude), beyond (ADJ/VERB),
        as hell/fuck/heck, hell/heck of (%a), awful lot`,
    },
  },
  {
    role: Role.CONDITION,
    words: { 0: "if unless whether hopefully might maybe perhaps assuming" },
    phrases: {
      0: `in case, instead of, rather than, hard/difficult/tough to find (%a/ADJ), not have/need to, need not, in the event, as/so long as, (%i) hope, (^) hope, (am/is/are/'s) hoping, let 's/us hope, may (be/have/VERB), (^) had (%i/it/they/the/this _ been),
        (^) should (you), (%be) looking for, (^) looking for, in search of, (%i) want/need (%a/something/some), (%i) %would like/love (to/%a/some),
        make sure, to avoid/prevent/ensure, how to, wondering, (can/could/would/will) you (please), (any) recommendations/suggestions/tips for/on`,
    },
  },
  {
    role: Role.UNMET,
    kind,
    phrases: {
      0: `%would _ %have (_ been/liked/loved/enjoyed/preferred/given/made/worked/appreciated/rated/recommended), could/might %have been, might %have (enjoyed/liked/loved/worked), could %have (used/made/done),
        %would like/love to say/report/tell, %would be (__ if/had/without/except), (if __) %would be, %would be (much/far? nice/better/nicer/helpful/useful/appreciated),
        %would (_ love/like/enjoy/recommend/work/give __ if), could also/definitely/certainly? be/have (_ %compared/improved), %would work/look/fit (_ better),
        wanted (so/very? much/badly?) to (like/love/enjoy), wanted/tried (_) to (really? like/love/enjoy/be), wanted to (really? like/love/enjoy),
        (%i _) expected/anticipated (!to), (%be _) expecting, (%i _) expected (to like/love/enjoy), (%would) expect/think, thought (_ %would),
        thought (_ %be going), claim/pretend/purport to, try/attempt (_) to be, used to (be/love/like/enjoy/work), advertised/marketed/billed/sold/touted as,
        should be (more/better/much/easy/easier/able), need to be (more/better/much), promised (%a/ADJ/to), sounded/seemed/looked (ADJ on paper),
        (was/were _) looking (forward), (%i) thought (%i %be getting), (%i) %be promised/told, ought to, in theory, on paper, (%i _) want to (like/love/enjoy), should be (great/good/fun/perfect/amazing __ but/given), need (%a? %compared), should (_ more/better)`,
      "-1": `had such? high/great hope/expectation, (%i _) really? wanted to like/love (%it/the/$), %would %have preferred/liked, (%i _) wish/wished (!%me), (^) wish (!%me), (%i _) wish (you would/had/could/were/guys), if only, should %have, %be supposed/meant to,
        supposedly, (was/were/had/been _) hoping/hoped, (%i _) hoped, could use (%a/some/more/better)`,
    },
  },
  {
    role: Role.CONTRAST,
    words: { 0: "but however nevertheless nonetheless yet:CCONJ" },
    phrases: {
      0: "(%comma/and) yet (!to), that said, having said that, that being said, even so, only to (find/be/have/discover), (great/fine/well/good/perfectly/perfect/beautifully/wonderfully/flawlessly/nicely/happy/it/loved) until/till",
      "-1.5": "(%comma/and/^) sadly/unfortunately (%comma? %subject/the/this)",
    },
  },
  {
    role: Role.CONCESSION,
    words: { 0: "although despite albeit notwithstanding whilst" },
    phrases: {
      0: `though (!%comma/./!), even though/if, in spite of, (^) while, (^) as much as, (^) granted/admittedly, regardless of,
        apart/aside from, other than, (^) for all (its/the/their), (^) unlike, not that (%subject), (^) at least (it/they/the/there), (my/the/our) only (_ complaint/gripe/downside/negative/issue/problem/drawback/con/criticism/quibble/flaw/regret), no matter, (^) at first, (^) initially`,
    },
  },
  { role: Role.ADDITIVE, phrases: { 0: "not only/just/merely/simply, (do/does/did) not only/just" } },
  {
    role: Role.RIVAL,
    words: { 0: "others competitor competitors competition elsewhere rivals" },
    phrases: {
      0: `(my/our/the/their) old/older/previous/original/last/earlier/former/other/first, other (NOUN), rival/competing (NOUN), (^) any (NOUN), (^) even %a/my/the,
        (any/every) other, (^) anything/anywhere else?, (^ the) book (%be), (^ the) cheaper`,
    },
  },
  {
    role: Role.EXPECTED,
    kind,
    words: {
      1: "understand sleep close:VERB start:VERB print:VERB access:VERB reach:VERB finish:VERB match:VERB",
      1.6: `work:VERB function:VERB fit:VERB charge:VERB connect load:VERB sync boot install pair:VERB last:VERB arrive respond reply
        response answer refund apology apologize apologise explanation compensation deliver receive buy purchase:VERB recognize
        recognise honor honour care:VERB listen communication flavor flavour taste:NOUN seasoning plot:NOUN substance chemistry
        suspense working operate suggest:VERB order:VERB help:NOUN deserve acknowledge resolution assistance accountability usable`,
    },
    phrases: {
      1.2: `(can/could not _) play/read/get/find/use/see/make/book/check/change/download/update/save/send,
        (will/%would not) let/stay/go/turn/play/run/accept/update/budge/come/allow/move/shut, (do not) let/allow (me/you/us), (do not even/really?) help/play,
        (never) told/informed/notified/called/sent/came/showed/got/heard, (not _) heat/cool/seal/spin/flush/lock`,
      1.6: `(do/will/%would not even/really?) last/close/open/charge/fit/work/start/load/print/stick/match/function, turn/power/switch on/up, log/sign in/on, login, show/turn up, call/get/write/hear _ back, pick up (the? phone/$), hold/keep %a? charge,
        stay on/up/put/shut/open/connected/closed/charged, hold up, get through, live up, measure up, make _ sense, go/come/be back, return (here/there), (not/never _) return ($), (not be) returning ($), rush/hurry back,
        %fly _ again, %fly (here/there), the same (quality/anymore), as described/advertised/pictured/shown/promised, do %my job, do anything,
        what (%i _ ordered/expected/wanted/paid/asked), for me ($), my (thing/style/taste/cup), (can/could not _) hear (_ each/%me/anything/other/them/what), (not _) line up, (no/not _) fan/admirer, (anything but/not _) original, (not/hardly _) luxury, cut the mustard, (not _) quality, (nothing/not _) fixed/solved/resolved/ready/cleaned/changed, solve/fix (anything), (not) the one/item/colour/color/size/model (%i), (^ please? do not ever?) %fly/get/download/install/see (this/these/here/there/from/with/them/at), get _ to work, what (%i/was/it _ pictured/advertised/described/thought/hoped/looking/used), meet _ expectation/need/standard, (not _) come close, lay/lie flat, make %a/any difference, to my liking/taste,
        up to (par/standard/scratch/snuff/the), do it for me, cut it ($), keep up, get %a/any (signal/refund/answer/response/seat)`,
    },
  },
];
