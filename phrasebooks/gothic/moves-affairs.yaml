moves.recruit.gained:
  headline: |
    New Faces About {actor}
    {actor Takes|Take} On Hands
    {actor Fills|Fill} {actor.their} Vacancies
    More Places Laid by {actor}
    {actor} More Numerous
    Applicants Wait on {actor}
    {actor Engages|Engage} Staff at {place}
    No References Asked by {actor}
    {actor Sends|Send} Out for More Beds
  deed: |
    {actor} took on {@several} new people[ at {place}] {when}, preferring those without near relations.
    An advertisement for <steady persons not afraid of stairs|sound sleepers|persons of no curiosity> brought {actor} {@several} recruits {when}.
    {actor} swore in new members[ at {place}] {when}, behind drawn blinds. {@several} went in, and the same number, we are assured, came out.
    {actor} called at the workhouse {when}, and left with everyone who could <lift a trunk|keep silent for a minute together|see well in the dark>.
    The night coach set down {@several} strangers[ at {place}] {when}, all with the same kind of bag. They have entered the service of {actor}.
    {actor} gave soup to all comers[ at {place}] {when}, and those who finished it have joined.
    A tailor delivered {@several} new <overcoats|suits of black|pairs of gloves> to {actor} {when}. People were found to fit them by evening.
    {actor} met the prisoners discharged from the jail {when}, with an umbrella, and engaged the lot.
    {@several} servants gave notice in different houses {when}, in the same words, and have gone to {actor}.
    {actor} enrolled a number of recruits {when}, each of whom was asked for a signature and <a lock of hair|the name of a dentist|a hat size>.
    A line of applicants stood in the rain[ at {place}] {when} to see {actor}. All were taken, including one who had only stopped to ask the time.
    {actor} added {@several} names to {actor.their} books {when}. Some of the owners have since been informed.
    The baker has been leaving {@several} more loaves for {actor} since new people arrived {when}. He has not seen them, but he has heard them overhead.
    {actor} took over the hands of a failed <dye works|circus|private asylum> {when}, and {actor:finds|find} them very suitable.
    {actor} held an evening for inquirers[ at {place}] {when}. The door was locked at eight, and by ten all had volunteered.
    Several young people of good family left home {when} to join {actor}. Their beds were found made.
    {actor} engaged {@several} <discharged soldiers|unemployed mutes|former hospital porters> {when}, at a wage that includes burial.
    {actor} paid off the rent of a whole lodging house {when}, and the lodgers have followed {actor.them} out in a body.
    New followers were admitted by {actor} {when}, by the side door, <in pairs|in order of height|carrying their boots>.
    {actor} ordered {@several} iron bedsteads {when}, and had filled them by nightfall.
    {actor.leader} looked over a row of candidates {when}, chiefly at the teeth, and passed {@several} for {actor}.
    {actor} gained {@several} adherents {when}, by going from door to door and remembering everyone's mother.
    A card in a window[ at {place}], reading only "Wanted," had brought {actor} {@several} new hands by the time it was taken in {when}.
    {actor} recruited among the crowd at <a funeral|an inquest|a house fire> {when}, and did well.
    The crew of a barge that has been laid up since the accident signed on with {actor} {when}.
    {actor} welcomed back {@several} former members {when}, some of whom had been away so long that their things had been sold.
    {actor} took the whole top class of the charity school into service {when}. They walked over two by two, without being told the way.
    (actor.weak) {actor}, whose rooms had begun to echo, found {@several} people {when} willing to sit in them.
    (actor.strong) {actor} took on still more people {when}, and it is becoming hard to know in front of whom one is speaking.
    Volunteers came forward {when} to help {actor} {actor.goal}. They have been told most of what it involves.
  detail: |
    They are to have every second evening free, but not to go out.
    Their letters home are said to be cheerful, and much alike.
    Nobody has asked what became of the last lot.
    Each has been shown which door is not to be opened.
    {actor.leader} already knew their names.
    They may be known by a way of standing.
    Candles are provided, and are counted.

