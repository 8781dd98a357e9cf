intrigue.consolidate.gained.angles:
  locks:
    headline: |
      {actor Changes|Change} the Locks
      {actor Sets|Set} the House in Order
      New Bolts for {actor}
    deed: |
      {actor} had every lock changed[ at {place}] {when}, and every servant questioned, and {actor:is|are} a good deal harder to get at.
      {actor} finished fitting locks to the inside doors[ at {place}] {when}, cupboards included, and {actor:feels|feel} much the stronger for it.
    detail: |
      {actor.leader} now holds the only set of keys, and can be heard coming.
      The locksmith was driven home by a roundabout way.
    recall: the changing of the locks by {actor}
  audit:
    headline: |
      {actor Goes|Go} Through the Books
      An Audit Strengthens {actor}
      {actor Finds|Find} Where the Money Went
    deed: |
      {actor} completed an audit[ at {place}] {when}, and recovered a large sum from a cashier, who was glad by then to part with it.
      {actor} struck {@several} pensioners off the books {when}, on finding that they had been dead for years, and {actor:has|have} put the saving to use.
    detail: |
      One or two have written to complain.
      Part of it is to go on {actor.asset.the}.
      The ledgers now balance, for the first time since the fire.
    recall: the audit by {actor}
  oath:
    headline: |
      {actor} of One Mind
      No More Dissent Within {actor}
      {actor Closes|Close} Ranks
    deed: |
      The officers of {actor} went into a room[ at {place}] {when} with several opinions, and came out at dawn with one.
      {actor} had every member write out a confession {when}, to be kept in the safe. Discipline is now excellent.
    detail: |
      Orders are obeyed before they are quite finished.
      {actor.leader} thanked each of them by a childhood nickname.
    recall: the closing of ranks within {actor}
intrigue.consolidate.failed.angles:
  meeting:
    headline: |
      {actor Adjourns|Adjourn}
      Reform of {actor} Deferred
      {actor Settles|Settle} Nothing
    deed: |
      {actor} met[ at {place}] {when} to put {actor.their} affairs in order, but a noise began overhead, and it was agreed to leave things as they are.
      A scheme for the better management of {actor} was read {when}, and laid in a drawer with <four|six|nine> others in the same words.
    detail: |
      The minutes record only the time at which the lamp was turned up.
      {actor.leader} has promised to return to the subject in the lighter evenings.
  safe:
    headline: |
      {actor} No Better Off
      A Fruitless Search by {actor}
    deed: |
      {actor} opened the founder's strongbox {when}, meaning to build on the contents, and found a plait of hair and a note saying "Not yet."
      {actor} began an inventory[ at {place}] {when}, and gave it up with nothing gained, the number of rooms coming out differently each time.
    detail: |
      Matters stand exactly as they did.
      The subject is not to be raised again.

intrigue.respect.gained.angles:
  fever:
    headline: |
      {actor} Praised From the Pulpit
      {actor Goes|Go} Where the Doctor Would Not
      The Poor Bless {actor}
    deed: |
      {actor} carried broth into a fever street[ at {place}] {when}, past the chalk marks, and {actor:is|are} now spoken of with real feeling.
      {actor} paid {when} for the decent burial of {@several} paupers whom nobody else would touch, and {actor:has|have} risen greatly in public esteem.
    detail: |
      {actor.leader} went in person, and burned the gloves afterward.
      Several infants have been named accordingly.
    recall: the act of charity by {actor}
  ball:
    headline: |
      {actor Entertains|Entertain}
      A Brilliant Evening for {actor}
      Everybody Goes to {actor}
    deed: |
      {actor} gave a masked ball[ at {place}] {when}, to which everybody went who had sworn not to, and {actor:is|are} now quite the fashion.
      {actor} threw open the house[ at {place}] for a masquerade {when}, all but one landing, and charmed the whole district.
    detail: |
      At the unmasking one guest was found not to have been wearing one, and was complimented anyway.
      {actor.leader} stood at the foot of the stairs all evening, and let nobody feel the need to go up.
    recall: the masquerade of {actor}
  child:
    headline: |
      {actor} to the Rescue
      Public Thanks for {actor}
      {actor} Out All Night With Lanterns
    deed: |
      {actor} found a child who had been three days lost in the fog[ near {place}], and brought her home {when} amid cheers.
      {actor} got {@several} people out of a fallen tenement[ at {place}] {when}, digging toward the knocking, and can now do no wrong.
    detail: |
      A testimonial is being got up, in the form of an inkstand.
      It is thought ungracious to ask how {actor.they} knew where to look.
    recall: the rescue by {actor}
