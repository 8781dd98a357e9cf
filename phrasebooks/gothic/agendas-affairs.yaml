agendas.build:
  # What was being built up.
  work: |
    (topic=technology) <a new laboratory|an engine house|a galvanic institute|a larger workshop>
    (topic=culture) <a lecture theater|a small museum|a memorial hall|a subscription library>
    (topic=economy) <a new warehouse|a loan office|a second countinghouse|a private wharf>
    (topic=manpower) <a new dormitory|a hiring office|a drill hall|a training school>
    (!topic) an extension of the premises
  grown:
    headline: |
      Improvements for {actor}
      {actor Prospers|Prosper}
      {actor} on a Larger Footing
      (topic=technology) {actor Perfects|Perfect} an Apparatus
      (topic=technology) A Hum From the Cellars of {actor}
      (topic=culture) {actor Improves|Improve} the Public Mind
      (topic=culture) {actor} Quite the Fashion
      (topic=economy) Business Brisk for {actor}
      (topic=economy) {actor Declares|Declare} a Dividend
      (topic=manpower) More Beds for {actor}
      (topic=manpower) {actor Adds|Add} to the Household
    deed: |
      {actor} finished some costly improvements to {subject.the} {when}, and {actor:is|are} much the stronger.
      {actor} showed a few friends {when} what has been done with {subject.the}. They were impressed, and one had to sit down.
      (topic=technology) {actor} started a new engine[ at {place}] {when}. It does the work of twenty men, and sounds a little like them.
      (topic=technology) {actor} demonstrated an electrical apparatus {when} on a <frog|calf's head|volunteer>, with complete success.
      (topic=technology) {actor} took out a patent {when} for a process that the examiner passed without finishing the description.
      (topic=culture) {actor} put on a season of <oratorios|tableaux|lantern lectures>[ at {place}], which closed {when} with half the town humming the same thing.
      (topic=culture) {actor} brought out a book of moral tales for the young {when}. It is in every nursery, and the children are very good now.
      (topic=culture) {actor} opened {actor.their} collection to the public {when}, and {actor:is|are} much admired for it. The jars are on the upper shelf.
      (topic=economy) {actor} secured the contract for the <workhouse|jail|county asylum> {when}, and {actor:expects|expect} the demand to grow.
      (topic=economy) {actor} bought up {@several} failing shops[ at {place}] {when}, and kept the shopkeepers.
      (topic=economy) {actor} went into <crape|patent medicines|ice> {when}, just before it was wanted, and {actor:has|have} done extremely well.
      (topic=manpower) {actor} took on forty hands[ at {place}] {when}, from a village that has no further use for them.
      (topic=manpower) {actor} received a large draft of apprentices from the orphanage {when}, with a discount for the quantity.
      (topic=manpower) {actor} added a night shift {when}. The day shift has never met it, but finds the seats warm.
    detail: |
      The neighbors have been compensated.
      The lamps of {actor} now burn all night.
      The cost has been met by a friend.
      {actor.leader} takes no credit, and has asked that nobody else be given any.
      Rivals have sent their congratulations, and a man to look through the railings.
      The few complaints have been withdrawn.
      It is all entered in the books, in one book or the other.
    angles:
      premises:
        headline: |
          {actor Enlarges|Enlarge} the Premises
          {actor Has|Have} the Builders In
          New Works at {place}
        deed: |
          {actor} opened {@work}[ at {place}] {when}, on a site that had been surprisingly cheap.
          {actor} completed {@work} {when}, ahead of time, the men being anxious to be out of it by dusk.
        detail: |
          {actor.leader} said a few words, and was answered by an echo that the architect cannot account for.
          Something was put under the foundation stone, as is customary, and has since been quiet.
          The inspector passed it from the gate.
          The windows are to be painted over next week.
          The bones turned up in the course of the work are thought to be a sheep's, mostly.
          A second stage is planned, downward.
          Visitors are welcome, by appointment and in pairs.
  subfaction:
    headline: |
      {actor Founds|Found} {target}
      {target}: An Offshoot of {actor}
      An Addition to the Family of {actor}
    deed: |
      {actor} established {target}[ at {place}] {when}, to attend to matters with which {actor.they} would rather not be connected.
      {target} came into being {when}, under the direction of {actor}. There are separate front doors, and one cellar.
    detail: |
      The likeness is already remarked on.
      The notepaper differs only in the width of the border.
  partial:
    headline: |
      Works of {actor} Half Done
      {actor} Still in Scaffolding
      Slow Progress for {actor}
      Tarpaulins at {place}
    deed: |
      {actor} had got halfway with {@work} when the men downed tools {when}, over something in the footings.
      {actor} opened part of {@work}[ at {place}] {when}. The rest is behind a tarpaulin, which moves.
      {actor} reported some progress {when} with {@work}, which would be more if it stayed done overnight.
      {actor} laid the first stone of {@work} {when}, and {actor:has|have} since laid a few others.
      {actor} made a beginning {when} on improvements to {subject.the}, by daylight only.
    detail: |
      Completion is promised for {next-month}.
      The foreman has asked for a clergyman, merely to consult.
      {actor.leader} visits daily, and stands looking into the hole.
  blocked:
    headline: |
      Works of {actor} Stopped
      {actor} Cannot Begin
      A Hitch for {actor}
      Nothing Built at {place}
    deed: |
      The plans of {actor} for {@work} were stopped {when}, the ground proving to be consecrated, though nobody can say to what.[ {@blame}]
      {actor was|were} refused a license {when} for {@work}, on the objection of a neighbor long supposed dead.[ {@blame}]
      {actor} could find no workmen {when} for {@work}. All had been advised against it.[ {@blame}]
      The surveyor sent by {actor} to peg out {@work} came back {when} without the pegs, and will not go again.[ {@blame}]
      The drawings made for {actor} of {@work} were found {when} to have been altered, and nothing can be begun.[ {@blame}]
      The money that {actor} had put by for {@work} was tied up by the courts {when}.[ {@blame}]
    detail: |
      The bricks are being kept under a sheet.
      An appeal has been lodged, and will be heard by the same gentleman.
      {actor.leader} has kept the silver trowel.
  fumbled:
    headline: |
      Collapse of a Venture by {actor}
      {actor Builds|Build} on Sand
      A Ruinous Undertaking for {actor}
      Money Sunk at {place}
    deed: |
      {actor} opened {@work}[ at {place}] {when}. It went into the ground during the speeches, with most of the capital.
      {actor} lost heavily {when} by {@work}, which burned down as soon as it was finished and an hour before it was insured.
      In digging for {@work}, {actor} broke into something {when}, and {actor:has|have} spent a fortune on filling it in again.
      The contractor engaged by {actor} for {@work} vanished {when} with the whole sum. His address is a headstone.
    detail: |
      The architect has taken a cottage under another name.
      {actor.leader} was led away, still holding the plans.
      Subscribers will receive a letter.

