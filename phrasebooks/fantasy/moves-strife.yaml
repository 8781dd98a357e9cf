# Raids, wrecking and slander. None of it takes a place.
moves:
  # Those who do the rough work. They may be one or many, so keep to the past tense.
  gang: |
    * (it.masked) {it}
    <a dozen|twenty|some thirty> <stout fellows|cudgel men|hired bravos> from {it}
    a <band|party|picked company> sent by {it}
    <toughs|ruffians> in the pay of {it}
    followers of {it}
  # Who else took part.
  aid: |
    (!member) {others} lent a hand.
    (!member) {others was|were} in it too.
    (!member) Some of the help came from {others}.
    (!member) {others} made common cause with {actor} for the day.
    (!others) {member} had a hand in it.
    (!others) {member} was among those helping {actor}.
    (!others) Witnesses put {member} on the side of {actor}.
    {actor} had help from {others}, and from {member}.

moves.destroy-resources.destroyed.angles:
  fire:
    headline: |
      {actor Burns|Burn} a Storehouse of {target}
      Smoke Over {place} as {actor Strikes|Strike}
      Ashes for {target}, Courtesy of {actor}
      {actor Puts|Put} a Torch to the Goods of {target}
    deed: |
      {@gang actor} set fire to a <storehouse|tithe barn|wool loft> of {target}[ at {place}] {when}, and nothing in it was saved.[ {@aid}]
      A <barn|warehouse> in which {target} kept <lamp oil and rope|a season's fodder|cloth and tallow> burned to the ground[ at {place}] {when}. It was lit by {actor}.[ {@aid}]
      {actor} burned out the stores of {target}[ at {place}] {when}, having first <borrowed all the buckets|cut the well rope|sent the watchman to look for a lost dog>.[ {@aid}]
    detail: |
      The neighbors formed a chain to the well, and then stood in it and watched.
      There were cheeses in the loft, and the smell drew people from two miles off.
      {target.leader} was raking the ashes for nails at dawn.
      The lock, which was a very good one, came through unharmed.
    recall: |
      * {@whose} burning of the stores at {place}[ {@by-whom}]
      {@whose} burning of the stores of {target}[ {@by-whom}]
  casks:
    headline: |
      {actor Gets|Get} Into the Cellars of {target}
      {target} Drained Dry by {actor}
      {actor Leaves|Leave} {target} Ankle Deep
      A Cellar Flooded at {place}
    deed: |
      {@gang actor} got into the cellars of {target}[ at {place}] {when} with a mallet, and staved in <forty|sixty|ninety> casks.[ {@aid}]
      {actor} drew the bung from every barrel that {target} had laid down[ at {place}] {when}. By morning a year's <ale|oil|vinegar and wine> had run out under the door.[ {@aid}]
      {target} lost a full cellar[ at {place}] {when}, after a visit from {actor} and an auger.[ {@aid}]
    detail: |
      Several townsmen were found lying in the gutter, and said that they were trying to dam it.
      The ducks downhill have not been themselves.
      The cellarer is going about with a sponge.
    recall: |
      * {@whose} staving of the casks at {place}[ {@by-whom}]
      {@whose} wrecking of the cellars of {target}[ {@by-whom}]
  wagons:
    headline: |
      {actor Cuts|Cut} Off the Supplies of {target}
      Supplies for {target} Lost on the Road
      {actor Waylays|Waylay} the Carters of {target}
      Nothing Arrives for {target}
    deed: |
      {@gang actor} stopped <five|seven|nine> wagons of {target}[ near {place}] {when}, helped the drivers down and tipped the loads into the river.[ {@aid}]
      A pack train bringing <meal and iron|salt meat and candles|the quarter's supplies> to {target} met {actor} on the road[ to {place}] {when}. The mules arrived with nothing on them.[ {@aid}]
      {actor} sawed through a plank bridge[ near {place}] {when}, just ahead of the supply carts of {target}, and the whole load was lost.[ {@aid}]
    detail: |
      The carters still expect to be paid for the distance.
      Nothing was stolen, which {target finds|find} the most insulting part.
      Boys with rakes have been doing well out of the ditches.
    recall: |
      * {@whose} wrecking of the wagons near {place}[ {@by-whom}]
      {@whose} wrecking of the wagons of {target}[ {@by-whom}]
  granary:
    headline: |
      {actor Spoils|Spoil} the Grain of {target}
      Short Rations for {target}, Thanks to {actor}
      A Granary Ruined at {place}
      {target} Must Buy Bread
    deed: |
      {actor} stripped the thatch from the granary of {target}[ at {place}] {when}, an hour before the rain. All of it is spoiled.[ {@aid}]
      {@gang actor} emptied <six|a dozen> sacks of live rats into the meal store of {target}[ at {place}] {when}, and little is left but the rats.[ {@aid}]
      {target} found {when} that every flour bin[ at {place}] had been stirred with <sand|lime|lamp black> by {actor}, and had to throw out the lot.[ {@aid}]
    detail: |
      The miller has heard, and has put up his price.
      It was offered to the pigs, who declined.
      {target.leader} has announced that fasting is good for the character.
    recall: |
      * {@whose} spoiling of the grain at {place}[ {@by-whom}]
      {@whose} spoiling of the grain of {target}[ {@by-whom}]
  asset:
    headline: |
      {actor Strikes|Strike} at {subject.the}
      {actor Hits|Hit} {target} Where It Costs
      {target Pays|Pay} Dearly for {subject.the}
    deed: |
      (subject.list=assets) {actor} went for {subject.the} of {target}[ at {place}] {when}, and did harm that will take a chest of silver to put right.[ {@aid}]
      (subject.list=assets) {target} had to do without {subject.the} for <a week|ten days>, at great expense, after {actor} struck[ at {place}] {when}.[ {@aid}]
      (subject.list=assets) Knowing how much {target relies|rely} on {subject.the}, {actor} aimed a blow there {when}, and it landed.[ {@aid}]
    detail: |
      A steward was sent to reckon the damage, and has sent back for more ink.
      Somebody had evidently been told just where to go.
      {target.leader} was shown the bill, and asked for a chair.
    recall: '{@whose} blow at {subject.the}[ {@by-whom}]'
  spite:
    headline: |
      {actor Spites|Spite} {target} Over {subject}
      What {actor} Cannot Have, {target} Shall Not Sell
    deed: |
      (subject.list=wants) {actor wants|want} {subject}, and {target is|are} in a position to oblige. {when}, tired of waiting, {actor} wrecked the storerooms of {target}[ at {place}].[ {@aid}]
      (subject.list=wants) {actor} smashed a yard full of the goods of {target}[ at {place}] {when}, in a quarrel over the price of {subject}.[ {@aid}]
    detail: |
      It is not thought likely to bring the price down.
      Other customers have been asked to call next week.

