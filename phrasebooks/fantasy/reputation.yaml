# The party's dealings. A subject is in the GM's own words, and may be a thing or a service.
reputation:
  # One person or many, so keep to the past tense.
  caller: |
    * {member}
    {party}

reputation.ask:
  # How the request was put. Each follows a comma.
  manner: |
    (topic=force) <with a hand on a hilt|with some talk of what might otherwise get broken>
    (topic=cunning) <with a very good story|by a roundabout road>
    (topic=wealth) <with a purse on the table|with a clink of coin>
  rebuffed:
    headline: |
      {target} Not at Home to {@caller}
      No Hearing for {@caller} From {target}
      {target Keeps|Keep} the Door Shut
    deed: |
      {@caller} called on {target}[ at {place}] {when} to ask for {subject}, and got no farther than the porter.
      {target} would not hear {@caller} {when} on the matter of {subject}. The message was given through a shutter.
      {@caller} waited all day in the yard of {target} {when}, hoping to ask for {subject}, and at dusk had to make way for the pigs.
      {target} turned {@caller} away unheard {when}.
    detail: |
      A man who came about the drains was shown straight in.
      {target.leader} was said to be away, and could be seen at the window being so.
  granted:
    headline: |
      {target Says|Say} Yes to {@caller}
      {target Obliges|Oblige} {@caller}
      A Good Hearing for {@caller} From {target}
      {target} in a Giving Mood
    deed: |
      {@caller} asked {target} for {subject} {when}[, {@manner}], and the answer was yes.
      {target} granted {@caller} {subject}[ at {place}] {when}, after no more than the usual sighing.
      {@caller} went in to {target} {when} to ask for {subject}, and came out with a promise under seal.
      A request from {@caller} for {subject} was put to {target} {when}[, {@manner}], and allowed before the candle had burned an inch.
    detail: |
      Others on the petitioners' bench, some there since last year, took it badly.
      The clerk had to look up how a yes is written out.
      {target.leader} asked that it not be thought of as a habit.
  refused:
    headline: |
      {target Says|Say} No to {@caller}
      Nothing for {@caller} From {target}
      {target Regrets|Regret}
    deed: |
      {@caller} asked {target} for {subject} {when}[, {@manner}], and got a full hearing and a short no.
      {target} listened politely[ at {place}] {when} while {@caller} made the case for {subject}, and then refused.
      {@caller} went to {target} for {subject} {when}, and came away with a cup of small beer and nothing else.
    detail: |
      The reason given was the times.
      {target.leader} was sorry, and had the next caller sent in.
      The refusal can be had in writing, for twopence.
  fumbled:
    headline: |
      {target Takes|Take} Offense at {@caller}
      {target Shows|Show} {@caller} the Stairs
      One Request Too Many for {target}
    deed: |
      {@caller} asked {target} for {subject} {when}[, {@manner}], and managed to give such offense that the refusal was heard in the street.
      {target} refused {@caller} {subject}[ at {place}] {when}, and took the asking as an insult.
      A call on {target} by {@caller} {when}, to ask for {subject}, went well until somebody spoke. The answer is no, and the offense will be remembered.
    detail: |
      The hats were thrown out afterward.
      {target.leader} has repeated the exact words to everyone, with gestures.
      It seems that one does not sit in that chair.
  spent:
    headline: |
      {target Repays|Repay} {@caller}
      {target} Reminded of a Debt to {@caller}
      A Favor Called In From {target}
    deed: |
      {@caller} reminded {target} of past services {when}, and got {subject} on the strength of them.
      {target} granted {@caller} {subject}[ at {place}] {when}, for old favors' sake, and struck a line through the favors.
      {@caller} drew on the gratitude of {target} {when}, to the extent of {subject}. There is that much less of it left.
    detail: |
      Both sides turned out to have been keeping count.
      {target.leader} said that it was a pleasure, and wrote it down.

reputation.mission.done:
  headline: |
    {target} Well Served by {@caller}
    An Errand Done for {target}
    {target Thanks|Thank} {@caller}
    Good Work by {@caller} for {target}
  deed: |
    {@caller} finished a piece of work for {target} {when}, and came back muddy to say so.
    {target} had word {when} that {@caller} had done what was asked, which is more than {target.they is|are} used to.
    {@caller} carried out an errand for {target} {when}, to the satisfaction of everyone who was meant to be satisfied.
    {@caller} completed a task for {target} {when}, and so justified the loan of {subject}.
  detail: |
    Neither side will say what it was, but the laundry bill was large.
    {target.leader} was heard to say "Good," which is thought to be a first.
    The porter now opens both halves of the door.

reputation.goods.delivered:
  headline: |
    A Delivery for {target}
    {target Takes|Take} Delivery From {@caller}
    {target} Glad to See {@caller}
  deed: |
    {@caller} brought {target} {subject} {when}, and had a warm welcome.
    {target} received {subject} from {@caller}[ at {place}] {when}, and did not ask too closely about the journey.
    Thanks to {@caller}, {target} came into {subject} {when}.
  detail: |
    The steward looked for something to complain of, and had to give up.
    {target.leader} came down in person to see.
    Supper was provided, and not in the kitchen.

reputation.renounce.renounced:
  headline: |
    {target} Renounced by {@caller}
    A Public Parting From {target}
    {target Loses|Lose} the Friendship of {@caller}
  deed: |
    {@caller} broke with {target}[ at {place}] {when}, in public and in words that cannot be taken for anything else.
    {@caller} had it cried in the market {when} that all dealings with {target} are at an end.
    {@caller} renounced {target} before witnesses {when}, and nobody present thought it a thing that could be unsaid.
  detail: |
    {target says|say} that the loss will be borne, and {target:has|have} changed the locks.
    {target.leader} heard the news in silence, and asked how the names were spelled.
    {target.foe} sent around at once to ask about dinner.