agendas.pact:
  allied:
    headline: |
      {actor} and {target} Come to an Understanding
      {actor Joins|Join} Hands With {target}
      An Alliance Is Announced: {actor} and {target}
      {target Accepts|Accept} {actor}
      Signatures Exchanged at {place}
    deed: |
      {actor} and {target} signed a compact[ at {place}] {when}, to stand by each other in all difficulties, including the kind with a spade.
      {actor} and {target} became allies {when}. Each has deposited with the other a sealed account of one evening.
      An understanding was reached {when} between {actor} and {target}, who find that they have been lying awake over the same people.
      {actor} and {target} exchanged latchkeys[ at {place}] {when}, in token of lasting friendship.
      (topic=friendship) {actor} and {target} declared their friendship {when}, and have taken adjoining plots.
      (topic=alliance) {actor} and {target} agreed {when} that an injury to either shall be resented by both, at night if convenient.
    detail: |
      The witnesses were sent abroad afterward, as a treat.
      {actor.leader} and {target.leader} drank from the same bottle, after a pause.
      One clause was not read aloud.
      The red ink is said to be ink.
      There were no presents, by request.
    turned: '-'
  exploited:
    headline: |
      {target Signs|Sign} Without Reading
      {actor Befriends|Befriend} {target}, Profitably
      {actor Does|Do} Well Out of {target}
    deed: |
      {actor} took {target} into partnership {when}. The profits go to the one and the inquests to the other.
      {target} signed an agreement with {actor}[ at {place}] {when}, by the light of one candle, which {actor} held.
      {actor} came to an arrangement with {target} {when}, and {actor:has|have} been looking rosier ever since, as {target grows|grow} pale.
    detail: |
      The small print continues on the back, and down the side.
      {target.leader} speaks of it gratefully, and tires easily.
      It can be ended by either party's death.
  traded:
    headline: |
      {actor Opens|Open} an Account With {target}
      Vans Pass Between {actor} and {target}
      {actor} and {target} Do Business
      {target} to Supply {actor}
    deed: |
      * {target} agreed {when} to supply {actor} with {subject}, in plain wrappers, and both expect to do well by it.
      * {actor} will have {subject} from {target}, under terms settled[ at {place}] {when} to the profit of both.
      * {actor}, long in want of {subject}, came to terms {when} with {target}, who had been waiting to be asked.
      {actor} and {target} agreed to trade {when}. Each has a use for what the other has been burying.
      A van began running nightly between {actor} and {target} {when}, to the profit of both. It is heavier going back.
      {actor} and {target} opened accounts with each other[ at {place}] {when}, under the heading of sundries.
    detail: |
      Deliveries will be between two and four in the morning.
      Empties are to be returned.
      The carter has been chosen for his deafness.
      Each side weighs everything twice, in the friendliest way.
  protected:
    headline: |
      {actor} Made Guardian of {target}
      {target} Taken In by {actor}
      {actor} Will Look After {target}
    deed: |
      {target} passed under the protection of {actor} {when}, and will not need to go out so much.
      {actor} became guardian to {target} {when}, with the management of the keys, the letters and the medicine.
    detail: |
      {target.leader} is very happy, and has been allowed to write and say so.
      The bars are to prevent anyone from getting in.
  partial:
    headline: |
      {actor Pays|Pay} Attentions to {target}
      {actor} and {target} Not Yet Engaged
      Civilities Between {actor} and {target}
    deed: |
      {actor} and {target} talked[ at {place}] {when} until the fire was out, most cordially, and signed nothing.
      {actor} called on {target} {when} with a proposal, and {actor:was|were} shown the albums and asked to come again.
      {actor} and {target} agreed {when} on everything but who should go first down the cellar steps. Talks will continue.
      {actor} and {target} walked twice round the cemetery {when}, arm in arm, without coming to terms.
    detail: |
      An umbrella was left behind, it is thought on purpose.
      The servants consider it as good as settled.
  blocked:
    headline: |
      {actor Hears|Hear} Nothing From {target}
      Talks Between {actor} and {target} Lapse
      {target} Indisposed to {actor}
    deed: |
      Talks between {actor} and {target} stopped {when}, after an unsigned letter was handed in with the soup.[ {@blame}]
      {actor} waited[ at {place}] {when} to come to terms with {target}, who had been told a different day.[ {@blame}]
      A proposal from {actor} to {target} has got no further since it was found {when} that thirteen would be signing.[ {@blame}]
      {target} put off {actor} {when}, pleading a death in the family, to be arranged.[ {@blame}]
    detail: |
      The draft has been put away in camphor.
      Both sides remain, theirs faithfully.
  fumbled:
    headline: |
      {actor Says|Say} the Wrong Thing to {target}
      {target} Mortally Offended
      {actor} Handed {actor.their} Hat
    deed: |
      {actor}, seeking the friendship of {target}, asked at dinner {when} who the other child in the portrait was. The carriage was called at once.
      {actor} sent {target} a ring {when}, as an earnest of good will. {target} knew it, having last seen it buried.
      {actor} went to make terms with {target}[ at {place}] {when}, and opened the wrong door in looking for the cloakroom. There will be no agreement.
    detail: |
      An apology has been sent, and has come back in pieces of equal size.
      {target.leader} did not speak, but bent a spoon.