moves.destroy-resources.stripped:
  headline: |
    (topic=spy-ring) {actor Unmasks|Unmask} the Spies of {target}
    (topic=recruiter) No More Drums for {target}
    (topic=enforcer) {actor Draws|Draw} the Teeth of {target}
    (topic=wealthy) {actor Dries|Dry} Up the Rents of {target}
    (topic=backpocket-politician) {target Loses|Lose} a Friend on the Bench
    (topic=politically-savvy) {target} Left Without Counsel
    (topic=gangup) Nobody to Run With {target}
    (topic=arsonist) {actor Douses|Douse} the Torches of {target}
    (topic=master-saboteur) {actor Runs|Run} Off the Wrecker of {target}
    {actor Clips|Clip} the Wings of {target}
    {target} Robbed of an Old Advantage by {actor}
  deed: |
    (topic=spy-ring) {actor} nailed up a list of everyone who spies for {target}[ at {place}] {when}. By night they had all left the district.
    (topic=spy-ring) {target has|have} no informers left, since {actor} had each of them followed about by a boy with a bell {when}.
    (topic=recruiter) {actor} ran the recruiting sergeant of {target} over the border {when}, and put a boot through the drum.
    (topic=recruiter) The sergeant who could talk anyone into joining {target} was talked into leaving {when}, by {actor}.
    (topic=enforcer) {actor} caught the chief bruiser of {target} alone[ at {place}] {when}. He has since taken up bees.
    (topic=enforcer) {actor} ducked the hired champion of {target} in a horse pond {when}, and nobody will be afraid of him again.
    (topic=wealthy) {actor} burned the rent rolls of {target}[ at {place}] {when}, and not one tenant can remember owing anything.
    (topic=wealthy) {actor} made a bonfire of the bonds and tallies of {target} {when}, and with them went an easy income.
    (topic=backpocket-politician) {actor} showed {when} who had been paying a certain magistrate. It was {target}, and the magistrate has resigned.
    (topic=backpocket-politician) The alderman who always voted as {target} wished was hounded from office by {actor} {when}.
    (topic=politically-savvy) {actor} frightened off the old counselor of {target} {when}, the one who knew whom to flatter and in what order.
    (topic=politically-savvy) {actor} burned the book in which {target} kept the weaknesses of every great family {when}. There is no copy.
    (topic=gangup) {actor} waylaid the go-betweens of {target} {when} and sent them home barefoot. There is nobody now to call out allies for a fight.
    (topic=gangup) {actor} pulled down the beacons by which {target} joined forces with friends, beginning[ at {place}] {when}.
    (topic=arsonist) {actor} ran the fire raiser of {target} out of the country {when}, and rolled the pitch barrels into a pond.
    (topic=arsonist) {actor} found the shed where {target} kept fire pots[ at {place}] {when}, and flooded it. The man who made them has fled.
    (topic=master-saboteur) {actor} unmasked the quiet little man who loosens things for {target} {when}. He will not work again.
    (topic=master-saboteur) {actor} seized the saws, files and false keys of {target}[ at {place}] {when}, and chased off the only one who could use them.
    (!topic) {actor} drove off the most useful servants of {target}[ at {place}] {when}, and they will not be back.
  detail: |
    Such things can be replaced, but not cheaply.
    {target.leader} says that it makes no difference, and has not slept since.
    Several people who had been very polite to {target} have stopped.

