agendas.build:
  # What is being built up, as something that can be finished, halted or ruined.
  work: |
    (topic=technology) <a new forge|a water-driven saw|a treadwheel crane|a glass furnace|a wind pump>
    (topic=culture) <a song school|a painted hall|a library|a playhouse|a book of {actor.their} own history>
    (topic=economy) <a new warehouse|a weekly market|a counting room|a wool hall|a string of pack mules>
    (!topic=technology|culture|economy) <a new barracks|a drill yard|a hiring hall|a bunkhouse for a hundred>
  grown.angles:
    engine:
      headline: |
        {actor Builds|Build} an Engine
        New Wheels Turn for {actor}
        A Clever Device for {actor}
      deed: |
        (topic=technology) {actor} set a new <water hammer|treadwheel crane|wind pump> going[ at {place}] {when}. It does the work of twenty, and makes the noise of fifty.
        (topic=technology) After a season of bangs, the artificers of {actor} showed off a <furnace|loom|winch> {when} that really is better than the old one.
      detail: |
        The inventor still has most of his eyebrows.
        People walk miles to look at it, and are charged for the bench.
        It is already being put to use on {subject.the}.
      recall: the starting of the new engine of {actor}
    smith:
      headline: |
        {actor Learns|Learn} a New Craft
        Better Work From the Shops of {actor}
        Foreign Craft Comes to {actor}
      deed: |
        (topic=technology) A foreign <smith|glassblower|millwright> went to work for {actor}[ at {place}] {when}, behind a locked door, and the results are already on sale.
        (topic=technology) The workshops of {actor} found out {when} how to temper steel as they do over the mountains, and have been turning out tools ever since.
      detail: |
        The apprentices have been sworn to silence, and are enjoying it.
        Rivals have bought samples, and are sawing them in half.
        The first benefit will go to {subject.the}.
      recall: the new craft of {actor}
    school:
      headline: |
        {actor Makes|Make} Room for Scholars
        Letters and Learning From {actor}
        {actor Takes|Take} Up Books
      deed: |
        (topic=culture) {actor} opened a school[ at {place}] {when}, free to any child who can sit still. The first lesson is on the virtues of the founder.
        (topic=culture) {actor} threw open a library[ at {place}] {when}, of ninety books on ninety chains, and scholars have begun to arrive.
      detail: |
        It is becoming the thing to have been there.
        {actor.leader} gave an address, and was corrected on a date.
      recall: the turn to learning by {actor}
    play:
      headline: |
        {actor Has|Have} the Town Talking
        {actor Sets|Set} the Fashion
        Applause for {actor}
      deed: |
        (topic=culture) Players kept by {actor} gave a new piece[ at {place}] {when}, and half the country is now going about saying the lines.
        (topic=culture) {actor} held a contest of <harpers|poets|painters>[ at {place}] {when}, and {actor:has|have} kept the best three on wages.
      detail: |
        Young people have started wearing their hats the way they do there.
        It is hard to think ill of people who have given one such a good evening.
      recall: the festival of {actor}
    market:
      headline: |
        Trade Swells for {actor}
        Business Is Brisk for {actor}
        Fat Times for {actor}
      deed: |
        (topic=economy) {actor} opened a weekly market[ at {place}] {when}, with honest scales and a small charge for using them. It was sold out by ten.
        (topic=economy) {actor} roofed a new warehouse[ at {place}] {when}, and had filled it before the thatcher was down the ladder.
        (topic=economy) {actor} found new buyers for {actor.ware} {when}, a long way off and with no idea of the proper price.
      detail: |
        A second clerk has been engaged to help the first one gloat.
        The takings go home in a wheelbarrow.
        Part of the profit is promised to {subject.the}.
      recall: the boom in the trade of {actor}
    caravan:
      headline: |
        A Venture Pays Off for {actor}
        A Gamble Comes Home for {actor}
        {actor Counts|Count} the Takings
      deed: |
        (topic=economy) A mule train that {actor} had nearly given up for lost came in[ to {place}] {when}, loaded with <pepper|blue dye|good coin>.
        (topic=economy) {actor} bought up the <wool|barley|tallow> crop when nobody wanted it, and sold it {when}, when everybody did.
      detail: |
        Everyone who advised against it now remembers advising for it.
        {actor.leader} was seen to smile, and a child was frightened.
      recall: the lucky venture of {actor}
    hiring:
      headline: |
        {actor Fills|Fill} the Ranks
        New Faces at the Tables of {actor}
        Farmhands Flock to {actor}
      deed: |
        (!topic=technology|culture|economy) {actor} set up a table and a barrel[ at {place}] {when}, and by the time the barrel was empty had eighty new names.
        (!topic=technology|culture|economy) {actor} offered a cottage and a pig to anyone who would take the oath, and {when} ran out of pigs.
        (!topic=technology|culture|economy) A whole village, burned out by its landlord, walked in[ to {place}] {when} and asked to serve {actor}. It was not refused.
      detail: |
        Farmers are asking who is supposed to get the harvest in.
        They are being taught which end of things to hold.
        The likeliest will be sent to help with {subject.the}.
      recall: the great hiring by {actor}
    finished:
      headline: |
        {actor Builds|Build}, and {actor:Finishes|Finish}
        {actor Has|Have} Something to Show
        {actor} Better Furnished Than Before
      deed: |
        {actor} finished {@work}[ at {place}] {when}, late and over the estimate, and it is everything that was promised.
        {actor} can now boast {@work}[ at {place}], and {actor:has|have} done little else since it was made ready {when}.
        The last bill was paid {when} on {@work} for {actor}, and it is already earning its keep.
      detail: |
        The workmen were given a goose each.
        The neighbors have been round to say that it is smaller than they expected.
        {actor.leader} is already pacing out the next one.
  subfaction:
    headline: |
      {actor Founds|Found} {target}
      A New Branch for {actor}
    deed: |
      Having more business than one house can hold, {actor} set up {target}[ at {place}] {when}, with a charter, a seal and the second-best furniture.
      {actor} gave a banner to some of {actor.their} more restless people {when}, and sent them off[ to {place}] to be {target}.
  partial:
    headline: |
      Half Done for {actor}
      {actor Makes|Make} a Start
      Work Drags for {actor}
      {actor} Nearly There, Again
    deed: |
      {actor} meant to have {@work} by now[ at {place}]. Inspected {when}, it was about half of one.
      {actor} showed visitors the beginnings of {@work}[ at {place}] {when}, and asked them to imagine the rest.
      Work on {@work} for {actor} slowed to a stroll {when}, when the money for the first half ran out exactly halfway.
      {actor has|have} got as far with {@work} as the drawings and a large heap of sand, which was delivered {when}.
      The people making {@work} for {actor} went home {when} to get their hay in, and say that they will be back.
    detail: |
      The foreman blames the weather, and the workmen blame the wages.
      What there is of it is very fine.
      {actor.leader} visits daily, which does not speed things up.
  blocked:
    headline: |
      Work Stops for {actor}
      {actor} Held Up
      Tools Down at {place}
      Plans of {actor} Gather Dust
      A Snag for {actor}
    deed: |
      {actor} had to stop work on {@work}[ at {place}] {when}, when somebody produced an older deed to the ground.[ {@blame}]
      Everything that {actor} had ordered for {@work} was sold {when} to a higher bidder.[ {@blame}]
      The hands whom {actor} had hired for {@work} walked off {when}, having heard what is paid elsewhere.[ {@blame}]
      Plans by {actor} for {@work} were shelved {when}, the lender having had a dream.[ {@blame}]
      {actor} will not be getting {@work} this season. The master engaged for it left[ {place}] {when}, by night, with the advance.[ {@blame}]
      A story went round {when} that the ground chosen by {actor} for {@work} is haunted, and now nobody will set foot on it.[ {@blame}]
      {actor} learned {when} that {@work} needs a license, and that the license needs another.[ {@blame}]
      The wagons bringing {actor} the makings of {@work} were turned back at a toll bar {when}.[ {@blame}]
    detail: |
      Nettles are coming up through the string.
      Nothing is lost but time and temper.
      {actor.leader} keeps the drawings on the table, under a jug.
      A watchman has been left to guard the idea.
  fumbled:
    headline: |
      It All Falls Down for {actor}
      A Costly Folly for {actor}
      {actor Builds|Build} on Sand
    deed: |
      {actor} sank a fortune into {@work}[ at {place}], and {when} the ground did the same.
      {actor} borrowed heavily for {@work}, and learned {when} that the expert in charge had until lately been a pastry cook.
      (topic=technology) The new furnace of {actor} was lit[ at {place}] {when}. Parts of it have been found in three parishes.
      (topic=culture) {actor} staged a grand pageant[ at {place}] {when}, in which the dragon set fire to the stand with the guests in it.
      (topic=economy) {actor} put everything into <onions|lace|foreign hats>, and {when} so did everybody else.
      (topic=manpower) {actor} paid two hundred recruits in advance {when}. It has since emerged that they were the same forty, going round the building.
    detail: |
      Nobody was killed, though several have been invited to be.
      The loss will be felt for a long time.
      {actor.leader} stood looking at it for an hour, and then went in to lunch.