intrigue.respect.failed.angles:
  statue:
    headline: |
      {actor Gives|Give} in Vain
      Gift of {actor} Coolly Received
      No Thanks for {actor}
    deed: |
      {actor} presented the public with a statue of Charity[ at {place}] {when}. It has won no hearts, and nurses will not take children past it.
      {actor} gave out winter coats to the poor {when}, and got no credit by it, several being recognized.
    detail: |
      The vote of thanks was taken as read.
      {actor.leader} had prepared some remarks, and made them to the cabman.
  party:
    headline: |
      {actor} at Home to Nobody
      Empty Chairs for {actor}
    deed: |
      {actor} sent out two hundred cards for a reception[ at {place}] {when}, and learned of two hundred colds.
      {actor} offered a free lecture[ at {place}] {when} on {actor.their} own good works. It was attended by a man who comes in for the warmth.
    detail: |
      Opinion remains where it was, on the other side of the street.
      The refreshments were given to the infirmary.

intrigue.undermine.weakened.angles:
  rot:
    headline: |
      Dry Rot Found by {actor}
      House of {actor} Unsound
      Surveyor Has Bad News for {actor}
    deed: |
      A floor belonging to {actor}[ at {place}] gave way with rot {when}, and took much of value into a cellar that is not on the deeds.
      A surveyor put his umbrella through the main beam of {actor}[ at {place}] {when}. The repairs will be ruinous.
    detail: |
      The fungus is of a kind seen only in books, and is warm.
      {actor.leader} is conducting business from the stairs.
    recall: the dry rot in the house of {actor}
  cashier:
    headline: |
      Cashier of {actor} Sought
      {actor} Robbed From Within
      A Trusted Servant Fails {actor}
    deed: |
      A cashier who had served {actor} for thirty years went out for a bun {when}, and took the reserves.
      {actor} discovered {when} that the cashier, now absent, had been drawing on the funds for years over the signature of a late treasurer.
    detail: |
      The desk was left very tidy.
      His landlady says that she has had no lodger since the winter before last.
    recall: the embezzlement from {actor}
  sickness:
    headline: |
      Illness in the House of {actor}
      {actor} Laid Low
      Doctor Calls Twice Daily on {actor}
    deed: |
      Half the people of {actor} took to their beds[ at {place}] {when}, with a complaint that the doctor puts down to the green wallpaper.
      {actor has|have} been much weakened by a sleeplessness that went through the whole establishment {when}. All report the same dream.
    detail: |
      Business is at a stand, and callers are spoken to from a window.
      A sheet soaked in carbolic has been hung over the door.
    recall: the sickness within {actor}
  talk:
    headline: |
      An Old Story Clings to {actor}
      People Begin to Avoid {actor}
    deed: |
      An old story about {actor} and a governess began going round again {when}, nobody knows from where, and has done real harm.
      A word was found chalked on the door of {actor}[ at {place}] {when}. It has been scrubbed off every morning since, and friends are falling away.
    detail: |
      {actor.leader} has offered a reward, without saying for what.
      Errand boys now leave things at the gate.
    recall: the whispering against {actor}
intrigue.undermine.held.angles:
  fire:
    headline: |
      Narrow Escape for {actor}
      {actor} Spared an Inquest
      {actor} None the Worse
    deed: |
      A fire in the linen room of {actor}[ at {place}] was put out {when} before it did harm, somebody having rung all the bells at once.
      An escape of gas on the premises of {actor} was found {when}, by a footman with a candle, who is the only thing damaged.
    detail: |
      Thanks have been offered in church, in general terms.
      {actor.leader} slept through it.
  claimant:
    headline: |
      Nothing Proved Against {actor}
      {actor Survives|Survive} a Visit
    deed: |
      A person called on {actor} {when}, claiming to be the rightful owner of everything. He was given lunch, and has withdrawn the claim.
      Inspectors went over the affairs of {actor}[ at {place}] {when}, and found nothing wrong. They stood for some time on the very spot.
    detail: |
      Business continues as usual.
      The household is said to have breathed out together.