moves.destroy-resources.failed:
  headline: |
    {target Keeps|Keep} the Stores From {actor}
    {actor Comes|Come} Away Empty From {place}
    A Wasted Night for {actor}
    Goods of {target} Safe After a Scare
    {actor Bungles|Bungle} a Visit to {target}
    {target} Not a Penny the Worse
    {actor Fails|Fail} to Beggar {target}
  deed: |
    {actor} tried to burn a barn of {target}[ at {place}] {when}, but <the tinder was damp|it came on to rain|nobody had brought a flint>.[ {@aid}]
    {@gang actor} crept up on the storehouse of {target}[ at {place}] {when}, and learned that it is guarded by geese. Nothing was lost but sleep.[ {@aid}]
    {actor} broke into a warehouse of {target}[ at {place}] {when}, and found that the goods had been moved <the day before|on account of damp>.[ {@aid}]
    {@gang actor} lay in a wet ditch {when}, waiting to wreck the wagons of {target}, which took the other road.[ {@aid}]
    {actor} tried to force the cellar door of {target}[ at {place}] {when}, and gave up after <three|four> hours of pushing. It opens outward.[ {@aid}]
    An attempt by {actor} on the granary of {target}[ at {place}] was beaten off {when} by <a cook with a ladle|one old watchman and his dog|two dairymaids>.[ {@aid}]
    (subject.list=assets) {actor} made a try at {subject.the} of {target} {when}, but the alarm was raised and no harm was done.[ {@aid}]
    {actor} bribed a watchman {when} to leave the stores of {target} unlocked. He kept the money, and locked them.[ {@aid}]
    {@gang actor} came to spoil the goods of {target}[ at {place}] {when}, lost the way in the fog and did no harm to anything but a hedge.[ {@aid}]
  detail: |
    A dark lantern was left behind, and may be claimed.
    {target has|have} bought a second padlock.
    {actor.leader} knows nothing about it, and was very angry to hear that it failed.
    The footprints going away are much farther apart than those coming.

