intrigue.consolidate.gained.angles:
  drill:
    headline: |
      {actor Drills|Drill} {actor.their} Spears
      New Order in the Ranks of {actor}
      {actor Takes|Take} Up the Drill Book
    deed: |
      {actor} called every sworn hand to muster[ at {place}] {when}, and kept them drilling until they could turn without falling over.
      Since a muster held[ at {place}] {when}, {actor has|have} had {actor.their} people at spear practice every morning.
    detail: |
      {actor.leader} walked the lines in person and sent back eleven rusty helmets.
      They are a harder company than they were, and the neighbors have noticed.
      The straw dummies have had to be replaced twice.
    recall: the great muster of {actor}
  books:
    headline: |
      {actor Calls|Call} In Old Debts
      A Reckoning Fills the Chests of {actor}
      {actor Counts|Count} Every Spoon
    deed: |
      {actor} finished going through the account rolls[ at {place}] {when}, and {actor:is|are} a good deal stronger for what turned up.
      Collectors for {actor} went from door to door[ at {place}] {when} with a list of forgotten dues, and came home bent under the sacks.
    detail: |
      Three stewards were found to be drawing the pay of a fourth, who does not exist.
      The money has gone on arrows and oats.
      Some of it is already being spent on {actor.asset.the}.
    recall: the great reckoning of {actor}
  oaths:
    headline: |
      Captains of {actor} Swear Anew
      {actor Closes|Close} Ranks
      One Voice Now Speaks for {actor}
    deed: |
      The captains of {actor}, who have not always agreed on the time of day, met[ at {place}] {when} and swore to one plan.
      {actor} had every officer renew the oath[ at {place}] {when}, aloud and by name.
    detail: |
      One who mumbled was asked to say it again.
      {actor.leader} kept a note of who knelt first.
      Orders that used to take a week now take an afternoon.
    recall: the oath-taking of {actor}
intrigue.consolidate.failed.angles:
  muster:
    headline: |
      Thin Turnout for {actor}
      {actor Calls|Call}, and Few Come
      A Muster {actor} Would Sooner Forget
    deed: |
      {actor} called a general muster[ at {place}] {when}. Forty were expected for every ten who came, and it rained.
      A muster of {actor}[ at {place}] broke up early {when}, with nothing gained, when it was found that nobody had sent for the spears.
    detail: |
      Several captains sent word that they had a cow calving.
      {actor.leader} gave the speech anyway.
  council:
    headline: |
      {actor Talks|Talk} for Three Days
      No Agreement Within {actor}
      Reform of {actor} Put Off
    deed: |
      The elders of {actor} met[ at {place}] {when} to put their affairs in order, and got as far as who should sit where.
      A plan to tighten the ranks of {actor} was read out[ at {place}] {when}, praised by everyone and put in a chest.
    detail: |
      Things go on exactly as before.
      The only thing settled was the bill for the wine.

intrigue.respect.gained.angles:
  feast:
    headline: |
      {actor Feeds|Feed} All Comers
      Open Table Wins Friends for {actor}
      {place} Drinks to {actor}
    deed: |
      {actor} kept open table[ at {place}] {when}, and nobody was asked their name or their business.
      Two oxen and a cartload of loaves were given away[ at {place}] {when} at the charge of {actor}, whose name has been in every toast since.
    detail: |
      People who could not have told you who {actor was|were} last month now speak of {actor.them} as family.
      {actor.leader} carved, not very well, and was cheered for it.
    recall: the great feast of {actor}
  judgment:
    headline: |
      {actor Does|Do} the Honest Thing
      Fair Dealing Does {actor} Credit
      Quarrels Are Taken to {actor} Now
    deed: |
      Asked to judge a boundary quarrel three generations old, {actor} gave a ruling[ at {place}] {when} that both families accepted.
      {actor} hung one of {actor.their} own stewards' false weights in the market[ at {place}] {when}, and paid back every household that had been cheated.
    detail: |
      There is now a line at the door every morning, some of it with goats.
      The story has traveled, and lost nothing on the road.
    recall: the fair dealing of {actor}
  rescue:
    headline: |
      {actor} to the Rescue
      Thanks Given to {actor}
      {actor Earns|Earn} a Song
    deed: |
      When a row of thatch caught light[ at {place}] {when}, people of {actor} were first with ladders, and stayed to put the roofs back.
      People of {actor} pulled a wedding party out of a flooded ford[ near {place}] {when}, fiddler and all.
    detail: |
      There is already a ballad, and it is sung in places that had never heard of {actor}.
      Two children have been named for {actor.leader}.
    recall: the rescue by {actor}
