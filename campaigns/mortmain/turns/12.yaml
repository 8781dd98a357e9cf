recaps:
  - title: A Division
    date: 18 September
    text: |
      Lavinia had two motions put to the council in one breath: that the town hall be painted, and
      that it not be. All thirty-one late members voted warmly for both. That night, at the office,
      Father knocked without being asked. It was slow, and there were a great many, and Hetty thinks
      that it was spelling.
reveal:
  - { entry: The Corporation/the-unanimity, announce: true, date: 18 September }
deeds:
  - against: The Corporation
    by: Lavinia Cope
    text: Lavinia Cope got the late members of the council to vote both ways on one question.
    date: 18 September
    place: The Guildhall
    reputation: 1