agendas.pact.allied:
  headline: |
    {actor} and {target} Join Hands
    A Pact Between {actor} and {target}
    {actor Finds|Find} a Friend in {target}
    Oaths Sworn at {place}
  deed: |
    (topic=alliance) {actor} and {target} swore[ at {place}] {when} that whoever strikes one shall answer to both.
    (topic=alliance) An alliance between {actor} and {target} was sealed[ at {place}] {when}, after two days spent on whose name should come first.
    (!topic=alliance) {actor} and {target} declared their friendship[ at {place}] {when}, over bread, salt and a great deal else.
    (!topic=alliance) Envoys of {actor} came to {target}[ at {place}] {when} with a hawk and a speech, and left with a treaty of friendship.
  detail: |
    {actor.leader} and {target.leader} drank from one cup, each watching the other swallow.
    Each side keeps a copy, and has had it looked over for tricks.
    Everyone not invited has been counting spears.
  turned: '-'
agendas.pact.exploited:
  headline: |
    {target Signs|Sign} What {actor} Wrote
    A Fine Bargain for {actor}
    {target} Should Have Read the Back
  deed: |
    {actor} and {target} became partners[ at {place}] {when}. {target} will supply the work, and {actor} will look after the money.
    {target} put {target.their} seal {when} to an agreement with {actor}, of which the first page is very generous. There are nine pages.
  detail: |
    A notary who has seen it had to be given water.
    {target} will be paying it off for some time.