moves.gain-resources.gained:
  headline: |
    {actor} in Funds
    Money Comes to {actor}
    {actor Collects|Collect} What Is Owing
    A Good Quarter for {actor}
    {actor Orders|Order} a Larger Safe
    Old Obligations Enrich {actor}
    {actor} Remembered Handsomely
    Heavy Boxes for {actor}
    {actor Goes|Go} Collecting at {place}
  deed: |
    {actor} came into a legacy {when}, from <an old lady|a retired tea merchant|a gentleman> who had altered the will on the last evening and in a much firmer hand.
    {actor} reminded {@several} households {when} of a kindness done them years ago. All paid before the sentence was finished.
    Collectors for {actor} went round[ {place}] {when} with a black bag, and had to send back for another.
    {actor} sold a bundle of old letters {when} to the person who wrote them, at a very good price.
    {actor} put the bailiffs into {@several} houses[ at {place}] {when}, and {actor:is|are} the richer by that many <pianos|clocks|feather beds>.
    A subscription in aid of {actor} closed {when} at twice the sum asked, the list of those who had not given having been shown around.
    {actor} banked a large sum {when}, in coins of a former reign, slightly damp.
    {actor} called on {@worthy} {when}, mentioned a date, and came away with a check.
    An insurance taken out by {actor} only last month fell due {when}, and has been paid.
    {actor} let an upper room {when} to a tenant who pays a year in advance, in gold, and requires no meals.
    A debt owed to {actor} for <forty|sixty|ninety> years was settled {when} by the debtor's grandchildren, who had hoped that it was forgotten.
    {actor} held a sale of unclaimed <luggage|overcoats|spectacles and walking sticks>[ at {place}] {when}, and did well. Nobody asked where so many had come from.
    {@several} crates were delivered to {actor} {when}, {@small-hours}, from a well-wisher. The carter was glad to be rid of them.
    {actor} foreclosed {when} on <a wax museum|a row of almshouses|a maker of glass eyes>, and got more for the contents than anyone expected.
    A bazaar in aid of {actor}[ at {place}] cleared a handsome profit {when}. Nobody was able to find the way out without buying something.
    {actor} drew the proceeds of a tontine {when}, the other subscribers having had a bad winter.
    A wall was opened for {actor} {when} to see about a smell, and there was a cash box in there too.
    {actor} sent out {@several} envelopes {when}, each containing a pressed flower. The replies all contained money.
    A <brewer|mill owner|ship chandler> whom {actor} once helped with a heavy carpet showed his gratitude {when}, as he does every year.
    {actor} won a suit {when} that had been before the courts so long that the other side was represented by an urn. Costs were awarded.
    {actor} raised the rents {when}, and sent someone to stand across the street until they were paid.
    The family silver of a debtor was carried to {actor} {when}, at dusk, by the family.
    {actor} disposed {when} of a quantity of <hair|old lead|secondhand mourning>, on excellent terms.
    {actor} received {when} the first installment of a sum paid on condition that a certain pond is never drained.
    {actor.leader} sat up with a rich invalid {when}, and {actor has|have} been remembered accordingly.
    {actor} had {actor.their} strongbox carried to the bank {when} by four men. It used to take two.
    A pawnbroker who is under obligations to {actor} discharged some of them {when}, in watches. All had stopped at the same hour.
    {actor} passed the plate[ at {place}] {when}, looked into it, and passed it again, with much better results.
    (actor.weak) {actor} got in enough old debts {when} to have the gas put back on.
    Persons obliged to {actor} for {actor.ware} were invited {when} to show it, and did so in cash.
  detail: |
    The bank has asked no questions, and has washed its hands.
    The tradesmen have been paid, and are uneasy.
    Receipts were given, with a black border.
    {actor.leader} counted it alone.
    New curtains have been ordered, of a thicker kind.
    Everything is understood to have been perfectly legal.
    Some of it is to be spent on locks.