moves.attack-base.won.angles:
  night:
    headline: |
      {actor Catches|Catch} {target} Abed
      Night Raid on {place}
      A Rude Waking for {target}
      {actor Calls|Call} Late on {target}
    deed: |
      {@gang actor} came over the wall of {target}[ at {place}] {when}, while the household slept. Many of those inside ran for it in their shirts, and have not come back.[ {@aid}]
      {actor} raided the quarters of {target}[ at {place}] {when}, found everyone in bed and beat whoever got up. {target is|are} <a dozen|a score of> hands the fewer.[ {@aid}]
      The sentry of {target}[ at {place}] was asleep {when}, and {actor} took care not to wake him. The rest were dragged from their beds, and a good many have quit.[ {@aid}]
    detail: |
      Eleven left boots have been collected from the yard.
      {target.leader} directed the defense in a nightcap.
      One man slept through it, and has been promoted for coolness.
    recall: '{@whose} night raid on {@target-ground}[ {@by-whom}]'
  gate:
    headline: |
      {actor Breaks|Break} Down the Door of {target}
      Splinters at the Gate of {target}
      {actor Batters|Batter} a Way Into {place}
      {target Needs|Need} a New Gate
    deed: |
      {actor} took a <roof beam|ship's mast|felled elm> to the gate of {target}[ at {place}] {when}, and thrashed the defenders before marching off. Many will not serve again.[ {@aid}]
      The door of {target}[ at {place}] held against {actor} for <a quarter of an hour|eleven blows> {when}. Those behind it held for less, and their numbers are much reduced.[ {@aid}]
      {@gang actor} ran a loaded <dung cart|stone wagon> through the gate of {target}[ at {place}] {when}, and followed it in with staves. It cost {target} some good people.[ {@aid}]
    detail: |
      The raiders did not stay, but they took the knocker.
      A blanket has been hung in the gap.
      The bonesetter has sent to the next parish for splints.
    recall: |
      * {@whose} breaking of the gate at {place}[ {@by-whom}]
      {@whose} raid that broke the gate of {target}[ {@by-whom}]
  ruse:
    headline: |
      {target} Fooled, Then Thrashed
      {actor Beats|Beat} {target} by a Trick
      Unwelcome Guests for {target}
      An Old Trick Works for {actor} at {place}
    deed: |
      {@gang actor} got into the hall of {target}[ at {place}] {when} dressed as <mummers|pilgrims|chimney sweeps>, and then produced cudgels. A good part of the household has given notice.[ {@aid}]
      {target} took delivery of a load of hay[ at {place}] {when}, with raiders from {actor} under it. The beating that followed has thinned the ranks.[ {@aid}]
      {actor} cried "Fire!" outside the lodgings of {target}[ at {place}] {when}, and knocked down the people one by one as they came out. Not all have reported for duty since.[ {@aid}]
    detail: |
      The porter says that he thought at the time it was odd.
      All callers are now prodded with a fork.
      {target.leader} has changed the password, and told nobody what it is.
    recall: '{@whose} trick raid on {@target-ground}[ {@by-whom}]'
  supper:
    headline: |
      {actor Spoils|Spoil} Supper for {target}
      Benches Fly at {place}
      Empty Places at the Table of {target}
      {actor Clears|Clear} the Hall of {target}
    deed: |
      {actor} burst in on {target} at supper[ at {place}] {when}, and won the fight that followed, mostly with benches. There are <nine|fourteen|twenty> fewer to feed now.[ {@aid}]
      {actor} came in through the kitchen of {target}[ at {place}] {when}, just as the company had hung up its swords to eat. Those who left by the window have kept going.[ {@aid}]
      {@gang actor} stormed the common room of {target}[ at {place}] {when}, between the soup and the mutton, and drove off a good share of the company for good.[ {@aid}]
    detail: |
      The dogs had the mutton.
      The fiddler played throughout, having been paid until ten.
      {target.agent} held the pantry with a ham.
    recall: '{@whose} suppertime raid on {@target-ground}[ {@by-whom}]'
  outpost:
    headline: |
      {actor Overruns|Overrun} a Post of {target}
      {target} Short of Guards After a Visit From {actor}
      A Guardhouse Emptied at {place}
      {actor Sends|Send} the Watch of {target} Home
    deed: |
      {actor} put a wet sack on the chimney of a guardhouse of {target}[ at {place}] {when}, and disarmed the guards as they came out coughing. They have gone home to their mothers.[ {@aid}]
      {@gang actor} surrounded a watch post of {target}[ near {place}] {when}, and let the garrison go only on an oath to find other work.[ {@aid}]
      {actor} overran a picket of {target}[ at {place}] {when}, and marched the whole of it <five|ten> miles off without boots. Few troubled to walk back.[ {@aid}]
    detail: |
      Their spears have turned up as bean poles.
      {target is|are} offering an extra penny for night duty, and getting no takers.
      The post has since been manned by a coat on a stick.
    recall: |
      * {@whose} raid on the guard post at {place}[ {@by-whom}]
      {@whose} raid on the guard post of {target}[ {@by-whom}]

