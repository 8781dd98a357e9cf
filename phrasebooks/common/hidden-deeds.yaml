# What is seen of each kind of deed, when a hidden faction does it or suffers it. These lines come
# before those in hidden.yaml, which serve for the rest.
hidden.actor.agendas.build:
  grown:
    headline: |
      * (topic=technology) New Machinery for {actor}
      * (topic=technology) {actor Gets|Get} Something Working
      * (topic=economy) {actor Goes|Go} Into Trade
      * (topic=economy) New Money Behind {actor}
      * (topic=culture) {actor Wins|Win} Admirers
      * (topic=culture) A Fashion for {actor}
      * (topic=manpower) More Hands for {actor}
    deed: |
      * (topic=technology) {actor} took delivery {when} of <pumps|lenses|drills|gears> made to a pattern that no workshop here has seen, and had them working by night.
      * (topic=technology) {actor} hired three <locksmiths|toolmakers|instrument makers> {when}, who came home well paid and unable to say where they had been.
      * (topic=technology) {actor} got an engine of some kind running {when}, and it can be felt through the floor from a long way off.
      * (topic=technology) {actor} sold off a full set of good tools {when}, having evidently made better.
      * (topic=economy) {actor} bought a share in <a warehouse|a carrier's business|a pawnshop> {when}, through an agent, and the takings have doubled.
      * (topic=economy) {actor} began lending money {when}, at low rates and with no names on either side, and {actor:has|have} no lack of custom.
      * (topic=economy) {actor} cornered the market in <rope|salt|lamps> {when}, and sold it all back at twice the price.
      * (topic=culture) {actor} put a song about {when}, and people who do not know what it means are humming it at work.
      * (topic=culture) {actor} left a pamphlet under every door {when}, and it is being read aloud in a good many kitchens.
      * (topic=culture) {actor} chalked a sign on a wall {when}, and the young have taken to wearing it.
      * (topic=manpower) {actor} took on a whole gang of laborers {when}, for night work at double pay.
      * (topic=manpower) {actor} ordered <forty|sixty|ninety> pairs of boots {when}, and had feet for all of them.
  partial.deed: |
    * {actor} began fitting out a workshop {when}, and stopped with half the crates unopened.
    * {actor} took a lease on larger premises {when}, and so far {actor:has|have} only swept them.
  blocked.deed: |
    * {actor} lost a load of building materials to the inspectors {when}, and the work that it was meant for has stopped.
    * {actor} tried to hire skilled hands {when}, and could find none who would work blindfolded.
    * {actor} could not get a lease on new premises {when}, being unwilling to sign a name.
  fumbled.deed: |
    * {actor} had a hired workshop blow up {when}, and left a fortune in ruined equipment behind.
    * {actor} sank a great deal of money in new premises, and {when} the floor gave way under all of it.
    * {actor} paid an agent in advance for a whole year's supplies, and {when} the agent vanished more thoroughly than {actor.they} ever did.
hidden.actor.agendas.goal:
  advanced:
    headline: |
      * {actor Gets|Get} What {actor.they} Came For
      * A Long Step for {actor}
      * {actor} Nearer to Something
    deed: |
      * {actor} bought the only copy of an old survey {when}, and paid like someone whose search is over.[ {target} had wanted it badly.]
      * {actor} got hold of a set of keys {when}, after months of asking, and will not say to what.[ The loss falls on {target}.]
      * {actor} won over an official {when} who had been in the way, and certain papers have since been stamped.[ The loss falls on {target}.]
  partial.deed: |
    * {actor was|were} seen taking measurements[ at {place}] {when}, and {actor:was|were} disturbed with the job half done.
    * {actor} copied half of an old register {when} before the clerk came back from lunch.
    * {actor} had been seeking two witnesses, and {when} found the deaf one.
  blocked.deed: |
    * {actor} offered a large sum {when} for a look at certain old plans, and {actor:was|were} refused.
    * {actor} waited most of a night {when} for a guide who did not come, and went home with nothing done.
    * {actor} tried a sealed door {when} with a bag of keys, and none of them fitted.
hidden.actor.agendas.opening.profited:
  headline: |
    * {actor Profits|Profit} by the Troubles of {target}
    * {actor Picks|Pick} Up What {target} Dropped
    {actor Turns|Turn} a Quick Profit
  deed: |
    * {actor} bought up the debts of {target} {when}, cheaply and for cash, and {actor:has|have} begun to collect.
    * {actor} hired away three frightened clerks of {target} {when}, along with everything that they know.
    * {actor} took over a contract {when} that {target was|were} too distracted to keep.
    * {actor} carried off a load of goods {when} that {target} had left unguarded, and sold it the same night.
    {actor} bought cheap from the nervous {when}, and sold dear to the same people.
hidden.actor.agendas.opening.why: |
  * The chance came with {cause} {cause.when}.
  * The opening had been left by {cause} {cause.when}.
hidden.actor.agendas.shortage.struck:
  headline: '* {actor Runs|Run} Short'
  why: '-'
  deed: |
    * {actor} went from dealer to dealer {when}, offering any price for supplies that have run out, and came away with none.
hidden.actor.fate.heal.recovering:
  headline: '* {actor} on the Mend'
  deed: |
    * {actor} reappeared in {actor.their} old haunts {when}, after a bad spell, and paid off what had been owing.
    * {actor} began keeping appointments again {when}, and {actor:seems|seem} to be over the worst.