moves.gain-influence.gained:
  headline: |
    {actor} Received Everywhere
    {actor} Well Spoken Of
    Doors Open to {actor}
    Society Takes Up {actor}
    Cards Left for {actor}
    {actor Makes|Make} Useful Friends
    A Better Pew for {actor}
    {actor} Much Admired at {place}
    Hats Come Off to {actor}
  deed: |
    {actor} gave a dinner[ at {place}] {when} for {@worthy}, who has since agreed with {actor.them} about everything.
    {actor} presented the parish with a new <hearse|mortuary slab|set of drags for the canal> {when}, and {actor:is|are} thought very public-spirited.
    {actor} sent a wreath {when} to a house of consequence, where it was needed within the hour. The attention has been much appreciated.
    {actor} endowed {@several} beds at the infirmary {when}, with straps, and {actor:has|have} been thanked from the chair.
    {actor} returned a lost <diary|locket|bottle> to {@worthy} {when}, without a word, and {actor:has|have} gained a devoted friend.
    {actor} paid for a lamp {when} at a corner[ near {place}] where people had rather not say why they wanted one. Much goodwill has resulted.
    A musical evening given by {actor} {when} drew all the best families. The noise from upstairs was hardly noticed.
    {actor} gave out coal and blankets[ at {place}] {when}, and took down the address of everyone who was grateful.
    {actor} brought home a sleepwalking child of good family {when}, from a surprising distance, and {actor:is|are} now asked everywhere.
    {actor} secured {when} the good opinion of {@worthy}, after a private interview from which only one of them came out smiling.
    {actor} undertook {when} to pay for the burial of anyone found in the river this year, and the gesture has been widely praised.
    {@several} carriages were counted at the door of {actor} {when}. A month ago the same people crossed the road.
    {actor} had the churchyard railings <repaired|raised by two feet|fitted with spikes on the inner side> {when}, to the general relief, and {actor:stands|stand} higher for it.
    {actor} gave the prizes at the orphan school {when}, and made an excellent impression on the governors.
    {actor} declined {when} to give evidence in a delicate case, and <three|four|five> leading families have since left cards.
    {actor} opened a free reading room[ at {place}] {when}, and {actor:is|are} much commended. A note is kept of who reads what.
    A drinking fountain given by {actor} was unveiled[ at {place}] {when}, amid cheers. It is expected to run clear in time.
    {actor} sat up with the sick of a whole street {when}, caught nothing, and {actor:is|are} spoken of with awe.
    {actor} stood sponsor {when} at the christening of a magistrate's heir, who stopped crying at once and has not resumed. The parents cannot do enough.
    {actor} led the search[ at {place}] {when} for a missing <curate|governess|surveyor>, went straight to the spot, and {actor:has|have} been warmly thanked.
    {actor.leader} danced twice {when} with the right person's aunt, and the prospects of {actor} are much improved.
    {actor} lent {actor.their} umbrellas to the mourners at an important funeral {when}, and {actor:has|have} had every one returned with an invitation.
    {actor} won over the ladies' visiting committee {when}, by showing them nearly the whole house.
    {actor} had a bell that has been keeping the district awake taken down {when}. It is now much fainter, and people are grateful.
    A letter in praise of {actor}, signed by {@several} householders, appeared {when}. Those we have asked do not recall signing, but agree with it.
    {actor} gave a treat for the aged poor {when}, and brought nearly the same number home. The papers have been very kind.
    {actor} bought up the card debts of {@worthy} {when}, and {actor:has|have} been listened to with attention ever since.
    {actor} restored a defaced monument[ at {place}] {when}, and pleased everybody by leaving off the name.
    (actor.weak) {actor was|were} bowed to in the street {when}, for the first time in months, and by somebody who matters.
    {actor} explained {when} to a select company why {actor.they means|mean} to {actor.goal}, and made converts of all who stayed.
    {actor} put up a shelter for cabmen[ at {place}] {when}, with a door that bolts, and {actor:is|are} well spoken of on every rank.
    {actor} identified a body {when} as nobody in particular, to the great relief of a leading family.
    {actor} sent soup to a widow {when}, and word of it to everyone else.
    {actor} took a table at the hospital bazaar {when}, and {actor:was|were} seen to be spoken to by {@worthy}.
    {actor} had the <organ|town clock|fire bell> repaired {when}, and what was found in it decently buried. Both acts are approved.
    {actor} offered a reward {when} for whoever has been trying the doors[ at {place}]. It stopped that night, and {actor has|have} all the credit.
    {actor} lent a carriage {when} to take an awkward relative of {@worthy} to the country, and {actor:has|have} been one of the family since.
    {actor} provided the wine {when} for the coroner's annual dinner, and {actor:was|were} toasted twice.
    {actor} presented every infant born this quarter with a spoon {when}, already engraved. The mothers are delighted, and wonder how the names were known.
    {actor} forgave a debt {when}, publicly, to a man on his deathbed, and it has had an excellent effect on everyone else.
    {actor} set up a night watch in the burial ground {when}, at {actor.their} own expense. The bereaved are grateful, and the watchmen face inward.
    {actor was|were} elected {when} to the committee of the assembly rooms, the member who always objected having lost his voice.
    {actor} held a thanksgiving[ at {place}] {when}, without saying for what. Everyone of consequence thought it wiser to attend.
    {actor} replaced the parish <bier|pall|handcart> {when} with one that takes two, and {actor:is|are} praised for foresight.
  detail: |
    It is now difficult to find anyone who ever said otherwise.
    Certain old stories are no longer considered amusing.
    {actor.leader} has been asked to sit for a portrait, and has stipulated for a dim light.
    This newspaper has always thought highly of {actor}.
    A vote of thanks was carried with nobody daring to be last.
    Only the dogs keep to their former opinion.