moves.attack-base.routed:
  headline: |
    {actor Scatters|Scatter} the Last of {target}
    Nobody Left to Stand for {target}
    {target} Put to Flight by {actor}
    A Rout at {place}
    {actor Leaves|Leave} {target} Without a Follower
  deed: |
    {actor} fell on the last followers of {target}[ at {place}] {when}, and they ran in as many directions as there were of them.[ {@aid}]
    What was left of {target} made a stand against {actor}[ at {place}] {when}, behind a cart. It was over in minutes, and nobody now answers the muster.[ {@aid}]
    {actor} drove the last few servants of {target} over the fields {when}, leaving a name, a banner and no one to carry it.[ {@aid}]
    {@gang actor} broke in on {target}[ at {place}] {when}, and chased out everyone who was still loyal. It did not take long.[ {@aid}]
  detail: |
    {target.leader} has taken to opening the door in person.
    The cook was the last to go, and took the pot.
    Someone has chalked "To Let" on the gate, a little early.
  stakes: |
    * Unless new hands come forward soon, that will be the end of {target}.
    * {target} must find followers quickly, or shut up shop.
    * There is perhaps a month in which to save {target}, if anyone wants to.

moves.attack-base.failed:
  headline: |
    {target Sees|See} Off {actor}
    {actor} Thrown Back From {place}
    The Door of {target} Holds
    {actor Goes|Go} Home Limping
    {target} Ready and Waiting for {actor}
    A Raid by {actor} Comes to Nothing
    No Way In for {actor} at {place}
  deed: |
    {actor} attacked the walls of {target}[ at {place}] {when} with ladders that proved <a yard|four feet> too short, and had to carry them home again.[ {@aid}]
    {@gang actor} rushed the gate of {target}[ at {place}] {when}, and retired under a fall of <slops|hot porridge|roof tiles>.[ {@aid}]
    {actor} meant to surprise {target}[ at {place}] {when}, but had talked of it in a tavern. The raiders were met at the door and thrown in the ditch.[ {@aid}]
    {target} beat off a raid by {actor}[ at {place}] {when}, chiefly by dropping a beehive on it.[ {@aid}]
    A night attack by {actor} on {target}[ at {place}] failed {when}, when its two halves met in the dark and fought each other.[ {@aid}]
    {@gang actor} came against {target}[ at {place}] {when}, counted the crossbows on the wall and remembered business elsewhere.[ {@aid}]
    {actor} got as far as the yard of {target}[ at {place}] {when}, where the <mastiffs|bull|washerwomen> turned the raid around.[ {@aid}]
    {target} held the stairs against {actor}[ at {place}] {when}, and did not lose a single hand.[ {@aid}]
    {actor} laid siege to a house of {target}[ at {place}] {when}, and raised it at dinnertime, those inside being the only ones with any dinner.[ {@aid}]
  detail: |
    The defenders have kept a hat, and are flying it from the roof.
    {actor.leader} is calling it a scouting party.
    {target.leader} stood the household a barrel.
    The only lasting damage was to a row of leeks.

