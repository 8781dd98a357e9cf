paper:
  dateline: '{month}, in the year {year}'
  ahead: '{holiday}.[ {text}]'
  standing: |
    * (trend=new) Newly arrived
    (level=mighty, trend=rising) Mighty, and still rising
    (level=mighty, trend=steady) Towering over the rest
    (level=mighty, trend=falling) Mighty, but checked
    (level=strong, trend=rising) Strong, and rising
    (level=strong, trend=steady) Strong, and secure
    (level=strong, trend=falling) Strong, but shaken
    (level=middling, trend=rising) Gaining ground
    (level=middling, trend=steady) Holding steady
    (level=middling, trend=falling) Losing ground
    (level=modest, trend=rising) Modest, but growing
    (level=modest, trend=steady) Modest, and getting by
    (level=modest, trend=falling) Stretched thin
    (level=weak, trend=rising) Weak, but mending
    (level=weak, trend=steady) Hanging on
    (level=weak, trend=falling) In real trouble
  storyline: |
    * (clash) {actor} against {target}
    {actor} and {target}
    (!target) The bid by {actor} to {aim}
    (!target, !aim) The fortunes of {actor}
  # The GM's own news, in "the story so far".
  own-news: ['{text}', '{when} the headline was “{headline}”.']
  # The last words of "the story so far", for each goal that is still open.
  so-far: |
    (goal.stage=fresh) {goal.champion means|mean} to {goal}.
    (goal.stage=early) {goal.champion has|have} set out to {goal}.
    (goal.stage=half|late) {goal.champion's} bid to {goal} is well advanced.
    (goal.stage=half|late) {goal.champion is|are} gaining ground in the effort to {goal}.
    (goal.stage=last) {goal.champion is|are} about to try to {goal}.

holiday:
  headline: '{holiday}'
  deed: |
    (text, !one-day) {holiday} was marked {when}.
    (text, one-day) {holiday} has come round again.

# When no other line suits an event.
fallback:
  headline: |
    News of {actor}
    News of {target}
    News of {person}
    (!actor, !target, !person) News From {place}
    (!actor, !target, !person, !place) News of {month}
  deed: |
    * There was business between {actor} and {target}[ {place.at}] {when}.
    There was news of <{actor}|{target}|{person}|{party}> {when}.

announce:
  kicker: Come to light
  entry:
    headline: |
      * (cover) {entry} Unmasked
      * (cover) A Name at Last: {entry}
      {entry} Brought to Light
      Word Gets Out About {entry}
      First News of {entry}
    deed: |
      * What has been spoken of only as {cover} now has a name: {entry}.[ {text}]
      (entry.sort=factions) The existence of {entry} became known {when}.[ {text}]
      (entry.sort=people) The name of {entry} became known {when}.[ {text}]
      (entry.sort=places) The way to {entry} became known {when}.[ {text}]
      (entry.sort=lore) Word of {entry} got out {when}.[ {text}]
    detail: |
      {entry.leader} is named as {entry.their} leader.
      {entry is|are} to be found at {entry.seat}.
  secret:
    headline: |
      The Truth About {entry}
      What Was Never Told of {entry}
      {entry's} Secret Is Out
    deed: |
      A secret of {entry} came out {when}.
  fact:
    headline: |
      New Light on {entry}
      {entry}: The Record Corrected
    deed: 'The record on {entry} was put straight {when}. {label}: {text}.'
  item:
    headline: |
      * (subject.list=goals) What {entry} Really {entry:Wants|Want}
      * (subject.list=goals) {entry's} Purpose Laid Bare
      What Nobody Knew of {entry}
      More to {entry} Than Was Thought
    deed: |
      * (subject.list=goals) It came out {when} that {entry means|mean} to {subject}.
      * (subject.list=assets) It came out {when} that {entry} can call on {subject}.
      * (subject.list=wants) It came out {when} that {entry is|are} in need of {subject}.
      * (subject.list=provides) It came out {when} that {entry deals|deal} in {subject}.
      * (subject.list=features) There is more at {entry} than was generally known: {subject}, word of which got out {when}.
      * (subject.list=aliases) It came out {when} that {entry goes|go} by another name: {subject}.
      One more thing became known of {entry} {when}: {subject}.
  tie:
    headline: |
      {entry} and {other}: The Link Comes Out
      What Ties {entry} to {other}
    deed: |
      It came out {when} that {@link}.
    link: |
      (field=leader) the true leader of {entry} is {other}
      (field=seat) {entry is|are} run from {other}
      (field=holds) {other} belongs to {entry}
      (field=parent) {entry answers|answer} to {other}
      (field=in) {entry} lies within {other}
      (field=faction) {entry} belongs to {other}
      (field=place) {entry} is to be found at {other}
      (field=attitudes, attitude=hostile) {entry counts|count} {other} among {entry.their} enemies
      (field=attitudes, attitude=friendly) {entry counts|count} {other} among {entry.their} friends
      (field=attitudes, !attitude=hostile|friendly) {entry cares|care} nothing for {other}, one way or the other