intrigue.reinforce.gained.angles:
  coach:
    headline: |
      Help Arrives for {actor}
      More Hands for {actor}
      {actor} Reinforced by Night
    deed: |
      {@several} cousins from the country joined {actor}[ at {place}] {when}. They are large, and very much alike.
      The night coach brought {actor} the help that {actor.they} had written for, and set it down[ at {place}] {when} with its own tools.
    detail: |
      They have been put in the attics, and have asked for nothing.
      {actor.leader} met them with a lantern, and did not need to be introduced.
  patron:
    headline: |
      A Benefactor for {actor}
      {actor} Handsomely Supported
      An Unknown Friend Backs {actor}
    deed: |
      A veiled lady called on {actor}[ at {place}] {when}, and left the means to do twice as much as before.
      {actor} came {when} into the money and connections of a recluse, whose only condition is that his room be kept as it is.
    detail: |
      Much of it will go on {actor.asset.the}.
      The solicitors are satisfied, and have asked not to act again.
intrigue.reinforce.failed:
  headline: |
    Nobody Comes for {actor}
    {actor Waits|Wait} Up in Vain
    No Reply for {actor}
    Help for {actor} Goes Astray
  deed: |
    {actor} waited[ at {place}] {when} for help that had been faithfully promised. The coach came in on time, with the doors open and nobody in it.
    An appeal sent out by {actor} came back {when}, every copy marked "Gone away" in the same hand.
    The supplies ordered by {actor} arrived[ at {place}] {when}, and proved to be {@several} crates of earth.
    A rich uncle on whom {actor} had been counting sat up {when} and asked for a chop.
  detail: |
    {actor} must go on as before.
    The beds had been aired.
    {actor.leader} still goes to the window at the sound of wheels.

# A contest is told from the winner's side, whoever began it.
intrigue.struggle:
  headline: |
    {winner Prevails|Prevail} Over {loser}
    {loser Gives|Give} Way to {winner}
    {winner Outlasts|Outlast} {loser}
    {loser} Worsted at {place}
    {winner Has|Have} the Last Word With {loser}
    A Reverse for {loser}
  won:
    deed: |
      {actor} took {target} to law {when} over a right of way to a vault[ at {place}], and won with costs.
      {actor} outbid {target} at an auction[ at {place}] {when}, for a locked trunk that both seemed to know. The loser is much reduced by the attempt.
      {actor} carried the election to the burial board {when} against {target}, by {@several} votes, some of them from the ground in question.
      Processions of {actor} and {target} met in a narrow street[ at {place}] {when}. After <two|three|five> hours in the rain, it was {target} that backed.
      {actor} bought up the debts of {target} {when}, and presented them all at once, at breakfast.
      {actor} contested a will with {target} {when}, and produced a later one, on which the ink was quite dry.
      {actor} cut off the water from {target}[ at {place}] {when}, under an old deed, and had {actor.their} way by the third day.
      {actor} hired away the doctor, the lawyer and the cook of {target} {when}, and with them everything that they knew.
  lost:
    deed: |
      {actor} brought an action against {target} {when}, and lost it when the chief witness looked at the gallery and forgot his name.
      {actor} tried to outbid {target} for a lease[ at {place}] {when}, and {actor:was|were} left with the auctioneer's bill and nothing else.
      {actor} put up a candidate for coroner against that of {target} {when}, and {actor:was|were} heavily beaten.
      {actor} set the bailiffs on {target}[ at {place}] {when}. They were asked in, and came out working for the other side.
      {actor} challenged {target} {when} to open {target.their} books. {target} did, at a page concerning {actor}.
      {actor} tried to starve {target} of coal {when}, and found that {target.they does|do} not appear to feel the cold.
      {actor} disputed a boundary wall with {target}[ at {place}] {when}, and lost, and must now pay for what was found in it.
  detail: |
    {winner.leader} was seen to buy a buttonhole.
    {loser.leader} left by the back, and stood for some time looking at the river.
    Both sides were in black, to save changing.
    Some of the onlookers had brought sandwiches.
    An account of it has been lodged at the bank, not to be opened for seventy years.
    The two exchanged bows afterward, one lower than the other.
    {loser has|have} since received a pillbox by post, and will not say what was in it.
    Not a cross word was spoken throughout, and several people found that the worst part.
  draw:
    headline: |
      {actor} and {target} Exhaust Each Other
      No Verdict Between {actor} and {target}
      {actor} and {target} Both Out of Pocket
      Deadlock at {place}
    deed: |
      The suit of {actor} against {target} ended {when}, the property in dispute having been entirely used up in costs.
      {actor} and {target} bid against each other[ at {place}] {when} until both were crippled, and the lot was then withdrawn.
      {actor} and {target} each sent the bailiffs to the other {when}. The two vans passed in the street, full.
      {actor} and {target} fought an election for churchwarden[ at {place}] {when}, at ruinous expense, and tied.
