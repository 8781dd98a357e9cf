# Stories for a thin page. Nothing in them changes the world.
quiet.running.angles:
  song:
    headline: |
      {loser Tires|Tire} of a Certain Song
      The Ballad of {winner} and {loser}
    deed: |
      A song about {event} has now reached <eleven|nineteen|thirty> verses, and {loser comes|come} out of none of them well.
    detail: |
      {winner denies|deny} paying for it, but {winner:has|have} been heard supplying corrections.
      An attempt to have it banned has doubled the audience.
  puppets:
    headline: |
      {loser} Played by a Turnip
    deed: |
      A puppet show of {event} is going round the fairs, with {loser} played by a turnip.
    detail: |
      The turnip has to be replaced after each performance.
  bills:
    headline: |
      {loser} Still Counting the Cost
      The Bills Come In for {loser}
    deed: |
      The bills for {event} are still reaching {loser}, and have been given their own room.
      Tradesmen who supplied {loser} at the time of {event} called in a body {when}, and were given small beer.
    detail: |
      One is for a hat.
      {loser.leader} is said to be reading them in order of size.
  veterans:
    headline: |
      Everyone Was With {winner}, It Seems
      The Story of {winner} Grows in the Telling
    deed: |
      The number of people who claim a part in {event} on the side of {winner} has passed the number who live here.
    detail: |
      Nobody at all can be found who was with {loser}.
      Most of them will show you the spot, for a drink.
  watching:
    headline: |
      {actor} and {target} Keep Their Distance
      All Quiet Between {actor} and {target}
    deed: |
      (clash) Nothing has passed between {actor} and {target} since {event} {event.when}, unless one counts looks.
      (clash) Since {event} {event.when}, the people of {actor} and {target} have been using different wells.
    detail: |
      Nobody is calling it peace.
      Innkeepers seat them at opposite ends, and keep the good chairs upstairs.
  settling:
    headline: |
      {prize} Gets Used to {prize.holder}
      Life Goes On at {prize}
    deed: |
      {prize} is getting used to {prize.holder}, after {event} {event.when}. The old badge still shows through the paint when it rains.
    detail: |
      The rents are the same, and so is the man who collects them.
  aftermath:
    headline: |
      Still Talking About {actor}
      {actor}, Some Weeks On
    deed: |
      (!clash, actor.known) People have not finished discussing {event} {event.when}, though {actor} would be glad to move on.
      (!clash, actor.known) A pamphlet on {event} has appeared, by someone who was not there. {actor has|have} bought up every copy.
    detail: |
      There are now three versions, and a family has stopped speaking over them.
quiet.remains:
  headline: |
    What Is Left of {fallen}
    Effects of {fallen} Sold
  deed: |
    The furniture of {fallen} was sold in the street {when}, the last business left over from {event}.
    Letters are still arriving for {fallen}, from people who have not heard of {event}.
  detail: |
    An old doorkeeper still comes every morning, and nobody has the heart to say anything.
    The great chair went to a pig farmer, who says that it is just the height.

