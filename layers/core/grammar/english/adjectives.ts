import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** Adjectives and adverbs. */
export const ADJECTIVES: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.ADJECTIVE,
  words: {
    3.2: `amazing amazingly awesome best breathtaking brilliant brilliantly delectable delicious delightful divine:ADJ ecstatic
      excellent excellently exceptional exemplary exquisite extraordinary fabulous fantastic fantastically faultless finest flawless
      flawlessly glorious gorgeous greatest heavenly immaculate impeccable impeccably incredible magnificent marvellous marvelous
      masterful masterfully mouthwatering outstanding overjoyed perfect perfectly phenomenal scrumptious sensational spectacular
      spellbinding splendid stellar stunning stupendous sublime superb superbly superlative terrific thrilled tremendous unbeatable
      unforgettable unmissable wonderful wonderfully wondrous elated exhilarating magical happiest nicest loveliest tastiest
      amazeballs awsome amazin excelent exellent fantabulous delish unrivalled unrivaled unparalleled unsurpassed peerless 
astonishing terrifically transcendent unmatched incomparable matchless consummate virtuosic majestic resplendent ravishing
      rapturous euphoric jubilant exultant miraculous magic:ADJ godlike goated immaculately phenomenally sublimely 
topnotch`,
    2.5: `great beautiful beautifully lovely delighted adorable admirable admirably astounding blissful captivating charming dazzling
      enchanting engrossing enjoyable enthralling entrancing fascinating favorite favourite fave fav fab gripping happy happier heartwarming
      hilarious ideal impressed impressive impressively indispensable inspiring inspirational invaluable irresistible joyful joyous
      luscious luxurious mesmerizing mesmerising pleased priceless radiant remarkable riveting spotless spotlessly succulent super:ADJ
      thrilling triumphant uplifting yummy yum tasty flavorful flavourful idyllic ingenious gracious grateful thankful stoked chuffed
      coolest cutest funniest easiest friendliest comfiest sweetest prettiest kindest smoothest cleanest amazed blessed epic legendary
      addicting unputdownable electrifying resounding acclaimed pristine sumptuous stunningly gorgeously deliciously delightfully
      exquisitely expertly magnificently splendidly marvelously gloriously lovingly pleasantly commendable praiseworthy badass kickass 
timeless masterly dazzlingly enthralled captivated enchanted charmingly engagingly hilariously uproarious rollicking
      rousing stupendously exuberant vivacious luminous seductive delicioso decadent moreish scrummy yummiest toothsome palatial
      opulent lavish unspoiled unspoilt underrated brill fabulously bangin banging:ADJ bussin darling:ADJ precious inspired:ADJ
      heartwarmingly invaluably revelatory revolutionary trailblazing stirringly smitten besotted gleeful beaming winsome`,
    2: `good better nice nicer nicely cool:ADJ+ADV+INTJ fun comfortable comfy comfier comfortably cozy cosy cute cuter elegant elegantly friendly
      friendlier helpful reliable reliably dependable durable sturdy sturdier pleasant satisfied satisfying satisfactorily glad proud prouder
      excited exciting entertaining engaging compelling attentive courteous welcoming hospitable accommodating knowledgeable
      professional:ADJ efficient efficiently effective effectively effortless effortlessly seamless seamlessly intuitive convenient handy
      useful valuable worthwhile stylish classy chic flattering attractive handsome pretty:ADJ prettier graceful gracefully refreshing
      relaxing soothing comforting charismatic clever cleverly witty funny funnier insightful thoughtful thoughtfully talented skilled
      skillful skilful skillfully gifted generous generously kindhearted caring considerate trustworthy successful successfully superior
      memorable rewarding fulfilling gratifying lovable loveable likable likeable endearing touching poignant heartfelt absorbing
      immersive innovative inventive imaginative creative refined polished responsive snappy speedy zippy painless foolproof
      affordable versatile roomy spacious picturesque scenic charmed cheerful cheery upbeat vibrant pleasing pleasurable appealing
      appetizing appetising tastier juicy nifty neat:ADJ+ADV+INTJ dope:ADJ+ADV rad groovy stylishly smashing cracking:ADJ ace:ADJ swell:ADJ
      thriving flourishing booming prosperous beneficial encouraging heartening impressively lucky fortunate happily 
      enlightening illuminating informative eloquent heroic courageous beloved cherished favorable favourable
      favorably glowing rave:ADJ+NOUN recommendable personable obliging tireless diligent meticulous lively dreamy plush silky velvety
      appreciative invigorating revitalizing rejuvenating energizing empowering groundbreaking visionary wholesome finer lovelier kinder 
evocative resonant lyrical affecting assured:ADJ astute perceptive incisive shrewd smartly wisely deftly artful artfully
      adroit inventively imaginatively intelligently handsomely solidly sturdily cheerfully courteously professionally patiently
      attentively diligently warmhearted amiable affable genial cordial congenial jovial jolly merry bubbly easygoing selfless
      conscientious trusty unbreakable indestructible ergonomic cushioned cuddly toasty slimming calming restful restorative therapeutic
      stimulating motivating energetic humorous amused glamorous dashing dapper snazzy spiffy swanky 
      faultlessly enjoyably satisfyingly reassuring reassured gratified contented encouraged heartened victorious
      unbeaten undefeated esteemed revered celebrated:ADJ admired applauded advantageous fruitful constructive
      transformative confortable comfortible beautifull wonderfull helpfull awesomest gr8 noice clutch:ADJ 
commanding 
inimitable beguiling iconic resourceful spellbound awestruck incandescent ebullient sprightly melodious intoxicating sterling seminal
      gutsy proficient articulate agreeable affectionate steadfast unwavering atmospheric posh addictive hypnotic
      companionable convivial neighborly neighbourly saintly angelic scrupulous unerring unfailing trustable estimable laudable
      meritorious enviable covetable desirable fetching comely bonny lustrous splendiferous
      ambrosial piquant zingy snuggly salubrious bountiful lavishly`,
    1.4: `easy easier simpler fast:ADJ+ADV faster fastest quick quicker quickest prompt:ADJ+ADV promptly smooth smoother smoothly clean:ADJ+ADV cleaner:ADJ fresh fresher
      freshest freshly crisp crispy tender:ADJ+ADV moist fluffy creamy hearty aromatic fragrant authentic genuine honest polite politely kind:ADJ
      patient:ADJ respectful sincere supportive understanding:ADJ warmly sweet:ADJ+ADV solid:ADJ+ADV robust strong stronger stable:ADJ secure:ADJ+ADV safe:ADJ+ADV safer
      accurate accurately precise clear:ADJ+ADV clearer sharp:ADJ+ADV sharper vivid bright brighter quiet:ADJ+ADV quieter peaceful tranquil serene calm:ADJ+ADV relaxed
      soft softer breathable lightweight sleek slick tidy neatly organized organised punctual timely reasonable reasonably
      inexpensive economical decent worthy worth interesting intriguing amusing smart:ADJ+ADV intelligent wise capable competent powerful
      practical straightforward consistent flexible healthy healthier nutritious nourishing gentle unique believable convincing
      credible suspenseful moving:ADJ stirring catchy melodic soulful colorful colourful lush inviting homey quaint tasteful
      tastefully ample plentiful abundant improved improving promising optimistic hopeful confident productive profitable lucrative
      resilient buoyant bullish brave loyal faithful devoted dedicated passionate enthusiastic keen fond relieved content:ADJ
      proactive approachable accessible readable legible lucid concise thorough comprehensive coherent nuanced deft adept
      accomplished renowned prestigious distinguished respected respectable reputable popular winning:ADJ sexy trendy fashionable
      sophisticated cushy snug supple unobtrusive uncomplicated hygienic airy sunny playful sparkling lifelike realistic relatable
      welcome:ADJ noble honorable honourable compassionate empathetic fair:ADJ+ADV rich:ADJ savory savoury zesty buttery intact
      gladly brisk swift swiftly steady rugged bulletproof unscathed worthiest enticing alluring 
compact:ADJ sensible subtle taut wry droll potent dynamic bold:ADJ daring fearless spirited earnest humane dignified
      educational instructive diverse varied customizable dependably smartest wisest safest strongest
      brightest sharpest clearest softest quietest nimble agile frictionless streamlined uncluttered walkable unhurried
      unpretentious ethical sustainable equitable inclusive healthful filling:ADJ
      sweetly gently calmly peacefully thrifty unstoppable formidable vigorous sound:ADJ positive:ADJ 
poetic expressive distinctive understated unforced lighthearted carefree whimsical truthful influential absorbent danceable quotable
      painstaking viable optimum optimal adventurous unflinching breezy ethereal sensual sporty jazzy classic:ADJ`,
    0.8: `fine:ADJ+ADV alright acceptable adequate satisfactory sufficient functional serviceable watchable edible
      suitable appropriate easily quickly safely bearable tolerable manageable compatible
      modern warm:ADJ+ADV harmless legit natural drinkable wearable playable 
okay:ADJ ok:ADJ simple:ADJ interested affordably palatable 
luckily thankfully fortunately`,
    "-0.8": `average:ADJ ordinary odd strange weird weirdly heavy tight loose:ADJ+ADV thin dry:ADJ+ADV cold:ADJ+ADV plain:ADJ limited late dated
      crowded tiny baggy boxy stiff sheer:ADJ oily sticky salty chewy mushy watery tired unsure generic unavailable
      slowly wet damp dim:ADJ faint:ADJ empty:ADJ costly tricky uneven questionable doubtful skeptical sceptical wary nervous `,
    "-1.5": `slow:ADJ+ADV slower slowest expensive pricey pricy noisy noisier loud:ADJ+ADV bland bulky clunky clumsy cumbersome awkward awkwardly
      complicated confusing confused convoluted cramped cluttered difficult harder weak weaker weakest forgettable unremarkable
      uninspired uninspiring unoriginal predictable formulaic derivative cliched clichéd trite stale soggy greasy rubbery lumpy
      lukewarm tepid itchy scratchy frumpy shapeless wrinkled faded stained dusty dingy drab dreary musty stuffy shabby outdated obsolete
      blurry grainy fuzzy pixelated muffled tinny distorted choppy jerky shaky wobbly rickety squeaky creaky fragile brittle finicky
      fiddly fussy inconsistent inconvenient inaccurate incorrect incorrectly incomplete incompatible insufficient unclear vague
      unstable unsuitable unnecessary redundant repetitive monotonous overlong wordy rambling meandering sluggish spotty patchy erratic
      intermittent missing:ADJ+VERB wrong wrongly stuck messy sloppy careless lazy harsh rough:ADJ+ADV bitter sour:ADJ stingy skimpy meager meagre measly
      overdone underdone overhyped overblown overwrought overcrowded understaffed underpowered undersized underdeveloped oversold overbooked
      unconvincing implausible unrealistic illogical silly corny cheesy:ADJ sappy schmaltzy hokey gimmicky tacky gaudy
      shallow superficial hollow stilted forced:ADJ labored laboured muddled disjointed uneasy worried worrying worrisome concerned:ADJ
      anxious afraid scared fearful troubled troubling troublesome problematic risky suspicious dubious sketchy iffy dodgy flawed
      imperfect inferior lackluster lacklustre meh sad sadder sadly unfortunate unfortunately regrettably regrettable unlucky sorry:ADJ gloomy bleak grim
      pessimistic bearish negative:ADJ adverse unfavorable unfavourable unpopular unsuccessful unprofitable volatile uncertain sore sick:ADJ+ADV ill:ADJ
      exhausted exhausting tiring stressed stressful bored lonely impersonal indifferent inattentive aloof curt brusque
      pushy snooty snobby smug grumpy cranky impatient inflexible unprepared unwanted unwelcome unwilling unfinished
      unnatural artificial lame cheaply chintzy plasticky plasticy bloated crooked bent dented scratched chipped torn ripped:ADJ
      warped frayed rusty rusted leaky clogged jammed expired overdue delayed unresolved unanswered unreadable illegible inaudible
      impractical inefficient unintuitive counterintuitive intrusive invasive distracting disconcerting uninteresting
      unimaginative unmemorable unexciting underwhelmed unimpressed unimpressive unappealing unattractive unflattering unhealthy alas
      excessive tiresome wasteful hectic chaotic bumpy smoky grubby seedy rundown threadbare tatty scruffy stodgy gristly
      stringy runny burnt burned:ADJ wilted limp:ADJ dull dismayed discouraged discouraging disheartened struggling ailing beleaguered embattled 
plodding leaden listless ponderous preachy cloying maudlin mawkish saccharine sophomoric juvenile:ADJ childish immature puerile
      indulgent overproduced overstuffed overcomplicated overpowering overbearing overwritten overused oversalted unfocused uninvolving
      uneventful unlikable unlikeable unsympathetic unengaging unfulfilling unrewarding unwieldy ungainly unsteady unbalanced unkempt 
      unwashed unripe unseasoned underseasoned underwritten underfunded underpaid overworked unqualified untrained inexperienced
      uninterested disinterested apathetic unapologetic unsupportive uncooperative uncommunicative unaccommodating unwelcoming uninviting
      unhelpfully surly sullen snippy snarky snotty sarcastic abrupt:ADJ abrasive haughty frosty standoffish dour 
      hackneyed shopworn tepidly turgid humdrum mundane pedestrian:ADJ middling samey stereotypical caricatured
      manipulative exploitative gratuitous crude crass vulgar tawdry sleazy lurid sordid murky muddy garbled unintelligible indecipherable
      baffling bewildering perplexing puzzling misplaced misaligned mismatched mislabelled lopsided deformed misshapen discolored discoloured
      squished squashed crumpled mangled dinged scuffed peeling:ADJ crumbling dilapidated decrepit derelict dank clammy sweltering
      freezing:ADJ drafty draughty stifling claustrophobic deafening shrill screechy grating jarring garish blah feeble weakly needless needlessly
      improper improperly unevenly uncomfortably unsuccessfully inexplicably hopelessly sorely grossly false:ADJ+ADV untrue falsely
      futile fruitless counterproductive shortsighted unsustainable untenable unviable insolvent stagnant anemic anaemic precarious
      perilous ominous worsening deteriorating faltering disgruntled resentful indignant aggrieved disillusioned disheartening
      demoralizing demoralising saddened saddening saddest glum despondent distraught desperate helpless powerless frazzled overwhelmed
      irksome bothersome pesky laborious arduous gruelling grueling onerous burdensome restrictive temperamental 
      inaccessible unreachable unsecured insecure mealy chalky fatty bony oversweet sickly
      cheapo naff grotty manky scuzzy cheugy boringly overpoweringly bitterly slimy spammy clickbaity 
angrily sillier duller 
whiny whiney derisive moralistic didactic simplistic talky hammy uncreative glib flaccid incessant incongruous superfluous extraneous
      lackadaisical perfunctory wimpy snobbish erroneous unneeded undeserved irrelevant anticlimactic cursory daft inconsequential unwise dumpy
      aimless infantile inert slapdash vacuous glaring prosaic unmotivated rudimentary insensitive repetitious antiquated haphazard puny
      unwarranted lethargic inauthentic myopic streaky doughy sinewy touristy unsubtle impenetrable comatose miscast shifty devious
      argumentative overzealous delusional gullible defunct uncool undeveloped unexplained scant paltry piddling trifling shonky
      bedraggled dishevelled disheveled slovenly unappreciative ungrateful petty peevish petulant churlish cantankerous crabby officious
      obstructive evasive flippant lax slack:ADJ remiss tardy unpunctual overcautious misinformed uninformed unsound specious fallacious
      spurious unfounded baseless groundless tenuous acrid`,
    "-2.2": `bad badly poor:ADJ+ADV poorer poorly boring annoying annoyed annoyingly irritating irritated frustrating frustrated frustratingly aggravating
      disappointing disappointed disappointingly dissatisfied unsatisfied unsatisfying unsatisfactory displeased unhappy upset upsetting angry angrier mad:ADJ+ADV
      worse broken busted faulty defective damaged cracked shattered flimsy shoddy subpar substandard mediocre inadequate ineffective
      ineffectual unreliable unresponsive unhelpful unfriendly unpleasant uncomfortable unprofessional impolite discourteous disrespectful
      rude ruder rudely arrogant condescending dismissive patronizing patronising hostile obnoxious inconsiderate uncaring clueless ignorant
      incompetent inept disorganized disorganised dirty dirtier unclean unsanitary unhygienic smelly stinky grimy moldy mouldy
      ugly uglier unsightly tasteless flavorless flavourless undercooked overcooked overpriced overrated underwhelming buggy glitchy laggy janky
      tedious pointless senseless meaningless mindless lifeless soulless joyless humorless charmless unfunny pretentious contrived
      incoherent incomprehensible nonsensical ridiculous ludicrous absurd laughable stupid dumb dumber foolish idiotic amateurish
      painful painfully misleading deceptive deceitful dishonest unfair unjust unethical unreasonable irresponsible negligent reckless
      unsafe dangerous hazardous harmful toxic fake:ADJ+ADV counterfeit bogus phony shady greedy selfish cruel offensive insulting
      embarrassing embarrassed ashamed humiliating depressing depressed miserable heartbroken gutted bummed pissed cross:ADJ irate
      alarming alarmed distressing distressed shocking shocked damaging damning dire scathing botched bungled crummy
      cruddy junky trashy sucky crap:ADJ+ADV cringe cringy cringey cringeworthy creepy nauseous queasy unappetizing unappetising unpalatable
      unwearable unplayable unworkable unlivable unaffordable exorbitant extortionate stranded overcharged ruined spoiled spoilt
      contaminated infested polluted corrupt corrupted misguided inappropriate insipid vapid banal inane tiresomely
      dysfunctional inoperable nonfunctional wonky wack trash:ADJ hateful spiteful racist sexist abusive bankrupt doomed woefully
      unimpressively sloppily clumsily dissapointed disapointed dissappointed dissapointing disapointing maddening exasperating exasperated 
witless brainless talentless heartless gutless spineless toothless hapless feckless clumsiest unworthy unsavory unsavoury unseemly
      immoral hypocritical cowardly shameless shamefully embarrassingly appallingly horrendously pathetically laughably insultingly
      excruciatingly unbearably unacceptably disgustingly obnoxiously depressingly irritatingly infuriatingly stupidly ineptly
      callous vicious vindictive malicious predatory scammy scummy slipshod ramshackle squalid unscrupulous untrustworthy 
      disingenuous duplicitous preposterous farcical shambolic ruinous indefensible unconscionable egregious reprehensible
      interminable unlistenable unenjoyable unfixable irreparable unsalvageable fuming seething incensed peeved miffed
      traumatic traumatized traumatised sh*tty f*cked borked bricked:ADJ rigged gimped 
inhumane 
unorganized invalid undeliverable 
fedup nastier 
yucky icky disscusting discusting 
untalented unendurable distasteful boorish repellent fetid depraved unintelligent misogynistic homophobic bigoted noxious malodorous rank:ADJ`,
    "-3.2": `awful terrible terribly horrible horribly horrid horrendous horrific horrifying dreadful dreadfully abysmal appalling appalled atrocious
      abominable deplorable despicable disgraceful shameful disgusting disgusted revolting repulsive repugnant sickening nauseating vile foul:ADJ
      gross nasty filthy rancid rotten putrid inedible undrinkable unwatchable unusable unbearable intolerable insufferable
      unacceptable inexcusable unforgivable outrageous outraged furious livid enraged infuriating infuriated worst useless worthless hopeless
      pathetic pitiful lousy crappy shitty godawful hideous ghastly wretched woeful dismal disastrous catastrophic calamitous devastating
      devastated excruciating agonizing agonising hellish nightmarish fraudulent scandalous moronic asinine contemptible loathsome
      miserably dumbest stupidest ugliest rudest dirtiest poorest lamest nastiest crappiest horrified mortified terible horible 
abhorrent odious heinous diabolical execrable insufferably atrociously abysmally aweful horrable unspeakable `,
  },
};