intrigue.usurp:
  headline: |
    * {prize} Passes to {winner}
    * {loser} Put Out of {prize}
    * {winner Has|Have} the Keys of {prize}
    * New Locks at {prize}
    * {winner} in Possession at {prize}
    {winner Takes|Take} the Place of {loser}
    {loser} Supplanted by {winner}
    {winner Sits|Sit} Where {loser} Sat
    Callers Desert {loser} for {winner}
  won:
    deed: |
      * {actor} took {prize} from {target} {when}, under a mortgage that nobody remembered signing. The signature is perfectly good.
      * The people of {target} came back from a funeral {when} to find {actor} in possession of {prize}, and their boxes on the step.
      * {actor} produced an heir to {prize} {when}, a pale young man who does not speak, and {target has|have} had to give it up.
      * {actor} had {prize} closed for fever {when}. When it was opened again, it belonged to {actor.them} and not to {target}.
      * {prize} passed from {target} to {actor} {when}. The servants had been changed one at a time, over months, and that morning the last one was.
      * The bailiffs put {target} out of {prize} {when}, {@small-hours}, and handed the keys to {actor}.
      {actor} took over the pew, the committees and the dinner guests of {target} {when}, so smoothly that some of the guests have not noticed.
      {target} arrived[ at {place}] {when} to take the chair as usual, and found {actor} in it. Nobody looked up.
      {actor} let it be known {when} that {target is|are} not quite well, and kindly took over {target.their} affairs.
      Letters meant for {target} began going to {actor} {when}, and the writers find that they prefer the answers.
  lost:
    deed: |
      * {actor} went to law {when} to dispossess {target}. The deeds were read with more care than was intended, and {prize} now belongs to {target}.
      * {actor} staked {prize} on a scheme to ruin {target}, and {when} {target} called for the keys.
      * While {actor was|were} out trying to evict {target} {when}, {target} moved into {prize} and lit the fires.
      {actor} tried {when} to have {target} declared unfit. The doctors saw both parties, and it is {target} who will be looking after things.
      {actor} moved {when} to put {target} out of the chair[ at {place}], and lost {actor.their} own seat by the same vote.
      {actor} invited the friends of {target} to dinner {when}, to win them over. {target} came too, and left with the friends of {actor}.
  detail: |
    (prize) The brass plate was changed before it was light.
    (prize) {loser.leader} was allowed to take one chair.
    A man has been posted by {prize.feature.the}, with a flask.
    (prize) The cat has stayed on.
    (prize) {winner.leader} has asked for the portraits to be hung facing the wall for the present.
    The tradesmen had been told a week before.
    {loser.leader} has been given a seat near the door.
    The tradesmen's boys already know which way to touch their caps.
    It was all done without anybody's voice being raised.
    (prize) {loser} left a note about the damp, and about what to do if it spreads upward.
  draw:
    headline: |
      {actor Fails|Fail} to Dislodge {target}
      Neither {actor} nor {target} Will Go
      {target Stays|Stay}, at a Price
      A Disputed Succession at {place}
    deed: |
      {actor} moved in upon {target}[ at {place}] {when}, and for a week the two lived on different floors, poisoning each other's milk. Both are the worse, and nothing has changed hands.
      {actor} produced a will {when} that would have displaced {target}, and {target} produced another. Both are forged, and both parties have been fined.
      {actor} tried {when} to have {target} put away, and {target} returned the compliment. Each has spent a fortune on doctors.
    detail: |
      The servants are taking wages from both.
      It was all done without anybody's voice being raised.
      The locksmith has been able to retire.