moves.political-attack.won.angles:
  ballad:
    headline: |
      {actor Makes|Make} a Joke of {target}
      Everyone Is Laughing at {target}
      {actor Punctures|Puncture} the Dignity of {target}
      {target} Made a Laughingstock
    deed: |
      {actor} paid for a ballad about {target}, first sung[ at {place}] {when}. It has <nineteen|thirty> verses, and nobody who has heard it can take {target} seriously.[ {@aid}]
      A puppet show got up by {actor} opened[ at {place}] {when}, with {target} as the <goose|miser|back half of the horse>. The damage to a good name has been considerable.[ {@aid}]
      {actor} taught the children a skipping rhyme about {target} {when}, and people who used to bow now hum.[ {@aid}]
    detail: |
      {target.leader} has been caught smiling at one part, and has denied it.
      An attempt to forbid it has carried it to three more parishes.
      The worst of it is that it is rather good.
    recall: '{@whose} mocking of {target}[ {@by-whom}]'
  letters:
    headline: |
      {actor Publishes|Publish} the Papers of {target}
      What {target} Really {target:Thinks|Think} of Us
      {target} Undone by Pen and Ink
      {actor Airs|Air} the Private Opinions of {target}
    deed: |
      {actor} had the private letters of {target} read from the market steps[ at {place}] {when}. Most of the friends of {target} were mentioned, and are friends no longer.[ {@aid}]
      {actor} posted up a page from the daybook of {target}[ at {place}] {when}, listing the local gentry and the price of each. They are not speaking to {target}.[ {@aid}]
      A letter in which {target} called the townsfolk "<cattle|turnips|our little milch cows>" was handed around by {actor} {when}, and has cost a great deal of goodwill.[ {@aid}]
    detail: |
      {target} called it a forgery, and demanded to know who had stolen it.
      Those who were left out are the most offended.
      The spelling has also been remarked on.
    recall: '{@whose} airing of the papers of {target}[ {@by-whom}]'
  measures:
    headline: |
      {actor Calls|Call} {target} a Cheat, and {actor:Is|Are} Believed
      {target} Weighed and Found Short
      {actor Shames|Shame} {target} on Market Day
      Hisses for {target} at {place}
    deed: |
      {actor} brought a pair of honest scales to market[ at {place}] {when}, and showed the crowd what {target has|have} been calling a pound. Few will take the word of {target} now.[ {@aid}]
      {actor} led out <seven|twelve> widows[ at {place}] {when}, each with a tale of money owed by {target}. By the third the crowd had turned.[ {@aid}]
      {actor} asked {target} in public {when} what became of the collection for the <bridge|orphans|new bell>. There was no good answer, and everyone heard it.[ {@aid}]
    detail: |
      Stallholders now bite any coin that comes from {target}.
      {target.leader} went home by the back lanes.
      A cabbage was thrown, and it was a fresh one.
    recall: '{@whose} marketplace shaming of {target}[ {@by-whom}]'
  council:
    headline: |
      {actor Turns|Turn} Great Folk Against {target}
      A Cold Shoulder for {target}
      {target} Out of Favor, and {actor} the Cause
      Doors Close on {target}
    deed: |
      {actor} spoke against {target} before the elders[ at {place}] {when}, for <two|three> hours and with dates. {target} will get a colder hearing from now on.[ {@aid}]
      After a word from {actor} in the right ears, the envoy of {target} was seated below the salt[ at {place}] {when}, and everyone of consequence took note.[ {@aid}]
      {actor} dined with the magistrates[ at {place}] {when}, and sighed whenever {target was|were} mentioned. Petitions from {target} now go to the bottom of the pile.[ {@aid}]
    detail: |
      Two invitations to {target.leader} have been discovered to be mistakes.
      The usher, who is never wrong, has stopped saying good morning to {target}.
      Not a voice was raised on either side.
    recall: '{@whose} snubbing of {target}[ {@by-whom}]'
  omen:
    headline: |
      {actor Says|Say} That {target Is|Are} Cursed
      {target} Given a Name for Bad Luck
      {actor Finds|Find} an Omen Against {target}
    deed: |
      {actor} put it about[ at {place}] {when} that the <sour milk|two-headed calf|blight on the beans> is a judgment on {target}. People now cross the road to avoid {target.them}.[ {@aid}]
      A barefoot preacher, lodged and fed by {actor}, named {target} {when} as the reason for the weather, and was widely believed.[ {@aid}]
    detail: |
      Rowan twigs have gone up over half the doors in the street.
      The local witch says that there is nothing in it, but she was not asked in time.
    recall: '{@whose} curse-mongering against {target}[ {@by-whom}]'