agendas.pact.traded:
  headline: |
    {actor} and {target} Do Business
    Wagons Roll Between {actor} and {target}
    {actor Strikes|Strike} a Bargain With {target}
  deed: |
    * {actor}, long in want of {subject}, came to terms with {target}[ at {place}] {when}, and both are the richer.
    * {target} agreed {when} to furnish {actor} with {subject}, at a price that each privately thinks a steal.
    {actor} and {target} shook hands on a year's trade[ at {place}] {when}, and the first wagons passed each other on the road next morning.
    {actor} and {target} agreed {when} to drop their tolls on each other's goods, and are both surprised at how much they are making.
  detail: |
    Carters are asking double, and getting it.
    The haggling took three days, and was much admired.
    The inn halfway between them has ordered more beds.
agendas.pact.protected:
  headline: |
    {actor Takes|Take} {target} Under {actor.their} Wing
    {target Finds|Find} a Protector in {actor}
  deed: |
    {target} accepted the protection of {actor}[ at {place}] {when}, and will pay for it in obedience, quarterly.
    {actor} promised {when} to defend {target} against all comers. {target}, in return, promised to do as {target.they is|are} told.
  detail: |
    It was all very cordial, and the guards stayed outside.
    {target.leader} keeps the title and the chair.
agendas.pact.partial:
  headline: |
    {actor} and {target} Dine, and Sign Nothing
    Warm Words Between {actor} and {target}
    {target} Will Think About It
  deed: |
    {actor} and {target} talked for two days[ at {place}], and parted {when} with great affection and nothing on paper.
    Envoys of {actor} were handsomely received by {target} {when}. They came home with a cheese and no treaty.
    {actor} put a proposal to {target} {when}, and {actor:was|were} told that it was most interesting.
  detail: |
    They have agreed to meet again, without saying in what year.
agendas.pact.blocked:
  headline: |
    Talks Stall Between {actor} and {target}
    No Deal for {actor}
    {target Keeps|Keep} {actor} Waiting
  deed: |
    Talks between {actor} and {target} stuck fast[ at {place}] {when}, on the question of who should enter the room first.[ {@blame}]
    {target was|were} about to come to terms with {actor} {when}, when an unsigned letter arrived.[ {@blame}]
    An envoy of {actor} waited four days in the porch of {target}, and came home {when} with a cold.[ {@blame}]
  detail: |
    The wax had already been melted.
