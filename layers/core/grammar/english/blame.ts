import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** Idioms and set phrases of disapproval. */
export const BLAME: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.PHRASE,
  words: {
    "-3": "0/10 1/10 2/10 0/5 1/5",
    "-2.2": "3/10 4/10 2/5 sub-par sub-standard non-existent nonexistent non-functional non-responsive non-working",
  },
  phrases: {
    "-3": `
rip off, ripped/ripping _ off, waste of _ time/%money/space/effort, piece/pile/load/bunch/hunk of _ junk/crap/shit/garbage/trash/rubbish, %money down the drain/toilet,
throw/threw/flush _ %money away/down, highway/daylight robbery, cash/money grab, money pit, tourist trap, snake oil, bait and switch, false advertising, dumpster fire, train wreck, hot mess/garbage,
shit show, from hell, living hell, steer/stay clear, stay/keep/run _ away ($/from), avoid _ like the plague, avoid at all cost/costs, buyer beware, save %my %money/time ($/and), never again, never ever again,
not waste %my _ time/%money, (^) do not bother, not even bother, not touch _ with a _ pole/bargepole, not wish _ on _ enemy/anyone, fed up, sick and tired, sick/tired of, sick to death, had enough ($/of), had it with,
last/final straw, at %my wit 's? end, end of %my rope/tether, can/could not stand/bear/stomach/tolerate, drive/drove _ crazy/nuts/mad/insane/bananas/bonkers, drive/drove _ up the wall,
make/made %my blood boil, make/made %my skin crawl, make/made _ sick/gag/cringe/vomit, piss _ off, tick/ticked _ off ($), pain in the/my ass/arse/butt/neck/rear/backside, slap in the face, kick in the teeth,
add insult to injury, bottom of the barrel, rock bottom, (%be) the pits, (%be/what _) %a joke, complete/total/absolute/utter/bad/sick joke, beyond a joke, laughing stock, shame on, should be ashamed, how dare,
go to hell, screw/fuck you/this/that/off/them, thanks for nothing, zero/0/one/1 star/stars, no stars, 0/1/2 out of 10, dead on arrival, food poisoning, bed bugs, catch/caught fire,
like watching paint dry, bored/bore _ to tears/death, dull as dishwater/ditchwater, never get _ back, want _ %money/hours back, lost/lose a _ customer, take/taking %my business elsewhere, last time (%i _ %fly),
wish %i had/'d never/not, wish %i never, should not/never %have, can/could not pay me, not if you paid, if %i could give _ zero/0/no/negative, straight in/into/to the trash/bin/garbage, good riddance`,
    "-2.2": `
leave/left _ to be desired, leave/left _ bad/sour/bitter taste, leave/left me/us cold, let _ down, let down, thumbs down, fall/fell/falling flat/short, miss the mark/point/boat, drop the ball, wide of the mark,
nothing to write home about, nothing special/great/spectacular/new/exciting/memorable, no great shakes, not all that ($), not _ cracked up to be, not %my cup of tea, not care for, not think much of, run of the mill,
so so ($), ho hum, hit or/and miss, below par/average/standard/expectations, sub par/standard, second/third rate, low/cheap/poor quality, half baked/assed/hearted, over priced/rated/cooked/hyped, under cooked/whelming,
seen better days, on %my last legs, worse for wear, past %my prime/best, go/went/gone/going downhill, go/went/gone to the dogs, go/went/gone south/wrong/sideways/haywire/bust/bankrupt, down the tubes/drain/toilet,
jump the shark, lost %my touch/way/edge/charm/spark, shadow of %my former, style over substance, all style no substance, too good to be true, too little too late, (%be) %a drag/lemon/snooze/mess/miss/turkey/bust/pain/rip,
cost/charge _ arm and a leg, cost a fortune/bomb, pay/paid through the nose, nickel and dime/dimed, taken for a ride, jack up, hidden fee/charge/cost, price gouging, not worth, get what you pay for,
get/got on %my _ nerve, rub _ the wrong way, turn off (for/$), turn/put me/us off, off putting, freak me/us out, gross me/us out, creep me/us out, grind %my gears, pull/tear %my hair out, like pulling teeth,
mess/screw/fuck/muck/foul _ up, screw _ over, cut corners, phone/phoned it in, could/can not care less, could care less, not give a damn/shit/crap/fuck/toss, can/could not be bothered, cold shoulder, brush/fob _ off,
talk down to, roll _ eyes, treat _ like _ dirt/garbage/crap/trash/cattle/criminal/idiot/child/animal/shit/nuisance/number, leave/left _ hanging/stranded/waiting, high and dry, in the lurch, jump through hoops, red tape, wild goose chase,
give/gave/giving up ($/on/after/halfway), walk out ($/of/after/halfway), fell/fall asleep (during/halfway/twice/watching), put me/us to sleep, sit/sat through, can/could not wait for _ to end/finish, can/could not wait to leave,
can/could not wait to get out/rid, can/could not wait for _ be over, can/could not get into/past, look/go/shop/eat elsewhere, go somewhere else, think twice, give _ a miss, hard pass, skip it/this ($/one/and), pass on this, no thanks, no thank you,
(%i _) %have _ had/seen/tasted/eaten/read/heard/used/stayed _ better, (%i) had/seen _ better (__ from/at/in), there %be _ better, better _ out there, better _ elsewhere, (can/could/will/%would) get/find/buy/make/do _ better,
better off (with/without/VERB), (%i/we/customers) deserve _ better, (^) do better, expect/expected _ better/more, should know better, could %have been _ better, %would rather (_ than), %would rather (watch/eat/walk/have/die),
so much for, too bad, what a shame/pity/waste/mess/joke, (%be) you kidding/joking/serious, got to be kidding/joking, must be joking/kidding, give me a break, what the hell/heck/fuck, for fuck/god 's? sake, yeah right, oh no, good luck (VERB/with that),
get %my act/shit together, sort it/yourselves out, red flag, deal breaker, big mistake, buyer 's? remorse, learn/learned %my lesson, never seen the like, (%be _) mid/trash/ass/cheeks/pants ($), (this/it/that) blows/bites ($),
taste/smell/feel/look/sound/fit like _ %junk, (look/feel/seem/sound/smell/taste _) cheap, cheap (plastic/material/fabric/looking/feeling/junk/knockoff/and flimsy), (%be _) tough (and/$), hard as a rock, dry as a bone, stone/ice cold (food/fries/$),
thanks/thank you? _ for losing/ruining/wasting/ignoring/breaking/cancelling/canceling/stranding/charging/destroying/forgetting/lying/deleting, thanks/thank you? for not (VERB), thanks for making/leaving me/us (wait/miss/late/stranded),
(^) great/wonderful/perfect/fantastic/brilliant/lovely/awesome/yay %comma? another (NOUN/ADJ/VERB), (^) oh/just great/wonderful/joy ($), love _ waiting/sitting/being (_ for/on/stuck/ignored/stranded/delayed/charged), gotta love (it when),
two/2 star/stars, 3/4 out of 10, pros %colon none/nothing, like/enjoy/love nothing (!more/better), recommend _ to no/nobody, come/came under fire, under fire, in hot water, in trouble, laid/lay/laying off (NUM/NOUN/$), cut/slash/axe/shed _ jobs, job cuts/losses`,
    "-1.6": `
too ADJ/ADV, too much/many/little/few, too small/big/large/tight/loose/short/long/thin/thick/heavy/sweet/salty/loud/hot/cold/slow/hard/soft/bright/dark/high/low/expensive/easy/fast/quickly/easily/strong/light/warm/fine,
not enough, not _ enough ($/to/for), room for improvement, need _ work/improvement/updating/renovation/attention ($), mixed bag, middle of the road, all over the place, over the top, out of touch/date, behind the times, run down, worn out,
watered down, dumbed down, long winded, drawn out, heavy handed, far fetched, one dimensional, paper thin, see through, time consuming, ill fitting/conceived/advised/prepared/equipped, rough around the edges, not for me, not a fan, no good/use/help/fun/luck,
much ado about nothing, go/goes/went nowhere, drag on, not add up, make no sense, no point/clue/idea (what/in), what %be the point, fail to see, so called, cons %colon, taste/smell like %a? NOUN, taste/smell funny/off/weird/odd/strange/of,
nothing like the/what (picture/photo/description/advertised/%i/NOUN), different from/than the picture/photo/description, at a loss, take/took a hit/toll/beating/nosedive/dive, take %my toll, dealt/deal a blow, (%a/major/serious/heavy) blow (to/for),
lose/lost ground, in the red, miss _ expectation/estimate/forecast/target/deadline, profit warning, data breach, record low, all time low, raise _ concern/alarm/fear/doubt, draw/drew/face _ fire/criticism, bear/bore the brunt, on the brink, grind/ground to a halt,
%gain _ %fall, %cut %gain, %cut %my/in %gain, %burden _ %rise, %raise %burden, %raise %my/in %burden, price hike/increase, raise/raised/hike _ price, high/steep price/prices, prices _ soar/skyrocket/surge/double`,
  },
};