intrigue.respect.failed.angles:
  pageant:
    headline: |
      Nobody Is Watching {actor}
      A Show of Splendor Wasted by {actor}
      A Poor House for {actor}
    deed: |
      {actor} went in procession[ through {place}] {when} with every banner {actor.they owns|own}. It was also the day of a pig race.
      A pageant in praise of {actor} was played[ at {place}] {when}, and lasted five hours. It changed no minds.
    detail: |
      The pennies thrown to the crowd were picked up by the throwers.
      {actor.leader} is said to have asked where everybody was.
  gift:
    headline: |
      Gifts Buy {actor} Nothing
      {actor Gets|Get} No Thanks
    deed: |
      {actor} gave out blankets to the poor[ of {place}] {when}, each with {actor.their} badge sewn on very large. The badges have been unpicked.
      {actor} paid a minstrel to sing {actor.their} praises[ about {place}] {when}. People liked the tune, and have put other words to it.
    detail: |
      Opinion of {actor.them} stands just where it did.
      The expense is not being discussed.

intrigue.undermine.weakened.angles:
  fire:
    headline: |
      Fire in the Stores of {actor}
      A Costly Night for {actor}
      {actor Loses|Lose} a Storehouse
    deed: |
      A storehouse belonging to {actor} burned to the sills[ at {place}] {when}.
      Fire got into the lofts of {actor}[ at {place}] {when}, and took most of what had been laid by.
    detail: |
      It may have been a lantern. The watchman, who was asleep, is sure that it was not.
      Nobody has been blamed, which has not stopped anybody being suspected.
      {actor.leader} was seen at dawn, turning over the ashes with a stick.
    recall: the fire in the stores of {actor}
  steward:
    headline: |
      Steward Robs {actor}
      {actor Finds|Find} the Strongbox Light
      Trusted Servant of {actor} Bolts
    deed: |
      A steward of {actor} rode out[ of {place}] {when} to see about some hay, and took the quarter's wages along.
      The strongbox of {actor} was opened[ at {place}] {when} and found to hold a layer of silver on a bed of gravel.
    detail: |
      Those who were to be paid from it have begun to drift away.
      Everyone now says that they never liked the look of the bookkeeping.
    recall: the theft from {actor}
  whispers:
    headline: |
      Ugly Rhyme Dogs {actor}
      {actor} Laughed At in the Street
      Verses Do {actor} No Good
    deed: |
      A rhyme about {actor} appeared on a wall[ at {place}] {when}. It is short, unfair and impossible to forget, and it has done real harm.
      Someone chalked the broken promises of {actor} on every door[ at {place}] {when}, in verse, with dates, and the laughter has done real harm.
    detail: |
      Old friends have started crossing the road.
      No author has been found, though it has been copied in a dozen hands.
    recall: the rhyming campaign against {actor}
