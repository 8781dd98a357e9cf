# `tone: wry`. A story gets at most one of these. A line that needs people, or one kind of people,
# says so with `.human` or `.nature`, and one that needs a period says so with `genre`.
story:
  detail: |
    (tone=win, loser.human) {loser.leader} says that it makes no difference, and has not slept since.
    (tone=win, loser.human) {loser.leader} calls it a courtesy. Nobody else does.
    (tone=win, loser.human) Several people who had been very polite to {loser} have stopped.
    (tone=win, loser.human) {loser.leader} has been very quiet at meals.
    (tone=win, loser.human) {loser.leader} has had the locks changed, and then the locksmith.
    (tone=win, loser.human, genre=fantasy|gothic) It can all be put right, at a price that made the steward sit down.
    (tone=win, loser.nature=army|realm|criminal, genre=fantasy) The bonesetter has taken on an apprentice.
    (tone=win, loser.human, genre=gothic) {loser.leader} has been ordered sea air.
    (tone=win, genre=gothic) The police were in the next street, and remained there.
    (tone=win, winner.human, genre=gothic) {winner.leader} was seen to buy a buttonhole.
    (tone=win, loser.nature=trade) Rivals have been calling to ask if there is anything that they can do.
    (tone=loss, loser.human) Whoever thought of the plan has not come forward.
    (tone=loss, loser.human) The person who urged haste is now urging calm.
    (tone=loss, loser.human) {loser.leader} has forbidden the subject.
    (tone=loss, winner.human) {winner.leader} has sent a note of thanks.
    (tone=loss, loser.nature=army|realm) The captain responsible has been promoted to somewhere far away.
    (tone=loss, loser.nature=army|criminal) {loser.leader} is calling it a scouting party.
    (tone=loss, winner.human, genre=gothic) {winner has|have} sent calf's-foot jelly.
    (tone=yield, loser.human) It is being described within {loser} as a change of emphasis.
    (tone=yield, winner.human) {winner.leader} asked to have the last part again, louder.
    (tone=draw) Each claims the victory, and each is visibly the poorer.
    (tone=draw, genre=fantasy) The only gainer was the woman who sold pies to both sides.
    (tone=quarrel, feud.open) People with friends on both sides are advised to choose.
    (tone=quarrel, feud.open, genre=gothic) Hostesses are asked to revise their tables.
    (tone=quarrel, feud.open, genre=fantasy) The price of cudgels has gone up.
    (kept, prize.peopled) The inhabitants, who keep both flags, were ready.
    (kept, prize.peopled) The residents have asked only whether the rents will change.
    (kept, taker.human) {taker.leader} came in afterward, and asked to see the accounts.
    (kept, former.human, genre=fantasy|gothic) The outgoing steward took the doorknobs.
    (kept, genre=gothic) One key has a label on it, reading "Do not."
    (kept, taker.human, genre=space|modern) The sign had been ordered the week before.
    (tone=accord, actor.human, target.human) Each side keeps a copy, and has had it looked over for tricks.
    (tone=accord, actor.human, target.human, genre=fantasy) {actor.leader} and {target.leader} drank from one cup, each watching the other swallow.
    (tone=accord, actor.human, target.human, genre=gothic) The witnesses were sent abroad afterward, as a treat.
    (tone=accord, actor.human, target.human, genre=space) {actor.leader} and {target.leader} shook hands with the gloves off.
    (tone=accord) Those who remember otherwise are asked not to.
    (tone=gain, goal.stage=early|half|late, actor.human) {actor.leader} visits daily, which does not speed things up.
    (tone=gain, goal.stage=early|half|late, actor.human) It appears in the accounts under sundries.
    (tone=gain, goal.stage=early|half|late, actor.human, genre=gothic) {actor.leader} has allowed a fire in the office.
    (tone=gain, goal.stage=early|half|late, actor.human, genre=space|modern) The contractor says two more weeks, as before.
    (goal.stage=last, goal.faction.human) {goal.faction.leader} has begun to talk of having a portrait done.
    (goal.stage=last, goal.faction.human) People who used to nod to {goal.faction.leader} now stop and ask after the family.
    (goal.stage=last) Several people who had spoken freely have gone to visit relatives.
    (goal.stage=achieved) Everyone turns out to have been in favor all along.
    (goal.stage=achieved) A surprising number of people now recall having predicted it.
    (goal.stage=achieved, goal.faction.human, genre=fantasy) A pie has been named after {goal.faction.leader}.
    (goal.stage=achieved, genre=gothic) The neighbors have been noticeably more civil.
    (tone=setback, actor.human, !born) Several old supporters have asked for their names to be taken off things.
    (tone=setback, actor.human, !born) An inquiry has been promised, by the people who would be inquired into.
    (tone=setback, actor.human, !born, genre=gothic) {actor.leader} thanked everyone, and went and stood in the garden.
    (tone=setback, !born) Sympathy has been slow to come in.
    (born, genre=gothic) The older residents have not decided whether to call.
    (born, genre=fantasy) The older powers have sent greetings, and people to count the baggage.
  epitaph: |
    Several former friends have come forward to say that they always had doubts.
    (fallen.human) The cat has gone next door.
    (fallen.human, genre=fantasy) Badges of {fallen} can be had at the market for a farthing, and make good washers.
    (fallen.human, genre=gothic) The last entry in the minute book is the date, and the beginning of a word.
    (winner.human, genre=gothic) {winner} sent the largest wreath.
