- name: Manners
  kind: custom
  summary: How not to give offense in Mortmain.
  description: |
    Say _late_, never _dead_; of the very old families, say _extremely late_. Do not knock at a
    door, which implies something about the occupant. Applause is given by waving. Carpenters work
    outside the parish, and come home after dark by the back way.
- name: The Silent Night
  kind: mystery
  summary: Six hours last January in which nobody answered.
  description: |
    It began at midnight. By two, [[the Heirs]] had broken open the club's last champagne; by four,
    people were standing in the street in their nightclothes, unable to sleep for the quiet. At six
    every coffin in [[The Necropolis]] knocked once. Nobody had asked a question.
  gm: Something had. It asked itself whether it would stay.