intrigue.undermine.held.angles:
  plot:
    headline: |
      Grumblers Fail to Shake {actor}
      {actor Weathers|Weather} a Mutiny
      Plot Against {actor} Fizzles
    deed: |
      Some malcontents within {actor} named a night to rise[ at {place}]. When it came, {when}, each stayed home to see what the others would do.
      A letter urging the servants of {actor} to desert went round[ {place}] {when}. Every copy was handed in.
    detail: |
      No harm was done, and the matter is being treated as closed.
      {actor.leader} has the names, and has been noticeably pleasant to all of them.
  scare:
    headline: |
      A Near Thing for {actor}
      {actor Gets|Get} Off With a Fright
    deed: |
      Fever was reported in the household of {actor}[ at {place}] {when}, and for two days nobody would go near. It turned out to be the mussels.
      A spark caught in the granary of {actor}[ at {place}] {when}, and was beaten out by a scullion with a wet sack.
    detail: |
      {actor is|are} none the worse.
      Rivals who had begun composing their condolences have put them away.

intrigue.reinforce.gained.angles:
  arrivals:
    headline: |
      Fresh Hands Join {actor}
      Help Comes Over the Hill for {actor}
      {actor} Reinforced
    deed: |
      Sixty cousins, debtors and old comrades of {actor} marched in[ to {place}] {when}, and have been found beds.
      A company long promised to {actor} arrived[ at {place}] {when}, dusty, hungry and in good order.
    detail: |
      They brought their own boots, which is more than was hoped.
      The price of bread has gone up a farthing.
      They are to be put to work alongside {actor.asset.the}.
    recall: the coming of fresh hands to {actor}
  patron:
    headline: |
      A Windfall for {actor}
      Distant Friend Remembers {actor}
      Wagons Roll In for {actor}
    deed: |
      Five covered wagons reached {actor}[ at {place}] {when}, the gift of a well-wisher who prefers not to be thanked.
      A widow whom nobody remembers has left everything to {actor}. The chests were delivered[ to {place}] {when}.
    detail: |
      It is all going to make {actor.them} stronger where {actor.they was|were} strongest already.
      It took four porters to lift the smallest box.
    recall: the gift that came to {actor}
intrigue.reinforce.failed.angles:
  waiting:
    headline: |
      {actor Waits|Wait} in Vain
      No Help Comes for {actor}
      An Empty Road for {actor}
    deed: |
      {actor} had beds made up[ at {place}] for a hundred promised spears. What arrived, {when}, was a letter.
      {actor} posted a lookout[ above {place}] {when} to watch for allies who had sworn to come. The lookout is still there.
    detail: |
      The friends in question plead the state of the roads.
      The extra bread has been given to the pigs.
  price:
    headline: |
      Hired Swords Turn {actor} Down
      {actor Comes|Come} Home Empty-Handed
    deed: |
      Agents of {actor} went to the hiring fair {when}, heard the prices and came home[ to {place}] alone.
      A free company dined with {actor}[ at {place}] {when}, heard the offer out and left before breakfast.
    detail: |
      {actor is|are} no weaker than before, only more embarrassed.
      {actor.leader} says that they were not really needed.

