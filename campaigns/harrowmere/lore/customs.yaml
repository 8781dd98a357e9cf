- name: Door Keys
  kind: custom
  summary: What Harrowmere has in place of a class system.
  description: |
    A family that owns a key to a house in [[Old Harrow]] is _keyed_, and may sit at the front in
    church. The bigger the key, the better the family. It is rude to ask what it opens, since some
    very proud people are descended from a coal shed.
- name: Rainmaking
  kind: magic
  summary: A licensed trade, sung in three parts, that works about as often as it rains.
  description: |
    Water in Harrowmere is law-abiding. It was let into the valley by a properly served writ, and
    it will still do most things if it is asked in the right form. [[The Sounders]] hold the forms.
    Unlicensed persons may dowse, but must not make suggestions.
  gm: The rainmakers are perfectly good. They are filling a bath with the plug out.
- name: The Law of Mud
  kind: law
  summary: Who owns land that used to be lake. There are three answers.
  description: |
    | Authority          | The mud belongs to                | Because                  |
    | ------------------ | --------------------------------- | ------------------------ |
    | [[The Regency]]    | Nobody                            | It is officially water   |
    | [[House Tarrant]]  | Whoever grazes it                 | They have                |
    | [[The Ferrywives]] | Whoever last ran aground upon it  | It is a wreck, only wide |