quiet.faction.angles:
  patience:
    headline: |
      {faction Bides|Bide} {faction.their} Time
      No Hurry at {faction.seat}
    deed: |
      Little was heard from {faction} in {month}, but nobody supposes that {faction.they has|have} stopped meaning to {faction.goal}.
    detail: |
      Lamps have been burning late, and a great deal of ink has been delivered.
      {faction.leader}, asked how it was going, asked who wanted to know.
  shopping:
    headline: |
      {faction} Still Asking Around
      What {faction} Cannot Get
    deed: |
      Agents of {faction} spent {month} asking after {faction.want}, in the tone of people who do not really need any.
    detail: |
      The price goes up whenever they enter a room.
  inventory:
    headline: |
      {faction Takes|Take} Stock
      A Find for {faction}
    deed: |
      {faction} spent {month} counting {faction.their} possessions, and found <a boat|a bell|a small cannon|a bedridden archer> that nobody could account for.
      {faction} had the <attics|cellars|stables> turned out in {month}[ at {faction.seat}], for the first time in living memory, and came upon <a throne|a stuffed bear|a second, smaller cellar>.
    detail: |
      It has been written down and put back.
      Nothing else happened to {faction.them} all month, and the clerks were grateful.
  dinner:
    headline: |
      {faction Dines|Dine}
      Old Servants of {faction} Honored
    deed: |
      {faction} held the yearly dinner for old servants {when}[ at {faction.seat}]. The oldest spoke for an hour on how much worse things are now.
    detail: |
      {faction.leader} stayed to the end, or at any rate stayed in the chair.
      (faction.weak) Guests were asked to bring their own spoons.
      (faction.strong) There were nine courses, one of them a swan.
      No business was done.
  badge:
    headline: |
      A New Banner for {faction}
      {faction} and the Sign Painter
    deed: |
      {faction has|have} had the great banner <repainted|restitched>, and opinion is divided on what the animal is meant to be.
    detail: |
      The artist has been paid and has left the district.
      It will be flown on windy days only.
  pet:
    headline: |
      {faction Loses|Lose} a Goat, and {faction:Finds|Find} It
      Alarm in the Yard of {faction}
    deed: |
      The whole watch of {faction} turned out[ at {faction.seat}] {when} for an intruder, which proved to be their own goat.
    detail: |
      It is the most that has happened there all month.
      A report has been written.
  bees:
    headline: |
      Bees Take the Chair From {faction}
    deed: |
      A swarm of bees settled in the council room of {faction} {when}, and business has been moved to the stairs.
    detail: |
      The bees are said to be getting through more.
  porter:
    headline: |
      Fifty Years With {faction}
    deed: |
      A porter who has served {faction} for fifty years was given a <ham|chair|new stick> {when}, and asked whether that was all.
    detail: |
      He puts his long service down to never having passed on a message.
  roof:
    headline: |
      {faction Sees|See} to the Roof
      Buckets Out for {faction}
    deed: |
      Rain came through the ceiling of {faction} {when}, in the middle of a speech on the soundness of the house.
    detail: |
      A slater has looked at it and sucked his teeth.
  portrait:
    headline: |
      {faction Sits|Sit} for a Picture
      The Likeness of {faction}
    deed: |
      The officers of {faction} spent much of {month} being painted as a group, and the rest of it arguing over who is in front.
    detail: |
      Two have paid extra to be taller.
  motto:
    headline: |
      What the Motto of {faction} Means
      A Scholar Upsets {faction}
    deed: |
      A traveling scholar told {faction} {when} that the ancient motto over the gate means "No Carts."
    detail: |
      It is being kept, as the spoons are already engraved.
  games:
    headline: |
      {faction Loses|Lose} at Football
      A Holiday for the Servants of {faction}
    deed: |
      The kitchen staff of {faction} played the guards at football {when}. The ball has not been recovered.
    detail: |
      Nor has one of the guards, though he is known to be well.
  lean:
    headline: |
      {faction Makes|Make} Do
      Short Commons for {faction}
    deed: |
      (faction.weak) {faction has|have} let the second cook go, and {faction:is|are} said to be writing on both sides of the parchment.
      (faction.weak) Only one window in three is lit at the house of {faction} these nights.
    detail: |
      This is described as a return to simpler ways.
  fat:
    headline: |
      A Line at the Door of {faction}
      Everyone Wants a Word With {faction}
    deed: |
      (faction.strong) The wait to see anybody of consequence in {faction} is now four days, and a man has set up a stall to feed the line.
    detail: |
      Places near the front are being left in wills.

