recaps:
  - title: Mittens
    date: 17 January
    text: |
      A laundry mark on a scrap of felt led to [[The Liberties]]. [[Ma Tansy]] has been refunding
      her customers. She wraps the hands just as she always did, and the knocking goes on, from
      underneath.
reveal:
  - { entry: The Quiet Women, date: 17 January }
  - { entry: Ma Tansy, date: 17 January }
asks:
  - of: The Quiet Women
    for: a list of dissatisfied widows
    scale: 2
    using: cunning
    tag: hinders # They are discreet.
    secret: true
    date: 20 January
reputation:
  goods:
    - { faction: The Committee, what: a wax impression of a vault key, reputation: 2, date: 26 January }
