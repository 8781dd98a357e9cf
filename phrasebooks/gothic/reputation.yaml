# The subject is whatever the party asked for, in the GM's words.
reputation:
  caller: |
    * {member}
    {party}

reputation.ask:
  rebuffed:
    headline: |
      {target} Not at Home to {@caller}
      {@caller} Left on the Step
      No Answer From {target}
    deed: |
      {@caller} called on {target} {when} to ask for {subject}, and got no farther than the mat. A curtain was seen to move.
      {target} would not hear {@caller} {when} on the matter of {subject}. The card was brought back on the same tray.
      {@caller} waited <three|four|five> hours {when} to ask {target} for {subject}, until a servant came to put out the lamp.
    detail: |
      {target.leader} was said to be abroad, and could be heard coughing.
      It was raining at the time.
  granted:
    headline: |
      {target Obliges|Oblige} {@caller}
      {@caller} Favorably Received by {target}
      {target Sees|See} No Objection
    deed: |
      {@caller} applied to {target} {when} for {subject}, and met with consent. The paper had been made out the day before.
      {target} granted {@caller} {subject} {when}, and entered the fact in a small black book.
      (topic=force) {@caller} asked {target} for {subject} {when}, standing rather close, and the request was granted.
      (topic=cunning) {target} agreed {when} to let {@caller} have {subject}, and {target:is|are} still going over the conversation to see where it happened.
      (topic=wealth) An envelope was left on a mantelpiece {when}, and {target} found it possible to let {@caller} have {subject}.
    detail: |
      Nothing was asked in return, for the present.
      Sherry was offered.
      {target.leader} saw the visitors to the door, and watched them to the corner.
  refused:
    headline: |
      {target Regrets|Regret}
      {target} Unable to Oblige {@caller}
      A Civil Refusal for {@caller}
    deed: |
      {target} heard {@caller} to the end {when}, and regretted that there could be no question of {subject}.
      {@caller} asked {target} for {subject} {when}. Somebody went upstairs to inquire, and after a time there were two knocks, which is no.
      {target} refused {@caller} {subject} {when}, so courteously that it was not understood until the street.
    detail: |
      No reason was given, and it was thought kinder not to.
      The hats were waiting in the hall, already brushed.
  fumbled:
    headline: |
      {@caller} Shown Out by {target}
      {target Takes|Take} Offense
      A Painful Interview With {target}
    deed: |
      {@caller} asked {target} for {subject} {when}, and gave such offense that the clock could be heard in the next house.
      {target was|were} gravely affronted {when} by a request from {@caller} for {subject}. The bell was rung, and two footmen came instead of one.
    detail: |
      The cups that were used have been broken.
      {target.leader} asked how the name was spelled.
      The porter has been given a description.
  spent:
    headline: |
      {target} Reminded of an Obligation
      {@caller} and {target} Settle Up
    deed: |
      {@caller} reminded {target} {when} of certain past services, and came away with {subject}. A line has been ruled under the account.
      {target} let {@caller} have {subject} {when}, in consideration of old favors, which are not to be mentioned again.
    detail: |
      A receipt was asked for.
      The parting was correct.

reputation.mission.done:
  headline: |
    {target} Satisfied With {@caller}
    A Matter Attended To for {target}
    {@caller} of Service to {target}
  deed: |
    {@caller} concluded a piece of business for {target}[ at {place}] {when}. We are asked to say that there was never anything the matter.
    {target} learned {when} that a certain errand had been carried out by {@caller}, and slept through the night for the first time in weeks.
    {@caller} reported to {target} {when} that the thing was done, and asked for somewhere to wash.
  detail: |
    The expenses were passed without a query, even the spade.
    {target.leader} did not wish to hear the particulars.

reputation.goods.delivered:
  headline: |
    A Delivery for {target}
    {target} Supplied by {@caller}
  deed: |
    {@caller} brought {target} {subject} {when}, by the tradesmen's entrance and after dark.
    {target} took delivery of {subject} from {@caller} {when}, with thanks and without questions.
  detail: |
    Somebody had been waiting up.
    The wrappings were burned in the yard.

reputation.renounce.renounced:
  headline: |
    {party Breaks|Break} With {target}
    A Notice Concerning {target}
  deed: |
    {party} gave public notice {when} of having no further connection with {target}, and of not being answerable for anything found later.
    {party} broke with {target} {when}, before witnesses, and returned a latchkey.
  detail: |
    {target has|have} sent a wreath.
    {target.leader} cut out the announcement with nail scissors, and has kept it.