agendas.goal:
  # Follows "to".
  purpose: |
    * {aim}
    (topic=wealth) <grow rich|add to {actor.their} fortune>
    (topic=renown) <be better known|make a name>
    (topic=knowledge) <find certain things out|get to the bottom of an old question>
    (topic=faith) <make converts|be sure of the next world>
    (topic=security) <be safe at night|keep out whatever may come>
    (!topic) advance a private object
  cost: |
    The expense falls on {target}.
    {target} will be the poorer for it.
    {target was|were} not consulted, and {target:is|are} the loser.
    It was done at the cost of {target}.
  advanced:
    headline: |
      {actor Gets|Get} On
      {actor} a Step Nearer
      An Obstacle to {actor} Removed
      {actor Has|Have} Reason to Be Pleased
      Matters Advance at {place}
      {actor Ticks|Tick} Something Off
      Progress Reported by {actor}
      The Way Clears for {actor}
    deed: |
      {actor's} plan to {@purpose} went forward {when}, the chief objector having gone abroad in the night without his luggage.[ {@cost}]
      A paper that {actor} needed in order to {@purpose} was found {when} in the lining of a coffin.[ {@cost}]
      {actor} obtained {when} the consent of {@worthy} to a plan to {@purpose}. It took one visit, and a photograph.[ {@cost}]
      {actor} took a long step {when} in the effort to {@purpose}. The committee that stood in the way has been unable to make up its numbers since the picnic.[ {@cost}]
      An old nurse told {actor} something {when}, at the very last, that will make it far easier to {@purpose}.[ {@cost}]
      {actor} bought a <sealed trunk|dead man's library|bundle of keys> at auction {when}, and found in it much of what is needed to {@purpose}.[ {@cost}]
      After {@several} nights' work behind a screen[ at {place}], {actor} announced {when} real progress in the attempt to {@purpose}.[ {@cost}]
      The bench ruled {when} that there is no law to prevent it if {actor wishes|wish} to {@purpose}, nobody having thought of it.[ {@cost}]
      A legacy reached {actor} {when}, on the sole condition that it be used to {@purpose}. Good use has been made of it already.[ {@cost}]
      {actor} engaged a foreign specialist {when} to help {actor.them} {@purpose}, and the results can already be heard.[ {@cost}]
    detail: |
      {actor.leader} has allowed a fire in the office.
      What remains is described as mere tidying.
      The date has been ringed on a calendar, and so has a later one.
      Those who laughed at the idea have been written to.
      It is hoped that the rest can be managed without upsetting anyone.
      A bottle laid down for the occasion has been brought up as far as the stairs.
      The staff were given a half holiday, and told where not to spend it.
      We have been shown the plans, and have promised to forget them.
  partial:
    headline: |
      {actor Creeps|Creep} Forward
      A Little Headway for {actor}
      {actor Perseveres|Persevere}
      {actor} Not Discouraged
    deed: |
      {actor} got a little further {when} with the plan to {@purpose}, and came to another door.
      {actor} obtained {when} half of a letter that explains how to {@purpose}. The other half was in the grate.
      {actor} secured one of the three signatures needed to {@purpose} {when}. It is rather shaky.
      {actor} made some headway {when} in the attempt to {@purpose}, before the candle gave out.
      A witness who could help {actor} {@purpose} was traced {when}, and may speak when the weather is warmer.
      {actor} raised part of the sum {when} that it will take to {@purpose}, chiefly from the bedridden.
    detail: |
      {actor.leader} is prepared to outlive the difficulty.
      Work resumes at the dark of the moon.
      It is more than was achieved by the last people who tried.
  blocked:
    headline: |
      {actor Meets|Meet} a Locked Door
      A Check for {actor}
      {actor} Told to Wait
      {actor Gets|Get} No Further
    deed: |
      {actor} went to the parish register {when} for an entry on which the plan to {@purpose} depends, and found the page cut out.[ {@blame}]
      The one person who could help {actor} {@purpose} was removed to an asylum {when}, on two signatures.[ {@blame}]
      An application by {actor} for leave to {@purpose} was adjourned {when}, to a date that does not occur this year.[ {@blame}]
      {actor} had to suspend the effort to {@purpose} {when}, the key having been swallowed.[ {@blame}]
      A letter on which {actor was|were} relying in order to {@purpose} arrived {when}, too wet to read.[ {@blame}]
      {actor} got no further {when} with the plan to {@purpose}. The house where inquiries were to be made had been pulled down that morning.[ {@blame}]
    detail: |
      {actor.leader} thanked everyone, and went and stood in the garden.
      Other means are being considered.
      The file has been put back, near the top.
  fumbled:
    headline: |
      {actor Goes|Go} Too Far
      A Calamity for {actor}
      {actor Wishes|Wish} It Undone
      Distressing Occurrence at {place}
    deed: |
      {actor} made a great effort {when} to {@purpose}, and {actor:has|have} had to shut up that part of the house.
      {actor} trusted a large sum to a gentleman who knew how to {@purpose}. His lodgings were opened {when}, and held a wig.
      An attempt by {actor} to {@purpose} ended {when} with the fire engine, two doctors and a clergyman, at heavy cost.
      In trying to {@purpose}, {actor} had a wall taken down {when}. It had been put there for a reason, and the loss is serious.
    detail: |
      Those who were present have been given a holiday, separately.
      {actor.leader} is said to look ten years older, and on one side more.
      The notes have been burned.

agendas.opening:
  claimed:
    headline: |
      {actor Moves|Move} Into {place}
      Lights Seen at {place}
      {place} Finds a Tenant in {actor}
    deed: |
      {actor} took possession of {place} {when}, having knocked and had no answer to speak of.
      {place}, which belonged to nobody, was occupied {when} by {actor}, with mops.
      {actor} put a padlock on {place} {when}, and {actor:has|have} not been contradicted.
    detail: |
      The dust was undisturbed except on one chair.
      A caretaker has been put in to mind {place.feature.the}, and has asked for a second.
      The last occupants had left the table laid.
  profited:
    headline: |
      {actor} First on the Scene
      An Ill Wind Suits {actor}
      {actor Condoles|Condole}, and {actor:Profits|Profit}
      {actor Picks|Pick} Up a Bargain
      {actor Does|Do} Well Out of {target}
      Pickings at {place}
    deed: |
      {actor} called on {target} {when} to condole, and came away with the better furniture at a third of its value.
      {actor} lent money {when} to the people left in difficulties by the troubles of {target}, at a rate that will keep them so.
      {actor} engaged the best servants of {target} {when}, while the family was distracted, and {actor:has|have} profited by their conversation.
      {actor} turned out {when} to have bought up all the <crape|window glass|lint> in the district, just before the late events, and sold it at leisure.
      While everyone was at the windows {when}, {actor} got a small and valuable measure through the vestry.
      {actor} collected {when} on a policy against exactly what has lately happened.
      {actor} had a cart waiting[ at {place}] {when}, when others had only opinions, and {actor:has|have} done very well.
      {actor} sold bolts and night lights from door to door {when}, mentioning recent events, and cleared a handsome sum.
      {actor} took in lodgers {when} from among those upset by the late events, and {actor:has|have} their valuables in safekeeping.
      {actor} brought out a sixpenny account of the recent trouble {when}, with a plan, and it has gone into a fourth printing.
      {actor} offered {when} to look after certain papers for {target} until things are quieter, and {actor:has|have} found them very rewarding.
    detail: |
      {actor.leader} wore a black band throughout.
      It is agreed that somebody would have done it.
      A small part of the proceeds will go to a window in the church.
      The arrangements appear to have been made some time ago.
      Crows are also said to be having a good year.
  blocked:
    headline: |
      {actor} Too Late
      {actor Misses|Miss} a Chance
      Nothing Left for {actor}
    deed: |
      {actor} hurried[ to {place}] {when} to profit by recent events, and found only the marks where things had stood.[ {@blame}]
      {actor} saw an opportunity {when}, but the cab went round and round in the fog until it had passed.[ {@blame}]
      An offer from {actor}, which would have been very profitable, was delivered {when} to the house next door.[ {@blame}]
      {actor} arrived {when} to buy up a ruin, and met the purchaser coming out.[ {@blame}]
    detail: |
      The wreath that had been brought along will do for another time.
      {actor.leader} trusts that there will be other misfortunes.
  fumbled:
    headline: |
      {actor Repents|Repent} at Leisure
      A Bad Bargain for {actor}
      {actor} Too Quick by Half
    deed: |
      {actor} snapped up a property[ at {place}] {when}, unseen, and with it the debts, the drains and a sitting tenant. The loss is severe.
      {actor} rushed {when} to profit by a neighbor's trouble, and caught it.
      {actor} put everything into a salvaged cargo {when}. The health officer has had it burned, and sent in his account.
    detail: |
      Those who were slower are bearing up.
      {actor.leader} had been warned by a dream, and by the accountant.

agendas.debt:
  repaid:
    headline: |
      {actor Pays|Pay} {target}
      {target} Satisfied by {actor}
      {actor} Clear of {target}
    deed: |
      {actor} discharged {actor.their} debt to {target} {when}, and got back a small box, which was not opened in company.
      {actor} repaid {target} in full[ at {place}] {when}, a few minutes before midnight.
      {target} received {when} all that {actor} owed, and seemed a little disappointed.
    detail: |
      The man who has been standing across the road has gone home.
      The note was burned, and both parties watched until it was quite out.
  blocked:
    headline: |
      {actor Begs|Beg} Time of {target}
      {target} Kept Waiting by {actor}
    deed: |
      {actor} asked {target} {when} for a little longer to pay, and had the reply, "We have all the time in the world."[ {@blame}]
      The money that {actor} sent to {target} {when} did not arrive, and neither did the boy.[ {@blame}]
    detail: |
      The interest is not being reckoned in money.
      A reminder has come, with a narrow black edge.
  fumbled:
    headline: |
      {actor Fails|Fail} {target}
      {target} Will Not Be Paid by {actor}
    deed: |
      {actor} defaulted to {target} {when}. The strongbox was opened before witnesses, and held a brick, wrapped in flannel.
      {actor} informed {target} {when} that the debt would not be paid. {target} asked to have that in writing, and then for a lock of hair.
    detail: |
      No proceedings are to be taken, which has alarmed everybody.
      {target.leader} was very nice about it.

agendas.development:
  edge: |
    * {subject.the}
    what {actor.they} alone could do
  advance: |
    (topic=technology) a new patent
    (topic=culture) a change of fashion
    (topic=economy) a fall in prices
    (!topic) the march of progress
  common:
    headline: |
      The Secret of {actor} in Every Shop
      {target Rises|Rise} as {actor Fades|Fade}
    deed: |
      Owing to {@advance}, {actor} ceased {when} to have any advantage from {@edge}. Anyone may now have the like, and {target has|have} been formed to see that they do.
      {target} appeared {when} on the strength of {@advance}, offering to all comers what had been the mystery of {actor}.
    detail: |
      It is to be sold in three sizes, one for children.
      {actor.leader} says that people do not know what they are handling.
  niche:
    headline: |
      Times Change for {actor}
      {target Succeeds|Succeed} to the Business of {actor}
    deed: |
      Owing to {@advance}, {actor} found {when} that {actor.they} can no longer afford to rely on {@edge}. {target has|have} sprung up to suit the times.
      {@advance} made the old methods of {actor} too dear {when}, and brought {target} into the world.
    detail: |
      A few old customers still come, after dark.
      Dust sheets have been ordered.
