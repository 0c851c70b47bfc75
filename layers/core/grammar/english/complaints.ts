import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** Events that are told as facts and meant as complaints. */
export const COMPLAINTS: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.PHRASE,
  phrases: {
    "-2.4": `
stop/quit/cease _ working/charging/functioning/responding/heating/cooling/spinning/connecting/syncing/loading/printing/turning/playing/recording/holding,
fall/fell/fallen/falling/come/came/coming apart, fall/fell/falling to pieces/bits, come/came _ at the seams, break/broke/broken down, give/gave up the ghost, bite/bit the dust, kick the bucket, conk/crap/burn/burnt/gave out,
die/died/dead/quit/broke/break/failed/ripped/tore/split/snapped after/within/in (_ %period/%use), (battery/phone/it/unit/screen/motor/laptop/mine/one/charger _) die/died/dies/dead/dying, arrive/came _ broken/damaged/dead/crushed/cracked/cold/late/open/empty/spoiled/melted,
lasted only/just/less/barely, only/barely last/lasts/lasted (_ %period/%use), blue screen of death, black screen, boot loop, paperweight, paper weight, doorstop, up in smoke/flames, blew up, threw/throw/tossed _ away/out ($/after), in/into the trash/bin/garbage ($/after),
(%i _) want/demand/need/expect/request/requested/demanded %a/my _ refund, ask/asked/asking for %a/my _ refund, refund me, %my money back, (had/have/going/decided) to return/send (%it/the), (%i _) returned/returning (%it/the/$), send/sent/sending/take/took %it back, going back ($/to the store),
charge/bill _ twice/double/again, double charged/billed/booked, on hold for/over, on hold (_ %period), hang/hung up on, still waiting, no show, never came/showed/got/heard, nowhere to be found/seen,
lose/lost/losing/misplaced/deleted/wiped/erased _ %luggage, %luggage _ lost/missing/gone, miss/missed/missing %my _ connection/flight/train/appointment/meeting/wedding, stuck on/at/in the? tarmac/runway/airport/gate/plane/traffic, sitting/sat on the tarmac/runway/plane,
hair/bug/fly/worm/glass/plastic/insect in %my (food/soup/salad/meal/drink/burger/pizza/bed/NOUN), threw/throw/throwing up, gave/give me/us %a? _ headache/rash/migraine/blisters/diarrhea/cramps, broke me out, broke/break out in, wrong item/size/order/color/colour/address/part/room/dish,
only work/worked/works (_ once/twice/half/sometimes/intermittently), worked for _ %period (and/then/before), worked _ once/twice (and/then/$), last/lasted _ %number/NUM day/week/use/wash/minute (before/and/then/$), (%be) going back ($/to/because), had to go back ($), (will/am/are) be? returning (%it/the/$),
tried/trying to return, for a _ refund, restocking fee, (%i) returned (mine), went/gone dead/black/blank, no longer (charges/turns/holds/opens), snapped/broke/split/tore in half/two, ripped/tore/split/frayed/unraveled/cracked/melted/shrank/faded (_ first/second), (first/second %use _) ripped/tore/split/broke, not survive,
someone else 's (hair/order/bag/food), (found/was) %a hair/cockroach/roach/worm/fly/bug (in/on), (smell/smelled/smelt/smells/reeked/reeks) of smoke/mold/mould/urine/sewage/damp/cigarettes/mildew/fish, gave/given _ away our/my table/room/seat/seats, no record of _ booking/reservation/order`,
    "-1.6": `
keep/keeps/kept _ crashing/freezing/dropping/disconnecting/restarting/rebooting/falling/slipping/shutting/cutting/turning/logging/failing/stopping/buffering/skipping/jamming/beeping/asking/losing/breaking/popping/sliding/resetting,
shut/turn/switch _ off/down (by/on/randomly/after/every/constantly/without), cut/cuts/cutting in and out, cuts/cutting/drops/dropping out, drop _ calls/connection/signal/frames, (connection/signal/wifi/bluetooth/call _) drop, times/timed/timing out, lock/locks/locked up,
lock/locked/kick/kicked/logs/logged _ out (of/every/$), act/acting/acts/playing up, out of order/service/stock, (%be _) down (again/for/since/all), (server/site/website/app/internet/system/network/service/wifi _ %be/went/still) down, eat/eats/kill/kills/drain/drains _ battery,
come/came/fell/fall/falls/peel/peeled/peeling/rub/rubs/broke/snapped/popped/flake/flaking off ($/after/in/within/the/on), come/came loose/undone/unglued, wear/wore/wears/wearing out/thin/off, get/got/gets stuck/hot/tangled, runs/run hot, ride/rides up, dig/digs into,
start/started/began to? peel/peeling/smoke/smoking/rust/crack/fray/smell/leak/fade/chip, hole/holes in/after, full of holes/ads/bugs/errors, (%be/were) missing, missing (%a/NOUN/the), short battery life, (battery life _ %be _) short, (portion/portions/room/rooms/seats _ %be _) small/tiny,
(food/fries/soup/pizza/coffee/meal/steak/burger/shower/room/water _ %be/came _) cold/freezing, (chicken/steak/meat/burger/fish/cake/bread _ %be _) dry/raw/tough/hard,
wait/waited/waiting _ %longWait, wait/waited/waiting for? %about? NUM/twenty/thirty/forty minute/min, wait/waited/waiting for %about? NUM/%number %longWait, take/took/taking forever/ages, take/took/taking %about? %number/NUM? hours/weeks/months (to/for/$), take/took/taking so/too/way long,
take/took %about? an hour (to/for), NUM/%number %period late/delay/wait/behind, long wait/line/lines/queue/queues/delay, been waiting, running late, behind schedule, %period and _ no/nothing/counting, (%be _) sitting/stuck/stranded here, kept _ waiting,
no wifi/internet/signal/power/heat/heating/water/sound/picture/instructions/manual/update/updates/information/service/support/staff/towels/parking/legroom/ac/seats/luggage/bag/bags/show/word/reception/effect/results/difference/improvement/warning/notice/option,
no hot water, no air conditioning, no customer service/support, no one/body (_ help/answer/respond/came/cares/called/told/knows/picks/replied), nobody (_ came/called/told/knows/picks/showed), no way to, does/did/do nothing, did absolutely nothing, nothing happens/happened/changed,
(^) where %be my/our (%luggage/refund/money/food/delivery), (second/third/fourth/fifth/2nd/3rd/4th) time (this/in/%i), yet another/again, for the umpteenth, how hard %be/can, how many times/more, how much longer, why %be/do/can/will _ not, why on earth,
(%i _) had to (_ wait/pay/call/ask/beg/replace/restart/reboot/reinstall/redo/chase/throw/repeat), forced to, made me/us wait/pay, cancel/cancelling/canceling/cancelled my _ subscription/account/membership, uninstall/uninstalled/uninstalling ($/it/this), switch/switching to (another/%a competitor/%a different),
please fix, fix it/this/your, file/filing %a complaint/dispute/claim, speak/talk to %a/your manager/supervisor/human, bumped from/off, extra fee/charge/fees/charges, charged me/us (for/%money/NUM/extra), up all night, kept me/us awake, thin walls, hear everything/every, side effects, made _ worse,
charged _ after %i _ cancel, (%be _) charged for (_ never/not), transferred _ NUM/%number times, call/called/emailed/contacted/asked/tried _ NUM/%number times, not heard/hear (back/from/anything), not %have _ back to me, in circles, from one _ to another, (left/sat/stood _) in the rain/cold/dark,
sat/stood/stuck/queued/sitting/standing _ for %about? NUM/%number hour, takes/took a long time, %be %about? NUM/%number %period late, NUM/%number %period later (and/%comma _ still), pushed back (again/twice), rescheduled _ again/twice/times, gate change/changes (again), out of _ everything, (%be) sold out again,
battery _ drains/drain/drained, (battery _) goes/went/drops/dropped from, use/uses/eats/hogs/guzzles _ ink/memory/ram/gas/fuel/data, go/goes/went through batteries/ink, water/coffee/milk all over, spills/spilled/sprays/leaks everywhere, (food/everything/eggs _) stick/sticks to, smaller than it looks, half empty, half the size, looks nothing like, (%be) nothing like (the/what)`,
  },
};