# A struggle is told from the winner's side, so one set of lines serves for won and lost.
intrigue.struggle:
  toll-headline: |
    {winner Faces|Face} Down {loser}
    {loser Gives|Give} Way to {winner}
    {loser Blinks|Blink} First
  toll: |
    {actor} put a chain across a road that {target} had always used freely[, just outside {place}]. Both sides sent for friends, and {when} {loser} marched away.
    Armed parties of {actor} and {target} met on a narrow bridge[ near {place}] {when}, and neither would back up. Toward evening {loser} did, some of the way by water.
  toll-detail: |
    Hardly a blow was struck, but everybody saw.
    Several who went out with {loser} have not bothered to come back.
    {loser.leader} calls it a courtesy. Nobody else does.
  brawl-headline: |
    {winner Has|Have} the Best of a Brawl
    {loser} Run Out of the Market by {winner}
    Cudgels Out Between {actor} and {target}
  brawl: |
    A dispute over a market pitch[ at {place}] {when} drew in every follower of {actor} and {target} within earshot. {winner} had more of them, and heavier.
    People of {actor} picked a fight with people of {target} at a horse fair[ outside {place}] {when}, and {winner} finished it.
  brawl-detail: |
    {loser} carried home a dozen broken heads, and left a banner in the mud.
    The bonesetter has taken on an apprentice.
    It will be some time before {loser} can fill a watch again.
  champions-headline: |
    Champion of {winner} Carries the Day
    {loser} Beaten in the Ring by {winner}
    {actor} and {target} Settle It With Staves
  champions: |
    {actor} challenged {target} to settle their differences with seven champions a side. They met[ at {place}] {when}, and only those of {winner} walked off.
    At the demand of {actor}, a quarrel with {target} was put to trial by combat[ at {place}] {when}. The champion of {loser} lasted about as long as a short prayer.
  champions-detail: |
    {loser} paid the forfeit in horses, and it was a heavy one.
    A great deal of money changed hands, most of it out of the purses of {loser}.
  won.angles:
    toll: &toll { headline: '{@toll-headline}', deed: '{@toll}', detail: '{@toll-detail}', recall: 'the standoff {@ground-or-sides}' }
    brawl: &brawl { headline: '{@brawl-headline}', deed: '{@brawl}', detail: '{@brawl-detail}', recall: 'the brawl {@ground-or-sides}' }
    champions: &champions { headline: '{@champions-headline}', deed: '{@champions}', detail: '{@champions-detail}', recall: 'the trial by combat {@ground-or-sides}' }
  lost.angles: { toll: *toll, brawl: *brawl, champions: *champions }
  draw:
    headline: |
      {actor} and {target} Wear Each Other Out
      No Winner Between {actor} and {target}
      A Dear Day for {actor} and {target}
      Both Sides Limp Home From {place}
    deed: |
      {actor} and {target} each sent armed men to sit in the same mill[ at {place}]. They came out {when}, having eaten the stock, broken the wheel and settled nothing.
      {actor} and {target} fought over a ford[ near {place}] {when} until it was too dark to tell who was who.
      A week of seized carts and barred gates between {actor} and {target} ended[ at {place}] {when}, when neither could pay for another day of it.
    detail: |
      Each claims the victory, and each is visibly the poorer.
      Both are weaker than when they began.
      The only gainer was the woman who sold pies to both sides.

intrigue.usurp.won.angles:
  dawn:
    headline: |
      {actor Takes|Take} {prize}
      {prize} Falls to {actor}
      {target} Turned Out of {prize}
    deed: |
      * {actor} took {prize} {when}. {actor.their} people came before dawn, and by noon those of {target} were walking home without their boots.
      * {prize} woke {when} to find the banner of {actor} over the gate, and the officers of {target} locked in their own cellar.
    detail: |
      There was a guard on {prize.feature.the} before anyone had lit a fire.
      The only casualty was a door.
      Tolls are the same as before, but payable at a different table.
  keys:
    headline: |
      {prize} Goes Over to {actor}
      {prize} Changes Sides
      {target Loses|Lose} {prize} Without a Blow
    deed: |
      * The elders of {prize}, long courted by {actor}, shut their gates on {target} {when} and sent the keys across on a cushion.
      * {actor} paid the garrison of {prize} what {target} owed it, and {when} the garrison changed its coats.
    detail: |
      {target.leader} had the news from a carter.
      The sign painter has been busy ever since.
    recall: the defection of {prize}
  suitors:
    headline: |
      {actor Steps|Step} Into the Shoes of {target}
      Old Friends of {target} Turn to {actor}
      {target} Elbowed Aside by {actor}
    deed: |
      (!prize) A dozen households that have always looked to {target} carried their dues to {actor} instead {when}.
      (!prize) When the millers and drovers met {when} to choose a protector, as they do every year, they passed over {target} and named {actor}.
    detail: |
      Agents of {actor} had been standing them drinks for weeks.
      The waiting room of {target} is now a good place to be alone.
    recall: '{@whose} poaching of friends from {target}[ {@by-whom}]'
  precedence:
    headline: |
      {actor Takes|Take} the High Seat From {target}
      {target} Moved Down the Table
      {actor Outranks|Outrank} {target}
    deed: |
      (!prize) The right to open the great fair has belonged to {target} time out of mind. {when}, {actor} opened it, and the stall rents went the same way.
      (!prize) {actor} produced an old charter {when}, giving {actor.them} the market court that {target} had always kept. It was upheld.
    detail: |
      {target} protested, and {target:was|were} asked to wait outside.
      It sounds a small thing, but trade and favor follow it.
    recall: '{@whose} snub to {target}[ {@by-whom}]'
