# `tone: grim`. A story gets at most one of these. They add a mood and no fact, and a line that
# needs people, or one kind of people, says so with `.human` or `.nature`.
story:
  detail: |
    (tone=win|loss) Nobody expects {loser} to forgive it.
    (tone=win|loss, winner.human) There was no celebration. {winner knows|know} what comes next.
    (tone=win|loss, loser.human) Inside {loser}, the search for someone to blame has begun.
    (tone=win|loss, feud.open) Neither side is asking for terms.
    (tone=win|loss, loser.human) Friends of {loser} have become hard to find.
    (tone=win|loss, loser.weak) Others are already working out what {loser} will leave behind.
    (tone=win|loss, loser.nature=army|realm, genre=fantasy|gothic) The names of the missing are still coming in.
    (tone=win|loss, loser.nature=criminal, winner.nature=criminal) Nobody saw anything, and nobody will.
    (tone=win|loss, loser.nature=trade) The loss will be passed down to those who can least refuse it.
    (tone=win|loss, loser.nature=faith|cult) The faithful are being told that it was a test.
    (tone=win|loss, loser.nature=movement) The meetings go on, in smaller rooms.
    (tone=win|loss, loser.nature=police) The report is short, and nobody has signed it.
    (tone=win|loss, winner.nature=horde) {winner} did not pause.
    (tone=yield) It buys time, and nobody pretends that it buys more.
    (tone=yield, loser.human) Those who held out longest for {loser} were the last to be told.
    (kept, prize.peopled) Nobody asked the people of {prize}.
    (kept, prize.peopled) Those who could leave {prize} have left.
    (kept, prize.peopled, taker.human) The first thing that the new masters asked for was a list of names.
    (kept, prize.peopled, genre=space) Everyone at {prize} now breathes by permission of {taker}.
    (goal.stage=last, goal.faction.human) {goal.faction has|have} spent too much to stop now.
    (goal.stage=last, place.peopled) At {place}, people have begun to put things by.
    (goal.stage=last, genre=space, goal.opponent.human) Out here, the losers will have nowhere to run.
    (goal.stage=achieved, goal.faction.human) What it cost has not been made public.
    (goal.stage=achieved, goal.opponent) Those who backed the losing side are waiting to hear what becomes of them.
    (goal.stage=achieved, goal.faction.nature=trade) The price will be set later, by {goal.faction}.
    (goal.stage=achieved, goal.faction.nature=movement) Not everyone who began it is there to see it.
    (goal.stage=failed) Nothing that was spent on it will come back.
    (goal.stage=failed, goal.faction.human) Those who gave most to it have been told least.
    (tone=gain, goal.stage=early|half|late, goal.faction.nature=horde|creature) {goal.faction} can afford to wait.
    (tone=gain, goal.stage=early|half|late, goal.faction.human) Doubters inside {goal.faction} have learned to keep quiet.
    (tone=setback, !born) The enemies of {actor} have taken note.
    (tone=setback, actor.human, genre=space, !born) There was no margin to begin with.
    (tone=accord) It will hold for as long as both are afraid.
    (tone=accord, actor.human, target.human) Neither side has lowered its guard.
    (tone=quarrel, feud.open) It will be paid for by people who had no say in it.
    (tone=quarrel, feud.open) Both sides expect it to be short. Both sides usually do.
    (tone=draw) Nothing was settled, so it will all be done again.
    (born) There was little enough to go round before.
    (tone=win|loss, loser.human, genre=space) Air and water still have to be paid for, and {loser} now {loser:has|have} less to pay with.
    (tone=yield, winner.human) {winner.head has|have} not said what else will be asked.
    (goal.stage=last, goal.opponent.human) Inside {goal.opponent}, people have begun to ask what will become of them.
    (goal.stage=achieved, goal.opponent.human) Nobody in {goal.opponent} expects mercy.
    (tone=gain, goal.stage=early|half|late, goal.opponent.human) {goal.opponent.head was|were} warned, and did not listen.
    (tone=setback, actor.human, !born) {actor.leader} is looking for someone to blame.
  epitaph: |
    Nobody came to help.
    (fallen.human) Those who served {fallen} are learning to say that they never did.
    The others are already dividing what is left.
    (genre=space, fallen.human) The call sign has been given to someone else.