moves.political-attack.failed:
  headline: |
    Nobody Heeds {actor} on {target}
    {actor Wastes|Waste} Breath on {target}
    {target} None the Worse for Slander
    Deaf Ears for {actor} at {place}
    {actor Throws|Throw} Mud at {target}, and {actor:Misses|Miss}
    {target Keeps|Keep} a Good Name
    {actor Convinces|Convince} Nobody
  deed: |
    {actor} hired a crier to list the sins of {target}[ at {place}] {when}, but he had a cold, and nobody caught them.[ {@aid}]
    {actor} nailed up <twelve|twenty> charges against {target}[ at {place}] {when}. A goat had them before anyone who could read came by.[ {@aid}]
    {actor} warned the elders against {target} {when}, and {actor:was|were} thanked, and asked to shut the door on the way out.[ {@aid}]
    A song against {target}, paid for by {actor}, was tried out[ at {place}] {when}. It did no harm, having no tune.[ {@aid}]
    {actor} revealed[ at {place}] {when} that {target is|are} fond of money. The crowd waited for the rest, and then went home.[ {@aid}]
    {actor} produced a witness against {target} {when}, who forgot his part and asked aloud what came next. Nobody thinks the worse of {target}.[ {@aid}]
    A speech by {actor} against {target}[ at {place}] lost its whole audience {when} to <a dancing bear|a dogfight|a man selling pies>.[ {@aid}]
    {actor} started a whisper against {target} {when}. By the far end of the market it had turned into a compliment.[ {@aid}]
  detail: |
    {target} did not trouble to reply.
    {target.leader} is sorry to have missed it.
    {actor} had been saving it up for weeks.

