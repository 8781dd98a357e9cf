# How a faction goes about things, by its `nature` and by what sort of assets it has.

# An asset is of the first sort that has one of its words. A faction's are {actor.force}, {actor.spies}…
assets.sorts:
  spies: spies, informants, informant, informers, wiretaps, wiretap, lookouts, agents, scouts, hackers, moles, surveillance
  lawyers: lawyers, attorneys, advocates, lobbyists
  friends: judge, judges, officials, politicians, councilman, councilmen, senator, mayor, cops, connections, contacts, patrons
  voice: radio, press, newspaper, newspapers, broadcasts, pamphlets, preachers, media, propaganda
  money: treasury, fund, funds, money, hoard, gold, silver, mint, credit, cash, wealth, fortune, pockets, reserves, coffers
  force: |
    army, cavalry, guard, guards, knights, paladins, rangers, legions, legion, soldiers, troops, warriors, archers
    pikemen, riders, raiders, warbands, warband, mercenaries, militia, levy, levies, marines, marine, commandos
    frigates, gunships, warships, cruisers, dreadnought, squadron, enforcers, thugs, gunmen, muscle, hitmen
    squad, swat, detectives, horde, security, infantry, spears, zealots, crew, crews

# {actor} gains on {target}, short of open battle.
pressure: |
  {actor} learned of {target's} plans {when}, through {@its actor} {actor.spies}.
  {actor} dipped into {@its actor} {actor.money} {when}, and bought off some of {target's} backers.
  {actor's} {actor.lawyers} won a ruling against {target} {when}.
  {actor} called in a favor from {@its actor} {actor.friends} {when}, and an official decision went against {target}.
  {when}, {actor} used {@its actor} {actor.voice} to turn the public against {target}.
  (actor.nature=realm|army) {actor} cut {target's} supply lines {when}.
  (actor.nature=realm|army|faith) {when}, {actor} sent {@its actor} {actor.force} to {target.seat} in a show of strength, and {target} backed away.
  (actor.nature=trade) {actor} cut off supplies to {target} {when}.
  (actor.nature=movement) {actor} called {@its actor} people out {when}, and brought {target's} business to a halt.
  (actor.nature=movement) {actor} brought a crowd to {target.seat} {when}, and {target.head} had to come out and face it.
  (actor.nature=criminal) {actor} leaned on {target's} suppliers {when}, and several have changed sides.
  (actor.nature=criminal) {actor} hijacked a shipment meant for {target} {when}.
  (actor.nature=police) {actor} searched {target.seat} {when}, and carried off boxes of records.
  (actor.nature=faith|cult) {actor.leader} preached against {target} {when}, and some of {target's} own people were in the crowd.
  (actor.nature=scholars) {when}, {actor} published findings that {target} cannot explain away.

# What {it} is accused of. It is only an accusation.
charge: |
  (it.nature=realm) hoarding supplies while others go short
  (it.nature=realm|army) locking people up without a hearing
  (it.nature=trade) falsifying the accounts
  (it.nature=trade) rigging prices
  (it.nature=movement) taking bribes
  (it.nature=criminal, actor.nature=criminal) cheating {@its it} own partners
  (it.nature=criminal, actor.nature=criminal) informing on {@its it} friends
  (it.nature=criminal, !actor.nature=criminal) buying off officials
  (it.nature=police) taking bribes
  (it.nature=faith|cult) preying on the desperate
  (it.nature=scholars) faking results
  (!it.nature=realm|army|trade|movement|criminal|police|faith|cult|scholars) lying about {@its it} plans

# {winner} does damage to {subject}, an asset of {loser}.
damage: |
  * (subject.sort=spies) {winner} exposed {loser's} {subject} {when}, and {loser.head is|are} working blind.
  * (subject.sort=money) {winner} got at {loser's} {subject} {when}, and a large part is gone.
  * (subject.sort=force) {winner} ambushed {loser's} {subject}[ near {place}] {when}, and inflicted heavy losses.
  * (subject.sort=lawyers|friends) {winner} frightened off {loser's} {subject} {when}.
  * (subject.sort=voice) {winner} shut down {loser's} {subject} {when}.
  * (!subject.sort, winner.nature=police) {winner} raided {loser's} {subject} {when}, and seized what could be carried.
  {winner} struck at {loser's} {subject} {when}, and did heavy damage.