intrigue.usurp.lost:
  headline: |
    * {actor Overreaches|Overreach}, and {actor:Loses|Lose} {prize}
    * {target Turns|Turn} the Tables and {target:Takes|Take} {prize}
    * A Failed Plot Costs {actor} {prize}
    {target Turns|Turn} the Tables on {actor}
    Plot by {actor} Comes Home to Roost
    {actor Digs|Dig} a Pit and {actor:Falls|Fall} In
    {target} Too Quick for {actor}
  deed: |
    * {actor} sent every spare hand to unseat {target} {when}, and left {prize} unguarded. {target} walked in.
    * {actor} spent a month bribing the officers of {target}, who took the money and reported every word. {when}, {target} used it to buy the gatekeepers of {prize}.
    * A plot by {actor} to supplant {target} was laid bare {when}, and {prize} was so disgusted that it changed sides.
    * (actor.masked, !prize) {actor} went quietly round the friends of {target} {when}, offering money for a change of loyalty. The friends took the money to {target}.
    * (actor.masked, !prize) A forged charter, planted by {actor} to unseat {target}, was exposed {when}, and {target has|have} never stood higher.
    {actor} called a meeting {when} to have {target} put out of {target.their} privileges. The meeting heard both sides, and gave {target} some that had belonged to {actor}.
    {actor} wrote in secret to the friends of {target}, inviting them to change sides. {target} had the letters read aloud {when}, and the changing went the other way.
    {actor} tried {when} to buy the tenants of {target} away, and was outbid for {actor.their} own.
  detail: |
    Whoever thought of the plan has not come forward.
    {actor.leader} has not been seen at a window since.
    {target.leader} has sent a note of thanks.
    {target} could hardly have arranged it better.
    It is being told as a comic story in every taproom on the road.
intrigue.usurp.draw:
  headline: |
    {actor} and {target} Drag Each Other Down
    Mud Sticks to Both {actor} and {target}
    {target Keeps|Keep} the Seat, at a Price
    {actor Fails|Fail} to Unseat {target}
  deed: |
    {actor} laid claim {when} to the rights of {target}[ at {place}]. Each side then told the assembly everything it knew about the other, and both were believed.
    {actor} and {target} bid against each other for the loyalty of the same few captains[ at {place}], who took gifts from both and left the district {when}.
    An attempt by {actor} to push {target} aside ended {when} with two rival bailiffs[ at {place}], and nobody paying either.
  detail: |
    Nothing changed hands, and both have fewer friends than before.
    The lawyers have bought a meadow.
    Each has lost more than the prize was worth.