hidden.actor.moves:
  recruit.gained:
    headline: |
      * {actor Is|Are} Recruiting
      * More Hands for {actor}
    deed: |
      * {actor} spoke to some <porters|apprentices|idlers> {when}, and <five|seven|nine> of them have not been to work since.
      * {actor} paid the fines of a whole night's prisoners {when}, and led them away.
      * {actor} swore in new followers in a back room {when}, one at a time and in the dark.
      * {actor} left a coin and an address with everyone out of work {when}, and a good many went.
      * {actor} hired several people {when} who had been dismissed elsewhere for knowing too much.
  gain-resources.gained:
    headline: |
      * {actor Collects|Collect}
      * New Money Behind {actor}
    deed: |
      * {actor} called on <six|eight|eleven> shopkeepers {when} about old favors, and left with a heavier bag each time.
      * {actor} sold a box of old <silver|jewelry|medals> {when} to a dealer who asked nothing and paid well.
      * {actor} collected a debt {when} from someone who had believed the lender dead.
      * {actor} received a locked case {when} from a well-wisher, and it took two to lift.
  gain-influence.gained:
    headline: |
      * {actor Makes|Make} Friends
      * Doors Open to {actor}
    deed: |
      * {actor} paid a widow's rent {when}, and now her neighbors will not hear a word against {actor.them}.
      * {actor} returned some lost letters to a judge {when}, and {actor:has|have} a friend on the bench.
      * {actor} sent a doctor to a sick child {when}, and the family, which is large, is grateful.
      * {actor} settled the gambling debts of an official {when}, and doors have been opening since.
  buy-trait.bought:
    headline: '* {actor Hires|Hire} an Expert'
    deed: |
      * (topic=spy-ring) {actor} began paying servants and doorkeepers {when} for whatever they overhear.
      * (topic=recruiter) {actor} engaged a smooth talker {when} to bring in new followers.
      * (topic=enforcer) {actor} engaged a very large person {when} to see that nobody leaves.
      * (topic=wealthy) {actor} bought a row of rented rooms {when}, and will not want for money again.
      * (topic=backpocket-politician|politically-savvy) {actor} put someone who knows every vote and its price on a retainer {when}.
      * (topic=gangup) {actor} hired a captain {when} who is good at fighting in company.
      * (topic=arsonist|master-saboteur) {actor} paid well {when} for the services of someone who arranges accidents.

hidden.target.fate:
  conflict.opened:
    headline: |
      * {actor Declares|Declare} Against {target}
      * {actor Means|Mean} to Unmask {target}
    deed: |
      * {actor} opened a public campaign against {target} {when}, and offered a reward for one real name.
      * {actor} announced {when} that {actor.they} will not rest until nobody dares to deal with {target}.
  attack:
    headline: |
      * (tone=win) {actor Denounces|Denounce} {target}
      * (tone=win) Charges Against {target} Stick
      * (tone=loss) {actor Fails|Fail} to Blacken {target}
    deed: |
      * (tone=win) {actor} read out a list {when} of the people who have been seen with {target}, and most of them have stopped.
      * (tone=win) {actor} denounced {target} {when}, with a witness, and doors have been closing on {target.them} since.
      * (tone=win) {actor} publicly blamed {target} {when} for a string of thefts, and {actor:was|were} believed.
      * (tone=loss) {actor} denounced {target} {when}, but could give no name and no address, and {actor:was|were} laughed at.
      * (tone=loss) {actor} promised a witness against {target} {when}, and the witness did not appear.
hidden.target.moves.political-attack:
  headline: |
    * (tone=win) {actor Turns|Turn} Opinion Against {target}
    * (tone=loss) Nobody Heeds {actor} on {target}
  deed: |
    * (tone=win) {actor} warned everyone {when} against dealing with {target}, and cost {target.them} a good many friends.
    * (tone=win) {actor} published the names of those who take money from {target} {when}, and they have all sent it back.
    * (tone=loss) {actor} spoke against {target} {when} to a crowd that had no quarrel with {target.them}, and changed no minds.
    * (tone=loss) {actor} put up warnings against {target} {when}, and every one had been taken down by morning.
hidden.target.agendas.revenge:
  headline: |
    * (tone=win) {actor Gets|Get} Even With {target}
    * (tone=quarrel) {target Slips|Slip} Away From {actor}
    * (tone=loss) Revenge on {target} Goes Wrong for {actor}
  avenged.deed: |
    * {actor} took revenge on {target} {when}, finding one of {target.their} storerooms and emptying it.
    * {actor} got even with {target} {when} by seizing {target.their} paymaster, cash box and all.
  partial.deed: |
    * {actor} hit back at {target} {when}, and got only a lookout and some bedding.
    * {actor} raided a meeting place of {target} {when}, in revenge, and did no more than break the furniture.
  blocked.deed: |
    * {actor} set out {when} to take revenge on {target}, and found the address empty and the chair still warm.
    * {actor} had to call off a reprisal against {target} {when}, when the informer lost his nerve.
hidden.target.agendas.attack.supplanted:
  headline: '* {actor Draws|Draw} Off the Following of {target}'
  deed: |
    * {actor} offered a pardon and a wage {when} to anyone who would leave {target}, and a good many came.
    * {actor} outbid {target} {when} with every dealer who supplies {target.them}, and took the trade.