moves.foiled.wrecked:
  headline: |
    {actor Puts|Put} a Spoke in the Wheel of {target}
    {actor Gets|Get} There Before {target}
    Plans of {target} Spoiled by {actor}
    {target} Tripped by {actor}
    It Was No Accident, {target Learns|Learn}
    All for Nothing at {place}
    {actor} One Step Ahead of {target}
  deed: |
    (topic=attack-base) {target} set out on a raid {when} and never arrived, {actor} having <turned the signposts|paid the guide|sunk the ferry>.
    (topic=attack-base) A raid planned by {target} was called off {when}, when it was found that {actor} had <cut every bowstring|let out the horses|been at the saddle girths>.
    (topic=attack-base) {actor} stood the raiders of {target} drinks on the eve of an attack, and {when} not one of them could be got upright.
    (topic=attack-base) {target} mustered for a raid {when}, and had to give it up. {actor} had made off with every left boot.
    (topic=destroy-resources) {target} went out {when} to burn a rival's stores, and could not raise a spark. {actor} had <watered the lamp oil|soaked the torches>.
    (topic=destroy-resources) Wreckers sent out by {target} {when} found the watch waiting for them with lanterns, on a hint from {actor}, and came home with nothing done.
    (topic=destroy-resources) {target} broke into a rival's storehouse {when} and found it bare, {actor} having sent a warning and a cart.
    (topic=political-attack) {target} rose to denounce a rival {when}, and unrolled a <laundry list|recipe for dumplings>. {actor} had changed the papers.
    (topic=political-attack) {actor} had the bells rung all through a speech by {target} {when}, and nobody knows who was being accused of what.
    (topic=political-attack) {target} had a witness ready {when} to ruin a rival, but {actor} had paid him more to have lost his memory.
    (topic=recruit) {target} beat the drum for recruits[ at {place}] {when} and got none, {actor} having <told everyone the wrong day|chalked a plague mark on the door|opened a free barrel across the road>.
    (topic=recruit) {actor} sent a one-legged man to stand by the recruiting table of {target} {when} and talk about old times, and nobody would sign.
    (topic=recruit) {actor} met the recruits of {target} on the road {when}, and told them that the places were filled. Not one arrived.
    (topic=recruit) {target} promised a shilling to every recruit {when}. {actor} stood at the corner offering two to go home, and they all did.
    (topic=recruit) {actor} sent word to the mothers of everyone who meant to join {target} {when}, and all were fetched away before the oath.
    (topic=recruit) {target} swore in <twelve|twenty> recruits[ at {place}] {when}, who ate a large dinner and left. {actor} had sent them.
    (topic=recruit) Nobody came to the hiring day of {target} {when}, because {actor} had <let a bull into the lane|put it about that the pay is in turnips|taken down every notice>.
    (topic=gain-resources) Collectors for {target} found every debtor away from home {when}. {actor} had been around first with a warning.
    (topic=gain-resources) {target} expected a chest of silver {when}, and thanks to {actor} received a chest of <gravel|horseshoes|wet sand>.
    (topic=gain-resources) {actor} saw to it {when} that the begging letters of {target} went down a well, and not a penny came of them.
    (topic=gain-influence) {target} gave a dinner[ at {place}] {when} to win friends, and won none, because {actor} had <salted the wine|seated old enemies together|got at the fish>.
    (topic=gain-influence) {target} sent gifts to all the best houses {when}, and gained nothing by it, since {actor} had changed the labels.
    (topic=gain-influence) {target} paid for a procession {when}, to win over the town, and {actor} ruined it with a herd of pigs driven the other way.
    (topic=gain-influence) {actor} held back the invitations of {target} until the day after the feast, and {when} {target} made a speech to forty empty chairs.
    (topic=buy-trait) {target} had all but struck a costly bargain {when}, but {actor} frightened off the other party.
    (topic=espionage|find-resources) A spy sent out by {target} learned nothing {when}, {actor} having pinned a notice of his trade to his back.
    (topic=sabotage) {target} had laid a trap for a rival, and {when} {actor} quietly took it apart.
    (!topic) A scheme that {target} had been nursing for weeks came to nothing {when}, and it was {actor} that saw to it.
  detail: |
    {target} put it down to bad luck for most of a day.
    (!topic=recruit) Somebody must have talked, and {target.leader} is questioning the household in order of height.
    {actor has|have} sent a note of sympathy.
    It cannot have cost more than a shilling to arrange.
    {actor.leader} happened to be passing, with a chair.
    {target} had already paid for the refreshments.
    (!topic=recruit) The plan had been a close secret, known only to the kitchen and the stables.
  recall: |
    * (topic=recruit) {@whose} spoiling of the hiring day of {target}[ {@by-whom}]
    * (topic=attack-base|destroy-resources) {@whose} wrecking of the expedition of {target}[ {@by-whom}]
    * (topic=political-attack) {@whose} silencing of the speakers of {target}[ {@by-whom}]
    * (topic=gain-resources) {@whose} wrecking of the collection of {target}[ {@by-whom}]
    * (topic=gain-influence) {@whose} spoiling of the social plans of {target}[ {@by-whom}]

moves.attack-base.voice: |
  "I thought it was the coopers starting early," said {@local}, "until one of them came through my hedge."
  "I have sold out of vinegar and brown paper," said {@local}.
  "I counted them going and I counted them coming back," said {@local}, "and coming back was quicker for {loser}."
  "They might have waited until I had the washing in," said {@local}.
  "Bruises fade," said {loser.leader}. "I do not."
moves.destroy-resources.voice: |
  (tone=win) "It is the waste that I mind," said {@local}, "and not having been told in time to bring a basket."
  (tone=win) "We shall be sending {actor} the bill," said {target.leader}, "and I shall deliver it myself."
  (tone=win) "Things do get broken," said {actor.leader}. "It is a sad world."
moves.political-attack.voice: |
  (tone=win) "I never believed a word against {target}," said {@local}, "until I heard it so nicely put."
  (tone=win) "We shall not stoop to reply," said {target.leader}, who has sent out for a ream of paper.
  (tone=win) "It gave us no pleasure," said {actor.leader}, and had to be thumped on the back.