intrigue.aggression.won.angles:
  raid:
    headline: |
      {actor Raids|Raid} {@target-ground}
      Night Riders of {actor} Strike {target}
      {target} Plundered by {actor}
    deed: |
      Riders of {actor} fell on the barns of {target}[ at {place}] {when}, and drove off everything that could walk.
      {actor} came over the wall[ at {place}] on a moonless night, {when}, and emptied the armory of {target} while the watch was at supper.
    detail: |
      The alarm bell was found afterward with a sock in it.
      The spoils were shared out on the road home, with singing.
      {target.leader} arrived with help an hour after it was any use.
    recall: '{@whose} raid on {@target-ground}[ {@by-whom}]'
  field:
    headline: |
      {actor Routs|Rout} {target}
      {target} Broken in the Field by {actor}
      Victory for {actor} at {place}
    deed: |
      {actor} marched on {target} {when}, and broke {target.their} line[ outside {place}] at the second charge.
      {actor} brought {target} to battle in a bean field[ near {place}] {when}. It was over before the dew was off.
    detail: |
      The losers threw away their shields to run, and the winners have been picking them up ever since.
      Volunteers have been coming in to {actor} daily, now that it looks safe.
      {actor.leader} had the captured banner made into a horse blanket.
    recall: the battle {@ground-or-sides}
  ambush:
    headline: |
      {actor Ambushes|Ambush} {target}
      Wagons of {target} Taken on the Road
      {target} Waylaid by {actor}
    deed: |
      {actor} caught a pay train of {target} in a sunken lane[ near {place}] {when}, with a felled tree at each end.
      A wagon train of {target} stopped to water its horses[ below {place}] {when}, and found the reeds full of archers from {actor}.
    detail: |
      The escort was allowed to keep its shirts.
      The carters were paid off, fed and sent home to tell the story.
    recall: '{@whose} ambush on {target}[ {@by-whom}]'
intrigue.aggression.lost.angles:
  gate:
    headline: |
      {target Throws|Throw} Back {actor}
      {place} Holds Against {actor}
      {actor} Beaten at the Gate
    deed: |
      {actor} attacked {target}[ at {place}] {when}, with ladders that proved to be a yard too short.
      {actor} tried to rush the gate of {target}[ at {place}] {when}, and {actor:was|were} let in as far as the second gate, which was shut.
    detail: |
      The defenders kept the baggage and a good many prisoners for ransom.
      {target has|have} not stood so high in years.
    recall: '{@whose} failed assault on {@target-ground}[ {@by-whom}]'
  forewarned:
    headline: |
      {target Was|Were} Waiting for {actor}
      Raid by {actor} Ends in Flight
      {actor Runs|Run} From {target}
    deed: |
      A raiding party of {actor} crept up on {target}[ at {place}] {when}, and was given away by geese.
      {actor} marched all night to surprise {target}[ at {place}], and {when} found the enemy drawn up, rested and finishing breakfast.
    detail: |
      The chase went on for six miles, and {target} came back with more horses than {target.they} set out with.
      The survivors came home by ones and twos, and by the back way.
    recall: '{@whose} failed raid on {@target-ground}[ {@by-whom}]'
intrigue.aggression.draw:
  headline: |
    Bloody Stalemate Between {actor} and {target}
    {actor} and {target} Fight to a Standstill
    Nothing Won at {place}
    {actor Attacks|Attack} {target}, and Both Bleed
  deed: |
    {actor} attacked {target}[ at {place}] {when}. They fought from sunrise until the rain came, and each went home with half the carts full of wounded.
    {actor} fell on {target} in thick fog[ near {place}] {when}, and both sides fled, each believing itself beaten.
    {actor} fired the outworks of {target}[ at {place}] {when}. Then the wind changed, and took the attackers' camp as well.
  detail: |
    Both have ordered thanksgivings, and neither can afford another.
    The line between them has not moved by a yard.
    There is no linen to be had for bandages within a day's ride.

intrigue.new-faction.born:
  headline: |
    {target Raises|Raise} a Banner
    Who {target:Is|Are} {target}?
    A New Power: {target}
    {target Declares|Declare} {target:Itself|Themselves} at {place}
  deed: |
    A banner that no herald could name went up[ over {place}] {when}. It belongs to {target}.
    There is a new power to reckon with. {target} took oaths from all comers in a barn[ at {place}] {when}, and ran out of barn.
    What began as a few people grumbling in a back room[ at {place}] came into the open {when} as {target}.
    A paper nailed to the well-house[ at {place}] {when} announced the founding of {target}.
