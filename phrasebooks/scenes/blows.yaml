# Blows between factions, as each would strike them. A line with (fight) tells of violence.

# Each takes the place of the plain line of that name, where it can.
beats: '* {@scenes.blows.beats}'
beaten: '* {@scenes.blows.beaten}'
conquers: '* {@scenes.blows.conquers}'
backfires: '* {@scenes.blows.backfires}'
yields: '* {@scenes.blows.yields}'
subdues: '* {@scenes.blows.subdues}'
poaches: '* {@scenes.blows.poaches}'
damage: '* {@scenes.blows.damage}'
robs: '* {@scenes.blows.robs}'
accusation: '* {@scenes.blows.accusation}'
charge: '* {@scenes.blows.charge}'

scenes.blows:
  beats: ['* (loser.gone, fallen) {@finishes}', '* (!fallen) {@strikes}']

  # {winner} attacks {loser}, and that is the end of it.
  finishes: |
    (fight, winner.ways=arms|beast) {@troops winner} overran {place} {when}, and destroyed {fallen}. The last defenders were cut down or scattered.
    (fight, winner.ways=arms|beast, !place) {winner} caught the last of {fallen} in the open {when}, and left nothing that could fight again.
    (fight, winner.ways=law) {winner} arrested what was left of {fallen} {when}, in a single morning.
    (fight, !winner.ways=arms|beast|law) {winner} finished {fallen} {when}. The last members were cornered[ {place.at}], and gave up without a fight.

  # {winner} attacks {loser}, and wins.
  strikes: |
    (fight, winner.ways=arms, genre=fantasy|gothic, !loser.inhuman) {@troops winner} fell on {place} before dawn {when}, and burned {loser's} stores before the defenders could form up.
    (fight, winner.ways=arms, genre=fantasy|gothic, !loser.inhuman, loser.ways=arms) {@troops winner} ambushed a column from {loser}[ near {place}] {when}, and killed or scattered the escort.
    (fight, winner.ways=arms, genre=fantasy|gothic, !loser.inhuman, !loser.ways=arms) {@troops winner} broke down {loser's} doors[ {place.at}] {when}, beat those who resisted, and carried off everything of value.
    (fight, winner.ways=arms, genre=fantasy|gothic, !loser.inhuman, !loser.ways=arms) {@troops winner} stopped a party of {@members loser} on the road[ near {place}] {when}, and sent them home bleeding and on foot.
    (fight, winner.ways=arms, genre=fantasy|gothic, !loser.ways=beast) {winner} caught {loser's} {loser.force} in the open[ near {place}] {when}, and drove them from the field.
    (fight, winner.ways=arms, genre=fantasy|gothic, !loser.ways=beast) {winner} raided {place} {when}. The raiders fought their way past {@men loser} as far as {place.feature.the}, and left with all that they could carry.
    (fight, winner.ways=arms, loser.inhuman, !loser.ways=beast) {@troops winner} took {loser} by surprise[ {place.at}] {when}, and cut down hundreds before the rest could be brought up.
    (fight, winner.ways=arms, loser.ways=beast) {@troops winner} lured {loser} into an ambush[ near {place}] {when}. {loser.he} broke out, but left a trail of blood for a mile.
    (fight, winner.ways=arms, genre=space, !loser.inhuman) {@fleet winner} caught a convoy belonging to {loser}[ off {place}] {when}, and left half of it drifting.
    (fight, winner.ways=arms, genre=space) {@troops winner} stormed {place} {when}, wrecked {loser's} defenses, and got away before help could come.
    (fight, winner.ways=beast) {winner} fell on {place} {when}, and {@men loser} could do nothing but run.
    (fight, winner.ways=beast) {winner} caught {@men loser} in the open {when}, and few of them got home.
    (fight, winner.ways=crime, !loser.inhuman, !loser.ways=law) {@troops winner} broke into {place} {when}, wrecked the place, and left three of {@members loser} badly beaten.
    (fight, winner.ways=crime, genre=modern, !loser.ways=law) {@troops winner} opened fire on {loser} from a passing car[ outside {place}] {when}. Two people are in the hospital.
    (fight, winner.ways=crime, !loser.inhuman, !loser.ways=law) {winner} invited several of {@members loser} to a peace meeting {when}, and locked the doors behind them. None of them walked out unaided.
    (fight, winner.ways=crime, loser.ways=law) {@troops winner} ambushed a patrol[ near {place}] {when}. {loser} now {loser:has|have} three officers laid up, and no witnesses.
    (fight, winner.ways=law) {winner} raided {place} at dawn {when}, and led away a dozen of {@members loser}.
    (fight, winner.ways=law) {winner} rounded up {@members loser} wherever they could be found {when}, and the cells are full.
    (fight, winner.ways=money|office, genre=fantasy|space) {winner} sent {@its winner} {winner.force} against {loser}[ {place.at}] {when}. They broke in, wrecked what they could reach, and left a dozen wounded behind them.
    (fight, winner.ways=money|office, !loser.inhuman, genre=modern|gothic) {@troops winner} forced a way into {place} {when}, threw {@members loser} out into the street, and smashed what was left.
    (fight, winner.ways=money|office, !loser.inhuman) Men in the pay of {winner} broke up a meeting of {loser}[ {place.at}] {when}, and several people had to be carried out.
    (fight, winner.ways=money|office, !loser.inhuman) {winner} hired a gang {when} to wreck {loser's} premises[ {place.at}]. The watchman who tried to stop them may not live.
    (fight, winner.ways=money|office, !loser.inhuman) Two of {@members loser} were waylaid on their way home {when}, and beaten with clubs. The attackers made sure to say that {winner} had sent them.
    (fight, winner.ways=crowd|faith, !loser.inhuman) A crowd from {winner} stormed {place} {when}, overran {loser's} guards, and broke everything that would break.
    (fight, winner.ways=crowd|faith, !loser.inhuman) Supporters of {winner} cornered some of {@members loser}[ outside {place}] {when}, and beat them badly.

  # {winner} takes {prize} from {loser} at one blow.
  conquers: |
    (fight, winner.ways=arms, !genre=space) {winner} took {prize} from {loser} {when}. {@men winner} came by night, and {prize.the} had fallen before {loser.head} could send help.
    (fight, winner.ways=arms, !genre=space) {@troops winner} stormed {prize} {when}, and drove {loser} out after a morning's fighting.
    (fight, winner.ways=arms, genre=space) {@troops winner} stormed {prize} {when}, and had taken it from {loser} before a call for help could go out.
    (fight, winner.ways=crime|crowd|faith) {winner} seized {prize} from {loser} {when}. {@men winner} walked in at dawn, and threw the guards out.
    (fight, winner.ways=money|office) {winner} took {prize} from {loser} {when}. The guards had been bribed, and {@men winner} walked in through an open gate.

  # {loser} attacks {winner}, and loses {prize} by it.
  backfires: |
    (fight, winner.ways=arms|beast|crime) {loser} attacked {winner} without warning {when}, and {loser:was|were} routed. {@men winner} chased the attackers all the way back to {prize}, and took it from them.
    (!winner.ways=arms|beast|crime) {loser} tried to ruin {winner} {when}, and staked too much on it. When the plan failed, {prize} had to be handed over to pay the debts.

  # {actor} gives way to {target}, after a war of words and money.
  yields: |
    (settled, actor.nature=realm|army) {actor has|have} given in to {target}. {target's} agents had been working on the officers for months, and {when} they told {chief} that they would obey no more orders until there was peace.
    (settled, actor.nature=realm|army) {actor} can no longer pay {@its actor} people, thanks to a campaign by {target} to frighten off every lender. {chief} asked for terms {when}.
    (settled, actor.nature=trade) {actor has|have} given in to {target}, whose attacks had cost {actor} half of {@its actor} customers. {chief} signed the settlement {when}, and the sum is being kept secret.
    (settled, actor.nature=movement) The members of {actor} voted {when} to end their quarrel with {target}, which had cost them their funds and most of their friends. {chief} had begged them to hold out.
    (settled, actor.nature=faith|cult) {chief} told {actor} {when} that they must trouble {target} no more. The faithful had been deserting ever since {target} began making {actor's} secrets public.
    (settled, actor.nature=criminal) {actor has|have} agreed to stay out of {target's} way. {target} had made it so dangerous to deal with {actor} that nobody would, and {when} {chief} gave in.
    (settled, !actor.inhuman) {actor has|have} given in to {target}. {rival} had got hold of something that {chief} could not afford to see made public, and {when} {chief.he} signed a promise to stay out of {target's} affairs.
    (settled, !actor.inhuman) {actor} backed down before {target} {when}. The two had been trading accusations for weeks, and it was {actor} that nobody believed any more.
    (settled, !actor.inhuman) {target has|have} spent months turning {actor's} friends one by one, and {when} the last of them went. {chief} asked for peace the same night.
    (settled, actor.inhuman) {target has|have} spent months cutting {actor} off from everything that {actor.he needs|need} to go on fighting. The attacks stopped {when}, and {actor has|have} made no move against {target} since.

  # {winner} forces {loser} to submit.
  subdues: |
    (fight, winner.ways=arms|beast, !loser.inhuman) {@troops winner} surrounded {loser}[ {place.at}] {when}, and {loser.head} surrendered to save the lives of those inside.
    (fight, winner.ways=arms|beast, loser.inhuman) {winner} beat {loser} to a standstill[ {place.at}] {when}, and forced {loser.head} to swear obedience.
    (!winner.ways=arms|beast, !loser.inhuman) {winner} cut {loser} off from every friend and every source of money, and {when} {loser.head} came to ask for terms.

  # {loser} attacks {winner}, and loses.
  beaten: ['* (loser.gone, fallen) {@last-throw}', '* (!fallen) {@repulsed}']
  last-throw: (fight) {fallen} threw everything into one last attack on {winner}[ {place.at}] {when}, and lost. Those who survived have scattered, and will not gather again.
  repulsed: |
    (fight, loser.ways=arms, genre=fantasy|gothic) {loser} marched against {winner}[ {place.at}] {when}, and {@men winner} broke the attack at the first charge.
    (fight, loser.ways=arms, genre=fantasy|gothic, !loser.inhuman) {@troops loser} attacked {winner}[ {place.at}] {when}, and ran into an ambush. They left their dead and their baggage behind.
    (fight, loser.ways=arms, genre=fantasy|gothic) {loser} tried to take {winner} by surprise[ {place.at}] {when}, but {@men winner} heard them coming, and chased the attackers for miles.
    (fight, loser.ways=arms, genre=space) {@fleet loser} attacked {winner}[ {place.at}] {when}, and had to break off under heavy fire.
    (fight, loser.ways=law) {loser} tried to raid {place} {when}, and {@men winner} fought them off at the door.
    (fight, loser.ways=crime|crowd|money|faith) {loser} sent armed men against {winner}[ {place.at}] {when}, and {@men winner} gave them a bloody welcome.
    (fight, loser.ways=crime|crowd|money|faith) {loser} tried to catch {winner} off guard[ {place.at}] {when}, and walked into a trap.

  # {winner} draws off the trade and following of {loser}.
  poaches: |
    (casualty) {@beats}
    (!casualty, !winner.inhuman, !loser.inhuman) {winner} offered {loser's} people better pay {when}, and dozens of them walked out[ of {place}] to take it.
    (!casualty, !winner.inhuman, !loser.inhuman) The merchants who supply {loser}[ {place.at}] took their business to {winner} {when}. {loser.head} learned of it when the deliveries stopped.

  # {winner} does damage to {subject}, an asset of {loser}.
  damage: |
    (subject.sort=spies) {winner} made public the names of {loser's} {subject} {when}. Those who could run have run, and {loser.head is|are} working blind.
    (subject.sort=money, winner.ways=law) {winner} seized a large part of {loser's} {subject} {when}.
    (subject.sort=money, !winner.ways=law) {winner} got at {loser's} {subject} {when}, and made off with a large part.
    (fight, subject.sort=force, !winner.ways=law) {winner} ambushed {loser's} {subject}[ near {place}] {when}, and left several of them badly hurt.
    (subject.sort=force, winner.ways=law) {winner} stopped {loser's} {subject} on the road {when}, and arrested everyone who was armed.
    (subject.sort=ships) Saboteurs from {winner} got aboard {loser's} {subject} {when}, and the repairs will take weeks.
    (subject.sort=lawyers|friends) {winner} threatened {when} to publish certain letters, and {loser's} {subject} took fright. {loser.head} can no longer get so much as a hearing from them.
    (subject.sort=voice) {winner} silenced {loser's} {subject} {when}, for the time being.
    (!subject.sort, winner.ways=law) {winner} raided {loser's} {subject} {when}, and took away the money and the books.
    (!subject.sort, winner.ways=crime, loser.ways=crime) {winner} robbed {loser's} {subject} {when}, and got away with a month's takings.
    (!subject.sort, !winner.ways=law) {winner} put {loser's} {subject} out of action {when}. Somebody let the saboteurs in by night, and {loser.head has|have} not yet found out who.

  # {winner} costs {loser} money or goods.
  robs: |
    (winner.ways=law) {winner} seized a shipment belonging to {loser}[ {place.at}] {when}, with the money that was to pay for it.
    (!winner.ways=law, !loser.ways=law) A storehouse belonging to {loser} burned down[ {place.at}] {when}. {winner has|have} not troubled to deny it.
    (winner.ways=crime|arms, !loser.ways=law) {@troops winner} hijacked a shipment meant for {loser} {when}, and left the drivers tied up by the road.
    (loser.ways=law) {winner} set fire to {loser's} stores[ {place.at}] {when}, and a year's evidence went up with them.

  # {actor} goes public against {target}.
  accusation: |
    {actor.leader} stood up in public {when}, and accused {target} of {@charge target}.
    {actor} published papers {when} which seem to prove that {target has|have} been {@charge target}.
    {when}, {actor} brought forward a witness who swears that {target has|have} been {@charge target}.

  # What {it} is accused of. It is only an accusation.
  charge: |
    (it.nature=realm) selling off the public stores while people go short
    (it.nature=realm|army) locking people up without a hearing
    (it.nature=realm) faking the accounts to hide how little is left
    (it.nature=army) firing on unarmed people
    (it.nature=army) selling weapons to both sides
    (it.nature=trade) hushing up deaths among {@its it} workers
    (it.nature=trade) holding back supplies to drive up the price
    (it.nature=trade) paying officials to look the other way
    (it.nature=movement) storing weapons for a riot
    (it.nature=movement) spending the members' dues on {@its it} leaders
    (it.nature=movement) beating members who ask questions
    (it.nature=criminal, actor.nature=criminal) cheating {@its it} own partners
    (it.nature=criminal, !actor.nature=police) informing on {@its it} friends
    (it.nature=criminal, !actor.nature=criminal) using children to carry {@its it} goods
    (it.nature=criminal, !actor.nature=criminal) paying witnesses to forget a killing
    (it.nature=police) planting evidence
    (it.nature=police) taking bribes
    (it.nature=faith|cult) keeping converts against their will
    (it.nature=faith|cult) robbing the dying
    (it.nature=scholars) faking results
    (!it.nature=realm|army|trade|movement|criminal|police|faith|cult|scholars) lying about {@its it} plans
  # A step against {target}, by force.
  pressing: |
    (actor.ways=arms, !genre=space) {@troops actor} overran one of {target's} outposts {when}, and left nothing standing.
    (actor.ways=arms, !genre=space) {actor} caught {@troops target} on the march {when}, and drove them from the field.
    (actor.ways=arms, genre=space) {@fleet actor} found one of {target's} supply dumps {when}, and blew it apart.
    (actor.ways=arms, genre=space) {@troops actor} seized a ship belonging to {target} {when}, and took the crew and the charts.
    (actor.ways=crime) {@troops actor} dragged one of {rival's} best people out of bed {when}, and left him outside {target.seat} with both legs broken.
    (actor.ways=crime) {actor} burned out a business that belongs to {target} {when}, and warned the neighbors not to help rebuild it.
    (actor.ways=law) {actor} arrested two of {rival's} senior people {when}, and one of them is already talking.
    (actor.ways=law) {actor} froze every account that could be traced to {target} {when}.
    (actor.ways=law, genre=modern) {actor} stopped one of {target's} trucks {when}, and found enough under the floor to put the driver away for twenty years.
    (actor.ways=beast) {actor} fell on one of {target's} outposts {when}, and left nobody alive.
  # And short of force.
  pressure: |
    {actor's} {actor.spies} brought {chief} a copy of {rival's} private orders {when}. {target does|do} not yet know how much was in them.
    {actor} dipped into {@its actor} {actor.money} {when}, and bought off two of {rival's} closest backers.
    {actor's} {actor.lawyers} won a court order against {target} {when}, and had it served at {rival's} own door.
    {actor} used {@its actor} {actor.voice} {when} to name everyone who does business with {target}. Several have since stopped.
    (actor.ways=arms) {actor} sent {@its actor} {actor.force} to {target.seat} {when}, in a show of strength. {rival} kept the doors shut, and everyone saw it.
    (actor.ways=money) {actor} cut off supplies to {target} {when}, and warned everyone else to do the same.
    (actor.ways=office) {actor} sent inspectors into {target.seat} {when}, and they found enough to shut half of it down.
    (actor.ways=crowd) {actor} brought a crowd to {target.seat} {when}, and {rival} had to come out and face it.
    (actor.ways=crime) {actor} leaned on {target's} suppliers {when}, and several have stopped delivering.
    (actor.ways=law) {actor} searched {target.seat} {when}, and carried off boxes of records.
    (actor.ways=faith) {actor.leader} preached against {target} {when}, and some of {rival's} own people stood up and joined in.
    One of {rival's} trusted people went over to {actor} {when}, and has been talking ever since.
