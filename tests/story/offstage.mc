# What becomes of someone out of the players' sight, and a recap that can be read aloud.

## a death offstage is the MC's, until the body is found
pc Ama bonepicker stats=1
npc Vessik
npc Sarl
session start
scene at=Bridge sarl
scene at=Inn
session close
sarl dies by vessik
#hidden dies
#hidden dead
#hidden vessik
sarl?
#+ The players do not know that Sarl is dead
session start
scene bridge sarl
#sees Sarl is dead
#hidden vessik

## a line can tell of it, and a return is as private as a death
pc Ama bonepicker stats=1
npc Sarl
session start
scene at=Bridge sarl
sarl dies
#sees Sarl dies
scene at=Inn
sarl back
#hidden alive
reveal sarl
#sees Sarl is alive after all
#! reveal sarl

## a death in the scene is seen, and a killer who is offstage is not
pc Ama bonepicker stats=1
npc Sarl
npc Vessik
reveal vessik
session start
scene at=Bridge sarl
sarl dies by vessik
#sees Sarl dies
#hidden kill

## with no scenes, whoever the party has dealt with this session is in sight
pc Ama bonepicker stats=1
npc Sarl
npc Oss
session start
ama person oss 8
session close
session start
ama person sarl 8
sarl dies
oss dies
#sees Sarl dies
#hidden Oss dies

## a new name is the MC's until its bearer is next in a scene
pc Ama bonepicker stats=1
npc Hob
session start
scene at=Inn hob
session close
hob set name="Hob the Cultist"
inn set name="Cult safehouse"
share Hob waves.
#hidden cult
#sees meets Hob
session start
scene at=Road hob
#sees Hob is now known as Hob the Cultist
#hidden safehouse
reveal safehouse
#sees safehouse

## an amendment that puts someone in sight tells nothing that was private
pc Ama bonepicker stats=1
npc Sarl
session start
scene at=Bridge sarl
scene at=Inn
sarl set name=Traitor
amend 5 scene at=Inn sarl
#hidden traitor

## a debt makes someone known, and puts them in no scene
pc Rue sword-master stats=1
npc Marrow
npc Oss
session start
scene at=Inn
rue owes oss 1
#= Oss met=true scene=null at=null
session close
rue owes marrow 2 an old loan
#= Marrow met=true scene=null at=null
#hidden meets
#sees an old loan

## what is done between sessions is no part of the last scene
pc Rue sword-master stats=1
npc Marrow
session start
scene at=Inn
share The fire burns low.
session close
rue pay marrow 1
#sees The fire burns low. ## Where that leaves us Rue is unhurt and has 2 keep. ## Afterwards The party meets Marrow

## an edit to a shared note reaches the players, and introduces nobody
pc Ama bonepicker stats=1
npc Vessik
session start
share The fery sank.
renote 4 The ferry sank.
#sees The ferry sank
#! renote 4 Vessik sank the ferry.
#= Vessik met=false

## taking a rewording back takes back whom it introduced
pc Rue sword-master stats=1
npc Sarl
npc Vessik
session start
rue manipulate sarl 8
recap reword 5b Rue begs Sarl, but he fears Vessik more.
#= Vessik met=true
recap restore 5b
#+ no longer know of Vessik
#= Vessik met=false
recap reword 5b Rue begs Sarl, but he fears Vessik more.
recap reword 5b Rue begs Sarl.
#= Vessik met=false
recap reword 5b Rue begs Sarl, but he fears Vessik more.
share Vessik is coming.
recap drop 5b
#= Vessik met=true

## a rewording lapses when its sentence changes, and outlasts a rename
pc Ama bonepicker stats=1
npc Sarl
session start
ama manipulate sarl 10
recap reword 4b Ama has him eating out of her hand.
ama set name=Amara
#sees eating out of her hand
amend 4 ama manipulate sarl 4
#hidden eating out of her hand
show review
#+ has lapsed: Ama has him eating
undo
#sees eating out of her hand

## a rewording of a death lapses with the death
pc Ama bonepicker stats=1
npc Sarl
session start
scene sarl
battle ama sarl
battle end
sarl dies
recap reword 7 Sarl breathes his last.
amend 7 sarl flees
#hidden breathes his last

## the recap is with those whose players came
pc Ama bonepicker stats=1
pc Pyre child-of-battle stats=1
pc Rue sword-master stats=1
pc Gull hocus stats=1
session start
rue absent
pyre pay rue 1
gull danger 10
gull absent
#sees With Ama, Pyre and Gull.
session close
rue present
ama absent
#sees With Ama, Pyre and Gull.

## a clause with a gap in it is left out
pc Ama bonepicker stats=1
npc Sarl
npc Vessik
npc Spy
session start
reveal spy
ama owes sarl 1 for silence about Vessik
ama owes sarl 2 for the Spy's horse
spy conceal
show recap
#- …
#+ Ama owes Sarl

## someone concealed stays so through a rename or a removal
pc Ama bonepicker stats=1
npc Spy
npc Mole
scene spy mole
ama gear "Spy's ring" thing
ama gear "Mole's map" thing
spy conceal
mole conceal
spy set name=Agent
mole remove
#hidden spy
#hidden mole

## a note on someone is shared as a sentence
pc Ama bonepicker stats=1
npc Sarl
session start
scene sarl
sarl: promised to open the gate
sarl: crooked teeth
sarl: owes Ama a favour
recap share 5p
recap share 6p
reveal 7
#sees Sarl promised to open the gate.
#sees The party learns about Sarl: crooked teeth.
#sees The party learns that Sarl owes Ama a favour.

## help and interference are told when they turn a roll, before the dice or after
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
pc Gull hocus stats=1
npc Sarl
session start
ama manipulate sarl 12
rue interfere ama 8
#hidden makes the difference
ama danger 10
rue interfere ama 8
#sees Rue interferes with Ama, and it makes the difference.
ama help gull 10
gull danger 9
#sees Ama helps Gull, and it makes the difference.

## hold and rolls outlast a death offstage, until the players are told of it
pc Ama bonepicker stats=1
npc Sarl
session start
scene at=Bridge sarl
ama person sarl 10
ama fly sarl 8
scene at=Inn
sarl dies
#- lapses
ama spend on intent
#+ 2 left
#hidden dead
#! sarl dies
reveal Sarl
#+ The hold 2 (read a person, Sarl) lapses
#+ lapses, since Sarl is dead

#game mythos-world

## an injury offstage is private, text and all
pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
npc Sexton
session start
scene at=Library sexton
scene at=Hospital
sexton injury critical stabbed by the cult
#hidden cult
#hidden close to death

## a connection makes someone known, and puts them in no scene
pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
npc "Dean Whateley"
session start
scene at=Library
edith connection whateley =1 my mentor
#= "Dean Whateley" met=true scene=null at=null
#hidden meets

## the recap ends on how a disease stands once the session has closed, and keeps a name's capital
pc Mabel librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
session start
mabel disease "Whateley's rot"
session close
#sees Mabel has a moderate disease
#hidden Afterwards