agendas.pact.fumbled:
  headline: |
    {actor Insults|Insult} {target} by Accident
    {actor} Shown the Door by {target}
    Overtures From {actor} Enrage {target}
  deed: |
    {actor} sent {target} a gift {when}, to open talks. It was recognized as having been stolen from {target} some years ago.
    The envoy of {actor} rose at dinner[ at {place}] {when} to toast {target}, and gave the wrong name. It went downhill from there.
    {actor} sent {target} the terms of a pact {when}, and by mistake the notes on what fools they would be to accept.
  detail: |
    The talks are over, and so is a good deal else.
    An apology has been sent, and has made it worse.

agendas.goal:
  # Follows "to".
  purpose: |
    * {aim}
    (topic=wealth) <grow rich|fill the treasury>
    (topic=renown) <make a name|be talked of>
    (topic=knowledge) <learn what others do not know|get to the bottom of certain old questions>
    (topic=faith) <win more believers|stand well with heaven>
    (topic=security) <be safe from all comers|sleep behind better walls>
  cost: |
    It comes at the expense of {target}.
    {target is|are} the poorer for it.
    The bill, one way and another, falls on {target}.
  # Without an aim or a topic, the goal is one that the players may not know.
  advanced.headline: |
    {actor} Pleased About Something
    What Has {actor} Got?
    A Quiet Success for {actor}
  advanced.deed: |
    (!aim, !topic) Something went right for {actor} {when}. Nobody will say what, but the best wine was sent for.[ {@cost}]
    (!aim, !topic) A rider reached {actor}[ at {place}] {when}, and cheering was heard through a closed door.[ {@cost}]
    (!aim, !topic) {actor} concluded some private business[ at {place}] {when}, and {actor:has|have} been looking smug ever since.[ {@cost}]
  advanced.angles:
    papers:
      headline: |
        The Law Sides With {actor}
        {actor Gets|Get} It in Writing
        Parchment and Wax Favor {actor}
      deed: |
        {actor} may yet {@purpose}. The very charter that was needed turned up {when}, lining a drawer.[ {@cost}]
        A judgment given[ at {place}] {when} clears much of the way for {actor} to {@purpose}.[ {@cost}]
      detail: |
        It is being kept under glass, and under guard.
        The other side's lawyer was seen asking about work.
    backer:
      headline: |
        {actor Finds|Find} a Backer
        Money Comes In for {actor}
        Doubters Come Round to {actor}
      deed: |
        {actor}, {actor:which|who} {actor:means|mean} to {@purpose}, won over the three people[ at {place}] who could most easily have prevented it. They shook hands {when}.[ {@cost}]
        A subscription to help {actor} {@purpose} was opened[ at {place}] {when}, and filled by nightfall.[ {@cost}]
      detail: |
        Those who laughed last year are asking whether there is still room.
        {actor.leader} is said to have talked for five hours without a drink.
    labor:
      headline: |
        A Long Stride for {actor}
        {actor Gets|Get} On With It
        Hard Work Tells for {actor}
      deed: |
        {actor has|have} had every spare hand at work since the new moon in the effort to {@purpose}, and {when} it began to show.[ {@cost}]
        The hardest part of {actor's} plan to {@purpose} was got through {when}, by lantern light and a day early.[ {@cost}]
      detail: |
        It is not done yet, but people have stopped saying that it cannot be.
        Ale was served out, and then it was back to work.
    rival:
      headline: |
        An Obstacle Retires for {actor}
        The Road Clears for {actor}
      deed: |
        The chief opponent of {actor's} plan to {@purpose} announced {when} that he had been misunderstood, and was seen afterward on a new horse.[ {@cost}]
        An official who for years has kept {actor} from any attempt to {@purpose} retired {when}. His successor is somebody's nephew.[ {@cost}]
      detail: |
        Three years of petitions were sealed in one afternoon.
        No connection is admitted.
    omen:
      headline: |
        The Signs Favor {actor}
        Crowds Back {actor}
      deed: |
        {actor} spoke in the market[ at {place}] {when} of the need to {@purpose}, just as the sun came out. Two hundred people have volunteered.[ {@cost}]
        A <white calf|double rainbow|swarm of bees> was taken[ at {place}] {when} as a sign that {actor} ought to {@purpose}, and help has been pouring in.[ {@cost}]
      detail: |
        Those who know how such things are arranged are keeping quiet.
        More has been done in a week than in the year before.
    trial:
      headline: |
        It Can Be Done, Says {actor}
        A Rehearsal Goes Well for {actor}
      deed: |
        {actor} tried out {actor.their} scheme to {@purpose} {when}, on a small scale and behind a hedge. To general surprise, it worked.[ {@cost}]
        The last of the supplies that {actor} will need to {@purpose} came in[ to {place}] {when}, and all of them were what was ordered.[ {@cost}]
      detail: |
        The odds at the alehouse have come in from twenty to three.
        {actor.leader} has begun saying "when" instead of "if."
    expert:
      headline: |
        {actor Finds|Find} the Right Person
        Good Advice for {actor}
        {actor Sees|See} the Way Forward
      deed: |
        An old woman walked in on {actor}[ at {place}] {when} and explained how to {@purpose}. She has been right so far.[ {@cost}]
        Scouts of {actor} came home {when} with just what was wanted to help {actor.them} {@purpose}.[ {@cost}]
      detail: |
        A year's work has been saved, by the steward's reckoning.
        The particulars are being kept close.
  partial:
    headline: |
      {actor Inches|Inch} Forward
      Slow Going for {actor}
      A Little Headway for {actor}
    deed: |
      {actor} reported progress {when} in the effort to {@purpose}. Pressed for particulars, {actor.they} reported it again.
      {actor} got a little nearer {when} to being able to {@purpose}, and a much better idea of how far there is to go.
      A committee of {actor}, set up to {@purpose}, agreed {when} on a first step and took half of it.
      {actor}, still meaning to {@purpose}, got as far {when} as agreeing on who should be in charge.
      Asked {when} how soon {actor.they} would {@purpose}, {actor} said that the difficult part was nearly about to begin.
      {actor} won one small point {when} in the campaign to {@purpose}, and had the bells rung.
      (!aim, !topic) {actor is|are} at work on something, and {when} got a little way with it.
      (!aim, !topic) Lamps burned late for {actor} {when}, over some private project that seems to be going slowly.
      {actor} spent {month} trying to {@purpose}, and {actor:has|have} one signature and a blister to show for it.
    detail: |
      At this rate the grandchildren should see it.
  blocked:
    headline: |
      {actor Meets|Meet} a Wall
      Not This Month for {actor}
      The Great Plan of {actor} Stalls
      {actor} Told No
    deed: |
      The attempt of {actor} to {@purpose} was halted {when} by a lawsuit, brought by someone who cannot be found.[ {@blame}]
      {actor} cannot {@purpose} without a certain person's consent, and {when} that person went abroad.[ {@blame}]
      Money promised to help {actor} {@purpose} was withdrawn {when}, with regrets.[ {@blame}]
      {actor} called a meeting[ at {place}] {when} on how to {@purpose}, and it was packed with people who had come to cough.[ {@blame}]
      The papers that {actor needs|need} in order to {@purpose} were found {when} to have been borrowed and not returned.[ {@blame}]
      The one person who knows how {actor} might {@purpose} took a vow of silence {when}.[ {@blame}]
      A preacher denounced {actor's} plan to {@purpose} {when}, and the hired hands have all gone home to think.[ {@blame}]
      {actor} had hoped by now to {@purpose}, but learned {when} of a bylaw against it, with the ink still wet.[ {@blame}]
      A petition against letting {actor} {@purpose} was handed in[ at {place}] {when}. It took two people to carry.[ {@blame}]
      Everything that {actor} had laid in to help {@purpose} was seized {when} for a tax that nobody had heard of.[ {@blame}]
      (!aim, !topic) Some private undertaking of {actor} was brought to a halt {when}, to judge by the slamming of doors.[ {@blame}]
      (!aim, !topic) {actor} sent a sealed packet out[ of {place}] in high hopes, and {when} it came back unopened.[ {@blame}]
      (!aim, !topic) Whatever {actor has|have} been planning was put off {when}, and the hired horses sent back.[ {@blame}]
      Those whom {actor} sent out to help {@purpose} came back {when}, having been turned away at every door.[ {@blame}]
    detail: |
      The aim stands, and so does the obstacle.
      {actor.leader} has asked for a list of other ways.
  fumbled:
    headline: |
      The Great Plan of {actor} Miscarries
      {actor Reaches|Reach} Too Far
      Back to the Beginning for {actor}
    deed: |
      (!aim, !topic) Some secret venture of {actor} went badly wrong {when}. What it was is not known, but the plate has been sent to the pawnbroker.
      {actor} staked a year's income {when} on a quick way to {@purpose}. The man who sold it cannot now be traced.
      An all-out effort by {actor} to {@purpose} ended[ at {place}] {when} in a fire, a flood and a lawsuit, in that order.
      {actor} invited everyone of consequence[ to {place}] {when} to see how {actor.they} would {@purpose}. They saw.
    detail: |
      The aim is farther off than when it was first thought of.
      Several old supporters have asked for their names to be taken off things.

agendas.opening:
  claimed:
    headline: |
      {actor Moves|Move} Into {place}
      {place} Has a Master Again
      {actor Helps|Help} {actor:Itself|Themselves} to {place}
    deed: |
      Finding nobody in charge of {place}, {actor} moved in {when} and began giving orders.
      {actor} sent a few people to {place} {when}, only to keep an eye on it. They have brought their furniture.
      {actor} took possession of {place} {when}, by the simple means of getting there first.
    detail: |
      There is already a padlock on {place.feature.the}.
      The inhabitants had just been getting to like it without.
  profited.angles:
    cheap:
      headline: |
        {actor Buys|Buy} Cheap
        A Bargain for {actor}
        {actor Picks|Pick} Over the Pieces
      deed: |
        While others were looking elsewhere, {actor} bought up carts, stock and leases[ at {place}] {when} at a third of their worth.
        {actor} called on {target} {when} with sympathy and ready money, and left with some very good horses.
        {actor} went round the creditors of {target} {when}, buying their notes for pennies, and {actor:has|have} already sold them on.
      detail: |
        The sellers were grateful at the time.
        Nobody can say that it was wrong, and several have tried.
    supplies:
      headline: |
        {actor Sells|Sell} to All Sides
        An Ill Wind Blows Well for {actor}
        Brisk Trade for {actor}
      deed: |
        {actor} turned up[ at {place}] {when} with a wagonload of exactly what everyone had just run out of.
        With the whole country nervous, {actor} did a roaring trade {when} in <bolts and bars|guard dogs|lucky charms|safe conducts>.
        {actor} began {when} to offer safe storage to the worried, at so much a chest, and {actor:has|have} had to rent another cellar.
      detail: |
        Prices were described as firm.
        {actor.leader} deplores the times, and hopes that they continue.
    hands:
      headline: |
        {actor Gathers|Gather} Up the Strays
        Good Servants Go to {actor}
        {actor Keeps|Keep} a Door Open
      deed: |
        Several able people who had grown uneasy in the service of {target} were quietly taken on by {actor} {when}.
        {actor} let it be known[ at {place}] {when} that anyone unsettled by recent events would find a fire and a wage, and got the pick of them.
      detail: |
        They have brought their tools, and their memories.
        One of them knows where everything is kept.
    broker:
      headline: |
        {actor Makes|Make} {actor:Itself|Themselves} Useful
        A Fee for {actor}
        {actor Steps|Step} Into the Gap
      deed: |
        {actor} offered {when} to carry messages between people who are no longer speaking, and {actor:is|are} being paid at both ends.
        Business that {target was|were} too distracted to attend to was attended to {when} by {actor}, {actor:which|who} kept the fees.
        {actor} took over a carrying contract[ at {place}] {when} that had been dropped in the general excitement, and it is paying handsomely.
      detail: |
        It was done so politely that thanks were given.
        The arrangement is described as temporary, on a brass plate.
  blocked:
    headline: |
      {actor Arrives|Arrive} Too Late
      A Chance Slips Past {actor}
      Nothing Left for {actor}
      {actor Misses|Miss} the Boat
    deed: |
      {actor} hurried[ to {place}] {when} with an empty wagon and high hopes, and met the last of the pickings going the other way.[ {@blame}]
      {actor} saw a chance of profit {when}, and by the time it had been approved by all the proper people it had gone.[ {@blame}]
      {actor} had a bargain all but struck {when}, when the seller was told what the goods were worth.[ {@blame}]
      An agent sent by {actor} to profit by the troubles of {target} was recognized at the gate {when}, and sent home.[ {@blame}]
      {actor} went to bid at a distress sale[ at {place}] {when}, and found that it had been held the day before.[ {@blame}]
      The purse that {actor} sent off {when} to snap up a bargain spent three days at the wrong inn.[ {@blame}]
    detail: |
      {actor} now {actor:says|say} that it was never wanted.
  fumbled:
    headline: |
      {actor Grabs|Grab} a Nettle
      A Bargain Ruins {actor}
      {actor} Too Clever by Half
    deed: |
      {actor} rushed {when} to buy up what looked like a bargain[ at {place}], and {actor:is|are} now the owner of a great many debts and a swamp.
      Hoping to profit by the confusion, {actor} sent out every wagon {actor.they} had {when}. The confusion kept them.
      {actor} paid a large sum {when} for the rights to a <mill|ferry|toll bar> that the seller had merely been standing next to.
    detail: |
      Sympathy has been slow to come in.
      The person who urged haste is now urging calm.

agendas.debt:
  repaid:
    headline: |
      {actor Pays|Pay} {target} in Full
      {actor} and {target} Are Square
    deed: |
      {actor} paid {target} everything owing[ at {place}] {when}, and waited while the tally stick was burned.
      A mule from {actor} reached {target} {when} with the whole of an old debt on its back, in small coin.
    detail: |
      It was counted twice, and came out a penny over.
      The credit of {actor} has not stood so high in years.
  blocked:
    headline: |
      {actor Asks|Ask} {target} for Time
      {target} Still Waiting on {actor}
    deed: |
      {actor} owed {target} a payment {when}, and sent a basket of pears.[ {@blame}]
      The collector for {target} called on {actor} {when}, and was told that the person with the key was out.[ {@blame}]
      {actor} explained to {target} {when} that the money is on its way, and has been for some time.[ {@blame}]
  fumbled:
    headline: |
      {actor Defaults|Default} on {target}
      {target} Will Not See That Money Again
    deed: |
      {actor} told {target} {when} that the debt between them will not be paid, now or ever.
      The chest that {actor} sent to clear {actor.their} debt to {target} was opened {when}, and held an apology.
    detail: |
      Nobody will now sell {actor} a candle except for cash.

agendas.development:
  edge: |
    * {subject.the}
    (topic=technology) workshops
    (topic=culture) learning
    (!topic=technology|culture) way of doing business
  common:
    headline: |
      The Secret of {actor} Is Out
      {target Does|Do} What Only {actor} Could
    deed: |
      {actor} once stood alone on the strength of {actor.their} {@edge}. Now anybody can have the like, and {when} some who do set up as {target}.
  niche:
    headline: |
      The Times Pass {actor} By
      {target Finds|Find} a Cheaper Way
    deed: |
      A cheaper way has been found, and {actor} can no longer make {actor.their} {@edge} pay. Those who found it set up {when} as {target}.
agendas.shortage.struck:
  headline: |
    {actor Runs|Run} Short
    Bare Shelves for {actor}
    The Wagons Stop Coming to {actor}
  deed: |
    * Supplies failed {actor} {when}, and {actor.they} can no longer count on {subject.the}.
    The one thing that {actor} cannot do without ran out[ at {place}] {when}, and there is none to be had at any price.
    A bad season far away caught up with {actor} {when}, and took away {actor.their} chief advantage.
  detail: |
    Buyers have been sent in all directions, with instructions not to look desperate.
    Rivals have been calling to ask if there is anything they can do.
agendas.veil:
  withdrawn:
    headline: |
      {actor Draws|Draw} the Curtains
      Nothing More From {actor}
      {actor Stays|Stay} Home
    deed: |
      {actor} gave notice {when} that {actor.they} will be attending to {actor.their} own affairs, and would thank others to do the same.
      The seat of {actor} at public meetings was found empty {when}, with a hat left on it to keep the place.
      {actor} took down the sign[ at {place}] {when}, and {actor:has|have} stopped answering letters.
  returned:
    headline: |
      {actor Stirs|Stir} Again
      {actor Comes|Come} Back Out
      Shutters Open for {actor}
    deed: |
      After a long silence, {actor} turned up at a public meeting[ at {place}] {when}, and asked what had been decided without {actor.them}.
      Smoke rose from every chimney of {actor} {when}, and riders went out in four directions. The long quiet is over.
    detail: |
      {actor.they looks|look} rested, which is worrying.
      Some borrowed things are being hastily returned.