quiet.local.angles:
  pig:
    headline: |
      Pig Still at Large[ at {place}]
      The Pig of {month}
    deed: |
      A pig that left the market[ at {place}] early in {month} is still at large, and has begun to attract a following.
    detail: |
      It was last seen on the roof of the tithe barn, by means unknown.
      The owner now says that he only wants to talk.
  bridge:
    headline: |
      Footbridge to Be Mended[ at {place}]
      The Footbridge Question in {month}
    deed: |
      A meeting[ at {place}] agreed {when} that the footbridge must be mended, as it has agreed every year since the footbridge fell down.
    detail: |
      The plank remains available.
  bell:
    headline: |
      Bell Rings by Itself[ at {place}]
    deed: |
      The old bell[ at {place}] rang <three|seven|thirteen> times in the night {when}, with the rope locked in a cupboard.
    detail: |
      Nothing has come of it so far, and people are getting impatient.
      The sexton blames owls.
  prices:
    headline: |
      Market Prices for {month}
      Eggs Dear[ at {place}]
    deed: |
      At the last market of {month}[ at {place}], <eggs|onions|candles> were dear, <wool|barley|tallow> was cheap, and advice was free.
    detail: |
      A man selling a cure for everything was taken ill.
      The weights were tested, and the tester has been given a goose.
  marrow:
    headline: |
      Cheese Judged[ at {place}]
      Uproar at the {month} Cheese Fair
    deed: |
      The cheese fair[ at {place}] ended in uproar {when}, after the winner was cut open and found to contain a smaller, cheaper cheese.
    detail: |
      The judges are staying with friends.
  stranger:
    headline: |
      A Knight Asks the Way[ at {place}]
    deed: |
      A knight in very old armor stopped[ at {place}] {when} to ask the way to a kingdom that nobody had heard of.
    detail: |
      He was sent left at the mill, to be rid of him.
      He paid for his oats with a coin that the smith cannot melt.
  wedding:
    headline: |
      Married at Last[ at {place}]
      A {month} Wedding
    deed: |
      A cooper and a beekeeper, betrothed for thirty-one years, were married[ at {place}] {when}. Both families feel that it was rushed.
    detail: |
      The dancing went on until the floor was inspected.
  well:
    headline: |
      What Was in the Well[ at {place}]
    deed: |
      The common well[ at {place}] was cleaned {when}. It gave up <nine|fourteen> buckets, a sword and somebody's will.
    detail: |
      Owners may apply, and explain.
  feature:
    headline: |
      Complaints at {place}
      {place} Airs a Grievance
    deed: |
      A petition about the state of {place.feature.the} is going round {place}. It has ninety marks on it, sixty of them by the same thumb.
    detail: |
      It will be presented to {place.holder}, who will put it with the others.
      Nobody is sure whom to give it to.
  wolf:
    headline: |
      Wolf Was a Dog[, Says {place}]
    deed: |
      The wolf that kept everyone indoors[ at {place}] for most of {month} has been caught, and answers to Biscuit.
    detail: |
      The hunters would still like the reward.
  school:
    headline: |
      Wizard's Apprentice Apologizes[ to {place}]
    deed: |
      A hedge wizard's apprentice has apologized[ to {place}] for the events of the <third|tenth|twelfth>, and says that the color will wear off the sheep.
    detail: |
      Buyers from the coast have offered double for the wool.
  weather:
    headline: |
      Weather Prophet Retires[ From {place}]
    deed: |
      The old man who foretells the weather[ at {place}] gave up the trade {when}, his knee having got better.
    detail: |
      Farmers have offered to hit it.
  ghost:
    headline: |
      Ghost Not Seen[ at {place}]
    deed: |
      The gray lady who walks the churchyard[ at {place}] has not been seen since the start of {month}, and people are getting worried.
    detail: |
      Soup has been left out.
  peddler:
    headline: |
      Relics for Sale[ at {place}]
    deed: |
      A peddler passed through[ {place}] {when} with the skull of a famous saint, and for poorer customers the skull of the same saint as a child.
    detail: |
      He sold both, and is expected back with more.
  stocks:
    headline: |
      Stocks Stolen[ From {place}]
    deed: |
      The stocks were stolen from the green[ at {place}] {when}, with the occupant.
    detail: |
      The constable asks for the return of the stocks.
  milestone:
    headline: |
      Milestone Moves Again[ Near {place}]
    deed: |
      The third milestone on the high road[ out of {place}] has moved again, and the journey is now shorter by a furlong.
    detail: |
      Carters, who charge by the mile, have asked for it to be put back.

holiday:
  headline: |
    {holiday} Kept at {place}
    {holiday} Comes Round
    {holiday} in the Year {year}
    Crowds Out for {holiday}
    {faction Marks|Mark} {holiday}
  deed: |
    {holiday} was kept[ at {place}] in the old way, and at the old length.
    Work stopped[ at {place}] for {holiday}, in some cases several days early.
    {faction} paid for the ale at {holiday} this year, and saw to it that people knew.
    The weather held for {holiday}[ at {place}], or nearly.
    {holiday} brought the whole countryside in[ to {place}], and most of it has now gone home.
  detail: |
    Lost children may be collected from the pound.
    The old people say that it used to be better, as they did last year.
    Quarrels were laid aside for the day, where they could easily be found again.
    Only one person fell in the pond, and that was by custom.
    The sweeping is expected to take until {next-month}.