intrigue.aggression:
  won:
    headline: |
      {actor Falls|Fall} Upon {target}
      {target} Roughly Used by {actor}
      A Bad Night for {target}
      Violent Scenes at {place}
      {actor Leaves|Leave} {target} in Splints
      The Infirmary Receives {target}
    deed: |
      {actor} attacked {target}[ at {place}] {when}, {@small-hours}, and left when there was nothing more to break.
      {actor} came out of the fog upon {target}[ at {place}] {when}, with <pick handles|loaded canes|boat hooks>, and had it all {actor.their} own way.
      {actor} put out the street lamps[ at {place}] {when}, and then called on {target}. {@several} of the household were carried to the infirmary.
      A coal wagon was backed through the front door of {target}[ at {place}] {when}, and {actor} got down from it. Resistance was brief.
      {actor} smoked {target} out of doors[ at {place}] {when} by laying a slate on each chimney, and {actor:was|were} waiting on the step.
      {actor} set upon {target} {when} on the way home from evening service, and won decisively.
      {actor} broke up a dinner of {target}[ at {place}] {when}, between the fish and the joint, and afterward broke up the table.
  lost:
    headline: |
      {target Is|Are} Ready for {actor}
      {actor} Carried Home
      {actor Regrets|Regret} Calling on {target}
      Attack Miscarries at {place}
      {target Sees|See} {actor} Off
    deed: |
      {actor} broke in upon {target}[ at {place}] {when}, and heard the door being locked behind. The attackers were let out in the morning, a few at a time.
      {actor} attacked {target}[ at {place}] {when}, and {actor:was|were} soundly beaten, the defenders having taken up the hall floor and put back the carpet.
      {actor} marched on {target} {when} with torches, which showed the defenders exactly where to aim.
      {actor} tried to surprise {target}[ at {place}] {when}, and found {@several} stretchers laid out ready. It was the right number.
      {actor} came over the wall of {target}[ at {place}] {when}, into the part where the dogs are kept, and suffered severely.
      An assault by {actor} was thrown down the area steps by {target} {when}, and lay there for some time.
  draw:
    headline: |
      {actor} and {target} Fill a Ward
      Both Sides Carried From {place}
      {actor} and {target} Both in Bandages
      No Victor Between {actor} and {target}
    deed: |
      {actor} attacked {target}[ at {place}] {when}, in a fog so thick that the fighting went on for an hour after both had decided to run.
      {actor} and {target} fought[ at {place}] {when} until the staircase came down with both on it.
      {actor} fell upon {target}[ at {place}] {when}. The injured of the two sides, who are equally many, have been put in alternate beds.
  detail: |
    The police were in the next street, and remained there.
    Sawdust has been put down.
    A lady opposite has written to complain of the language.
    {winner.leader} waited in a carriage at the corner, with a rug.
    {loser.leader} has been round the beds with oranges.
    The glazier has taken on a boy.
    One of the injured is claimed by neither side, and has not given a name.
    The surgeon describes it as the most instructive night of his career.
    A quantity of buttons may be seen at the police station.
intrigue.new-faction.born:
  headline: |
    {target Puts|Put} Up a Brass Plate
    Who {target:Is|Are} {target}?
    New Neighbors: {target}
    {target} Established at {place}
  deed: |
    Smoke was seen {when} from a house[ at {place}] that has been shut for twenty years. It has been taken by {target}.
    Cards were left at every good door {when}, announcing {target}. Nobody heard the bell.
    Some persons who have long been meeting in a back room[ at {place}] came out of it {when} as {target}.
    The formation of {target} was announced {when}. The minutes are said to go back a good deal further.
  detail: |
    The older residents have not decided whether to call.
    Deliveries are taken in after dark.
    A large order has been placed for curtains.
