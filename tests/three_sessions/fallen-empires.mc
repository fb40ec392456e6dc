# Three evenings at the Salt Gate, with prompts left unanswered as a hurried MC leaves them.
pc Marca strongholder stats=2
pc Burke wolfshead stats=1
pc Ama bonepicker stats=1
pc "Dust of the Ninth Well" mystic stats=1
marca gear sword, mail-coat
burke gear lance, dagger, leather-coat
burke mount horse
ama gear dagger
dust gear staff
dust take bonefeel
marca highlight hard sharp
burke highlight cool hard
ama highlight sharp weird
dust highlight weird cool
marca hx-row 1 2 -1
burke hx-row 0 1 1
ama hx-row 2 -1 3
dust hx-row 1 1 2
front "The Red Tithe"
front "The Failing Wells"
npc "Karrak the Twice-Hanged" armor=1 collects the tithe, and enjoys it
karrak gear battle-axe
karrak set kind=warlord impulse="to be feared by name"
karrak front "The Red Tithe"
karrak clock Siege at3="Riders are seen" at6="The road is cut" at9="Ladders are built" at12="The gate falls"
band "Red Riders" size=medium leader=karrak mount=horse
"Red Riders" front "The Red Tithe"
band "Ferry Dogs" armor=0 deserters who follow any fight
npc Tolle keeps the gate, and sells its hours
npc Grease the well-warden
npc Jessa a salt merchant
npc "Old Mother Cinder" reads the ash
npc Scout mount=horse one of Karrak's
npc "The Thirst" the wells are dropping
"The Thirst" set kind=affliction
"The Thirst" front "The Failing Wells"
"The Thirst" clock Dry +1
place "Salt Gate" the only way through the wall
place "Ninth Well" deep, and sweet until this spring
place "Caravan Road" white dust and no shade
clue "Oiled hinge" at="Salt Gate" about=tolle The postern has been readied to open quietly.
clue "Dead toads" at="Ninth Well" about=grease Someone has been fouling the water by hand.

session start
marca wealth 10
ok
dust bonefeel 8
everyone lifestyle 1
session play
scene "Salt Gate" with tolle and jessa
marca person tolle 4 4
ama sitch 3 4
burke fly tolle 4 3
jessa note offered Marca a share of the salt
scene "Caravan Road" with burke and scout
burke ride
burke overtake scout 5 5
burke shoulder scout 10
burke hit scout
ok
scout dies
battle end
burke dismount
burke harm 2
burke work 3 taking the scout's purse
karrak clock +1
session end
burke knows marca
marca knows ama
session close

session start
marca wealth 8
everyone lifestyle 1
session play
scene "Ninth Well" with grease
ama person grease 5 5
dust grasp 3 4
marca manipulate grease 3 3
ama harm 1
dust harm 2 by grease
"The Thirst" clock +1
scene "Salt Gate" with tolle and cinder
marca fly tolle 5 4
burke danger 2 2
ama keep +2 setting bones
burke owes jessa 2 a new saddle
karrak clock +1
session end
ama knows dust
dust knows ama
session close

session start
marca wealth 5 5
ok
marca lifestyle 2
ama lifestyle 1
session play
scene "Ninth Well" with dust and grease
dust danger 4 3
scene "Salt Gate" with marca, burke, ama, tolle and karrak
ama sitch 5 4
pick 1
burke harm 2 by karrak
marca person karrak 6 4