moves.buy-trait.bought:
  # What the money went on.
  purchase: |
    (topic=spy-ring) <the ears of a dozen housemaids|a friend in every servants' hall|the confidence of the letter sorters>
    (topic=recruiter) <a canvasser whom nobody has ever shut a door on|a recruiting agent with a very soft voice>
    (topic=enforcer) <some large men who used to work at the asylum|a retired prizefighter and his brothers>
    (topic=wealthy) <an annuity on somebody else's life|the ground rents of several streets>
    (topic=backpocket-politician) <the lasting friendship of a magistrate|an alderman, nearly new>
    (topic=politically-savvy) <an adviser who knows where everyone was on a certain night|a lawyer who has outlived four governments>
    (topic=gangup) <a go-between who can fill a street in an hour|a private wire to every likely ally>
    (topic=arsonist) <a former fireman with no eyebrows|a quiet person who smells of paraffin>
    (topic=master-saboteur) <a clockmaker who specializes in accidents|a mechanic who has been a witness at nine inquests>
    (!topic) an advantage that is not described in the accounts
  headline: |
    {actor Makes|Make} an Acquisition
    A Large Payment by {actor}
    {actor Spares|Spare} No Expense
    Sundries, {actor Says|Say}
    Something New for {actor}
    {actor} Better Provided
  deed: |
    {actor} laid out a large sum {when} on {@purchase}.
    {actor} secured {when}, for ready money, {@purchase}. It appears in the books as <candles|repairs|flowers>.
    We understand that {actor} paid {when} for {@purchase}, and did not haggle.
    At a private meeting[ at {place}] {when}, {actor} came to terms for {@purchase}.
    The savings of {actor} went {when} on {@purchase}. No particular use is said to be intended.
    {actor} answered an advertisement {when}, and can now rely on {@purchase}.
  detail: |
    The neighbors have been noticeably more civil.
    {actor.leader} calls it a precaution.
    The references were excellent, and their writers cannot be traced.
    {actor.foe} may care to take note.

moves.upkeep.slipped:
  headline: |
    {actor} Behind With the Tradesmen
    Creditors Talk of {actor}
    {actor Asks|Ask} for Time
    No More Credit for {actor}
    {actor} in Reduced Circumstances
    Economies for {actor}
    Bills Go Unpaid at {place}
  deed: |
    {actor} could not meet the <butcher's|coal merchant's|laundry's> bill {when}, and the whole street knows it.
    The gas was cut off from {actor} {when}, for arrears. Callers have been fewer, and have not stayed.
    A bailiff has been sitting in the hall of {actor} since calling {when}, and is being passed off, without success, as an uncle.
    A check drawn by {actor} was returned {when}, and has been shown to a good many people on the way.
    {actor} sent the spoons to be cleaned {when}, at an establishment with three brass balls. Society has drawn its conclusions.
    {actor} paid the wages {when} in promises, and {actor:is|are} less respected than {actor.they was|were}.
    The name of {actor} was posted among the defaulters[ at {place}] {when}, in a good clear hand.
    {actor} gave up {actor.their} carriage {when}, on medical advice that nobody believes.
    Tradesmen calling on {actor} {when} were told that nobody was in, by a voice that they knew. They have talked.
    Pale oblongs appeared {when} on the walls of {actor}, where the portraits were. Visitors have noticed, and are visiting less.
    The undertaker let it be known {when} that he will do nothing further for {actor} except for cash.
    {actor} fell behind with the pew rent {when}, and {actor:has|have} been moved to a place behind a pillar.
    {actor} began burning the <banisters|library|spare chairs> {when}, the coal merchant having declined to call. It has been remarked on.
    {actor} missed a subscription to the infirmary {when}, and {actor:has|have} been left off two committees.
    A piano was lowered from a window of {actor} {when}, on behalf of creditors, before a large and attentive crowd.
    The milk was stopped for {actor} {when}, over an account of {@several} weeks, and with it a good deal of deference.
  detail: |
    The embarrassment is described as temporary.
    {actor.leader} has been seen to walk.
    One tray still goes up to the top floor, whatever else is given up.
    Friends are rallying round, at a distance.
    A remittance is expected from abroad.

