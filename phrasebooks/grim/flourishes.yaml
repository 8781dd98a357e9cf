# `tone: grim`. A story gets at most one of these. They add a mood and no fact, and a line that
# needs people, or one kind of people, says so with `.human` or `.nature`.
story:
  detail: |
    (fight.told, loser.human) Not everyone has been accounted for.
    (fight.told, loser.human) The families have not yet been told.
    (fight.told, loser.human, winner.human) Neither side stopped for the wounded.
    (fight.told, loser.nature=army|realm, genre=fantasy|gothic) The names of the missing are still coming in.
    (fight.told, loser.nature=criminal, genre=modern|gothic) Nobody saw anything, and nobody will.
    (fight.told, genre=space, winner.ways=arms, loser.ways=arms) The wreckage is still being tracked.
    (tone=win|loss, loser.human, !loser.gone) Inside {loser}, the search for someone to blame has begun.
    (tone=win|loss, loser.weak) Others are already working out what {loser} will leave behind.
    (tone=win|loss, loser.nature=trade) The loss will come out of somebody's wages.
    (tone=win|loss, loser.nature=faith|cult) The faithful are being told that it was a test.
    (tone=win|loss, loser.nature=movement) The meetings go on, in smaller rooms.
    (tone=win|loss, loser.nature=police) The report is short, and nobody has signed it.
    (tone=yield) It buys time, and nobody pretends that it buys more.
    (tone=yield, loser.human) Those who held out longest were the last to be told.
    (kept, prize.peopled, aim.kind=take) Nobody asked the people who live there.
    (kept, prize.peopled, taker.human, aim.kind=take) The first thing that the new masters asked for was a list of names.
    (kept, prize.peopled, genre=space, aim.kind=take) Everyone there now breathes by permission of {taker}.
    (aim, goal.stage=last, goal.sort=take|sack|decree, ground.peopled, !actor.ways=arms|crowd) Those who can afford to leave {ground} are leaving.
    (aim, goal.stage=last, goal.sort=take|destroy|throne, target.human) Inside {target}, people have begun to burn their papers.
    (aim, goal.stage=last, goal.sort=works|study|ward, actor.human) Nobody will say what happens if it fails.
    (aim, goal.stage=achieved, goal.sort=works|study|search|ward) The number who died for it has not been made public.
    (aim, goal.stage=achieved, goal.sort=take|throne|destroy|decree, target.human) Those who backed the losing side are waiting to hear what becomes of them.
    (aim, goal.stage=achieved, goal.sort=trade) Those who cannot pay will go without.
    (aim, goal.stage=achieved, actor.nature=movement) Not everyone who began it is there to see it.
    (aim, goal.stage=failed, actor.human) Those who gave most to it have been told least.
    (aim, tone=gain, goal.stage=early|half|late, goal.sort=works|study) The shifts are sixteen hours long, and nobody may refuse one.
    (aim, tone=gain, goal.stage=early|half|late, goal.sort=trade|strike|money) The poorest are already going without.
    (aim, tone=gain, goal.stage=early|half|late, goal.sort=take, actor.ways=arms, genre=space) Somebody inside has started counting the air.
    (aim, tone=gain, goal.stage=early|half|late, goal.sort=decree|preach) People have become careful what they say to their neighbors.
    (aim, tone=gain, goal.stage=early|half|late, goal.sort=law|inquiry) Witnesses in such cases do not often live to be old.
    (tone=accord) It will hold for as long as both are afraid.
    (tone=accord, actor.human, target.human) Neither side has lowered its guard.
    (tone=draw) Nothing was settled, so it will all be done again.
    (born) There was little enough to go round before.
  epitaph: |
    Nobody came to help.
    (fallen.human) Those who served {fallen} are learning to say that they never did.
    The others are already dividing what is left.
    (genre=space, fallen.human) The call sign has been given to someone else.
