import type { WordTable } from "../compile.ts";
import { Role } from "../tables.ts";

/** Phrases whose words look like negators, operators or opinions, and are none. */
export const INERT: WordTable = {
  role: Role.INERT,
  phrases: {
    0: `
without %a/any? doubt/question, without fail/exception/hesitation/reservation, no doubt/question/wonder, not to mention, no less ($),
beyond %a/any? doubt, can/could not believe, can/could not help but?, can/could not stress/emphasize/emphasise/overstate/express _ enough,
can/could not tell you (how), can/could not deny, no denying, nothing/none but, nothing short/less of/than, no less/fewer/more than, all but,
if not (%my/better/more/ADJ), whether or not, or not ($), believe it or not, last but not least, why not, no (%subject), no. (NUM), not least,
hard/difficult/impossible not to, hard/difficult/impossible to not, (can/could %subject) not, (who %would/do/can) not, not (expect/expecting),
never (expected/thought/knew/imagined), not (going to lie), not gonna lie, not get me wrong, no idea (how), none other than, if anything/ever,
not because, not until, (%have/will/%would) not (had/seen/tasted/eaten/met/owned/found/find/get/read/heard/used/known %a? %compared), (there %be) no (%compared NOUN), nowhere (will/can/else/%have _ %compared),
nothing could/%would be (%compared), (%have) not (_ so/this/such __ in ages/years/forever/months), (%have) not (_ so/this/such __ in a long), no one/body (does/makes _ better), nobody (does/makes _ better), never mind, (^/oh) no (this/that/my/the/there/these/why/what/please), not open/close (on/until/till/before/at _ NUM/PROPN/weekend/weekends/holidays), (as/than/what/everything %i) expected/hoped/anticipated, (as/than/what %i) had expected/hoped, look/looking forward to (your reply/response/answer), look/looking forward to (hearing from), thanks/thank you? for your email/message/order/inquiry/enquiry, with thanks, (you %be) supposed to, long overdue, no other (NOUN), wrong/foolish/silly/mad/crazy/fool not to, thank you for contacting/writing/calling/reaching/getting, as the (expensive/pricier/pricey), if nothing else, nothing (VERB _ like), did not order/buy/purchase, (get/got/getting) the better of, latest, hole in the wall, (want/need/wanted/wish _ _) so/really/real bad/badly, (you/me/us) too, (not _) too much, needless to say, as shit/fuck, dim sum, plus size, (took/take) advantage of (the/this/our/all), best friend/friends, sweet potato/tea/corn/chili, (medium/steak/cooked/burger _) well done, broke/break/breaking the news, breaking news, (in/by/since/until/the) late (NUM/PROPN/afternoon/evening/morning/night/summer/spring/autumn), late night, (the/on/an/national/annual) average (NOUN/of/$), (regulatory/for/to/pending/final) approval,
(first/second/third/spring/summer/back) issue (of), (%a/the) fine (of/for/$), %would be grateful/happy/glad/pleased/delighted (if/to/for), thank you for your email/message/letter/enquiry/inquiry/time/attention, cool %comma? dry place, standard error, throw/throws/raise/raises/return/returns an? error/exception (when/if), (true or) false, not/never do _ justice, not hesitate (to call/contact/ask/reach), can/could not blame, no excuse (not), no exception, no shit, no joke/kidding/lie, not kidding/joking, if you ask me, as if, but also, not (know/realize/realise how),
at least, more or less, non stop/stick/profit/fiction/smoking/slip/toxic, never ($), (^) no (%comma), (quite/the/last/first/next/past) few, no (more than),

flip flop/flops, as opposed to, with any luck, time out ($/of), courtesy of, fixed (price/rate/NOUN), as well, as well as, (^) well (%comma), oh well, may/might as well, well over/under/into/before/after/above/below/beyond, well known,
best/kind/warm regards/wishes, all the best, good morning/afternoon/evening/night/day/bye/friday, %a good deal of, %a great deal of/more/less, for good ($),
%a good (NUM/few/while/number), best man/before/practice/practices, best buy, do/try %my best, had/'d better, better (VERB $),
great britain/lakes/wall/plains/barrier/depression/aunt/uncle/grandmother/grandfather/grandson/dane, greater (than/london/manchester),
happy hour/meal, super bowl/market/mario/tuesday, grand total/jury/central/canyon/prix, fine print/line/art/arts/tune/mesh/hair/dining/tip/point,
hard drive/disk/copy/cover/case/drives/water/wood/boiled, free shipping/trial/time/speech/trade/will, feel free, smart phone/tv/watch/card/home/meter,
thanks in advance, thank you in advance, thanks to (%my/%a), (%would) like, (%would) appreciate (it/if/%a/any/your), (if you) like/love/want/prefer,
(%be) like, (feel/look/sound/seem/taste/smell/act/something/anything/things/stuff/just/more/much/lot:VERB+NOUN+PRON+ADJ) like, please find/note/see/advise,
love story/interest/song/scene/affair/triangle/letter/life/seat, (fall/fell/falls/falling) in love (with her/him/%a/each/his), make love, horror film/movie/story/fan/genre/flick/novel,
bad guy/guys/boy/boys, good guy/guys, dead end/line/sea/bolt/center, crash course/test/pad, (lunch/coffee/spring/summer/winter/commercial/line/page) break,
lost and found, junk mail/food/folder/drawer, trash can/bag/bin, garbage can/bag/disposal/collection/collector/truck, waste bin/basket/management/collection,
error message/code/handling/log/rate, trial and error, bug report/tracker/spray/fix/fixes, pain relief/killer/reliever, noise cancelling/canceling/cancellation/reduction,
(to/can/please/will/may) cancel, cancellation policy, (latest/next/new/this/first/current/may/june) issue (of), issue (%a/the), stress test, shock absorber, stain remover,
top (of), interest rate/rates, (in) favor/favour of, (%a/the/this/that/what/any/some/same/every/one) kind (of/$), sick leave/day/pay, cold brew/cut/war/water/weather,
slow cooker/motion/cook/cooked, fast food/forward, (to/please/and) clean (%my/it/up), dry clean, clear (%my), (to) perfect, present perfect, perfect (stranger/storm),
positive (test/for/terminal), negative (terminal/number/value/space), (test/tested) negative/positive, supreme court, united, civil war, star wars, right (now/away/here),
(the) poor (%be/$), critical (path/section/care), gross (domestic/profit/margin/income/weight/revenue/sales), (net/be) worth (NUM/%money/about/around/over), rough (estimate/idea/draft),
(%be) welcome to, (^) welcome to, comfort zone/food/inn, quality (control/of), fair (amount/share/bit/trade), to be fair/honest/clear, safe to say, pretty (sure),
(%a/the) mean (of), mad men/max, (blind/drop/reality) test/down/off (menu/list/point), solid (state/color/colour/wood), (%i) am afraid, (^) sorry (%comma/to/for/i)`,
  },
};