moves.desertion.deserted:
  headline: |
    {actor Loses|Lose} {actor.their} People
    Notice Given to {actor}
    Empty Pegs in the Hall of {actor}
    {actor} Left Shorthanded
    A Moonlight Flit From {actor}
    Fewer Answer to {actor}
  deed: |
    {@several} followers left {actor} {when}, {@small-hours}, carrying their boots.
    {actor} rang for the staff {when}, and rang again. A good many have gone, without asking for references.
    A row of keys was found on the doorstep of {actor} {when}, each with a label and none with a reason.
    Several people who had served {actor} for years were seen on the early coach {when}, sitting well back.
    {actor} lost {@several} members {when}, all of whom have an aunt taken ill.
    Badges of {actor} were found in the <canal|collection plate|ash bins> {when}, and their wearers have not reported since.
    A rope of sheets was noticed {when} at a window of {actor}. From the wear on it, it had been used by about {@several}.
    Supper was laid for the usual number by {actor} {when}, and half of it went back to the kitchen. The absent have sent for their boxes.
    Some followers of {actor} went out {when} to post a letter, together, with luggage.
    {actor} called over the names {when}, and had to wait after a good many of them.
  detail: |
    Those who remain have been moved to rooms without windows.
    {actor.leader} says that they will be back, and has kept their measurements.
    None of them would say what they had seen, only that it was not the wages.
    The beds are being kept aired.

moves.disband.disbanded:
  headline: |
    {actor} Wound Up
    The Blinds Come Down on {actor}
    {actor}: A Notice of Dissolution
  deed: |
    {actor was|were} wound up {when}, there being nobody left to second the motion.
    A constable, noticing the milk on the step, forced the door of {actor}[ at {place}] {when}. There was nobody left inside, and there is no longer any such body.
    {actor} ceased to exist {when}, for want of members. The brass plate has been unscrewed.
  detail: |
    The last entry in the minute book is the date, and the beginning of a word.
    The clocks had all been wound.

moves.rank.leads:
  headline: |
    {member} at the Head of {actor}
    {actor Hands|Hand} {member} the Keys
  deed: |
    {member} became the head of {actor} {when}[, in succession to {person}], and has been given all the keys, including one that fits nothing yet found.
    {actor} placed {member} in the chair {when}[, {person} having been helped out of it].
  detail: |
    A sealed envelope goes with the office. The new holder has read it, and has asked for a lamp to be left on.
    The portrait had already been painted.

moves.betrayal:
  fled:
    headline: |
      {member} Leaves {actor} by the Window
      {actor} Anxious to Trace {member}
    deed: |
      {member}, found to have been obliging {target}, left the service of {actor} {when} by way of the scullery roof.
      {actor} sent for {member} {when} to explain certain dealings with {target}. The messengers found a bolster in the bed.
    detail: |
      The peg is being kept.
      Any information will be received in confidence, at any hour.
  beaten:
    headline: |
      {actor Has|Have} a Word With {member}
      {member} Dismissed by {actor}
    deed: |
      {member}, found to have been obliging {target}, was interviewed by {actor} {when} in a cellar, and was afterward left at the infirmary gate.
      {actor} expelled {member} {when} for helping {target}. The injuries are attributed to a staircase.
    detail: |
      The doctor expects a recovery, and advises a change of air.
      A bunch of grapes has been sent.
