# Sides, pairs, the free-for-all's people, mounts in a chase, and harm that outlasts its battle.

## vs makes as many sides as it parts, numbered as given
pc Marca sword-master stats=1
pc Burke mystic stats=1
npc Karrak
band "Red Riders"
band Dogs
npc Tolle
battle marca, burke vs karrak, red riders vs dogs
#+ Marca and Burke, against Karrak and Red Riders, against Dogs
#= Marca side=1 facing=[]
#= Burke side=1
#= Karrak side=2
#= "Red Riders" side=2
#= Dogs side=3
#= Tolle side=null facing=[]
battle dogs versus the red riders and karrak against marca,burke
#= Dogs side=1
#= Karrak side=2
#= Burke side=3
battle end
#= Marca side=null

## two PCs who fight are on two sides, and face each other
pc Marca sword-master stats=1
pc Burke mystic stats=1
battle field marca vs burke
#= Marca side=1 'facing=["Burke"]'
#= Burke side=2 'facing=["Marca"]'
show battle
#- Party
battle end
burke duel marca 9
#= Burke side=1
#= Marca side=2

## with no vs the party, its allies and its bands are one side, and are not paired
pc Marca strongholder stats=1
pc Ama bonepicker stats=1
npc Tolle
npc Karrak
band Militia leader=tolle
tolle ally
battle marca ama
#= Marca facing=[]
battle karrak militia tolle "marca's war-band"
#= Ama side=1
#= Tolle side=1
#= Militia side=1
#= "Marca's war-band" side=1
#= Karrak side=2 facing=[]

## an ally who attacks is paired, and keeps their side while there is an enemy
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Karrak
battle marca ama karrak
marca seize ama 8
#= Marca side=1 'facing=["Ama"]'
#= Ama side=1

## a battle of one side splits when one of them attacks another
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
pc Burke mystic stats=1
battle marca ama burke
ama hit marca
#= Marca side=1
#= Burke side=1
#= Ama side=2

## a newcomer never joins the side that they attack
pc Marca sword-master stats=1
npc Karrak
band Dogs
battle marca vs karrak
dogs hit karrak
#= Dogs side=3 'facing=["Karrak"]'
#= Karrak 'facing=["Marca", "Dogs"]'

## whoever is guarded comes in beside their guard
pc Marca sword-master stats=1
npc Tolle
marca guard tolle 8
#= Tolle side=1

## a leader is not paired against his own band
pc Marca sword-master stats=1
npc Karrak
band Riders leader=karrak
battle karrak riders
#= Karrak facing=[]
marca seize karrak 8
#= Karrak 'facing=["Marca"]'
#= Riders side=1

## anyone can change sides, by number, by name or by whom they go to
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Karrak
npc Tolle
battle marca, ama vs karrak, tolle
marca vs tolle
tolle side marca
#= Tolle side=1 facing=[]
ama side
#= Ama side=2
ama side 3
#= Ama side=3
#! ama side
#! ama side 9
karrak side Raiders
#= Karrak side=4
tolle side raiders
#= Tolle side=4
karrak side party
#= Karrak side=1

## a side keeps its number when an earlier one empties
pc Marca sword-master stats=1
npc Karrak
band Dogs
battle karrak vs marca vs dogs
karrak flees
#= Karrak side=null
#= Marca side=2
#= Dogs side=3

## vs in mid-battle moves only those who are named
pc Marca sword-master stats=1
npc Karrak
npc Tolle
band Dogs
battle marca vs karrak, tolle
battle dogs vs karrak
#= Karrak side=2
#= Tolle side=2
#= Dogs side=3

## join takes the usual side, or someone's
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Karrak
npc Tolle
band Riders leader=karrak
#! tolle join
battle marca vs karrak
#! karrak join
#! ama join tolle
tolle join marca
riders join
ama join riders
#= Tolle side=1
#= Riders side=2
#= Ama side=2

## a leader offers their band, a band its leader, and neither comes unasked
pc Marca strongholder stats=1
npc Karrak
band Riders leader=karrak
battle marca vs riders
#+ Marca's war-band could come in with Marca
#+ Karrak could come in with Riders
#= Karrak side=null
battle karrak
#= Karrak side=2
show waiting
#+ Marca's war-band could come in
#- Karrak could come in
#hidden could come in

## everyone is the whole scene, apart from what cannot fight
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
pc Burke mystic stats=1
burke absent
npc Karrak
npc Tolle
npc Drought
drought set kind=affliction
npc Oss
tolle ally
scene at=Gate with=karrak,tolle,drought
battle everyone
#+ Marca, Ama and Tolle, against Karrak
#= Ama side=1
#= Tolle side=1
#= Karrak side=2
#= Burke side=null
#= Drought side=null
#= Oss side=null
battle end
battle oss vs everyone
#= Marca side=2
#= Tolle side=2
#= Karrak side=null

## a free-for-all takes in every side
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Karrak
band Riders armor=0
battle marca, karrak vs ama, riders
ffa 2
marca ffa 6
pick act
ok
#= Marca wounds=2
#= Ama wounds=2
#= Karrak wounds=2
#= Riders wounds=2

## a free-for-all of the whole battle takes in newcomers, in this round and the next
pc Marca sword-master stats=1
npc Karrak
npc Tolle
npc Oss
battle marca karrak
marca ffa 6
pick act
tolle join
ok
#= Tolle wounds=2
oss join
marca ffa 6
pick act
ok
#= Oss wounds=2
#= Karrak wounds=4

## a free-for-all of named people keeps to them, and spares the dead
pc Marca sword-master stats=1
npc Karrak
npc Tolle
npc Oss
battle marca karrak tolle
ffa 1 marca karrak tolle
oss join
tolle dies
ok
#= Karrak wounds=1
#= Tolle wounds=0
#= Oss wounds=0

## with no battle, a free-for-all is the whole scene
pc Marca sword-master stats=1
npc Karrak
npc Oss
scene at=Gate with=karrak
marca ffa 6
pick act
ok
#= Karrak wounds=2
#= Oss wounds=0

## an NPC's mount counts in a chase, however it was given
pc Burke wolfshead stats=1
burke mount horse
burke ride
npc Scout
scout rides a horse
npc Drover mount=horse
npc Groom
groom gear horse
npc Thief
thief set mount=horse
npc Herald a vain man on a grey horse
npc Page
burke overtake scout 4 3
#= Burke last_roll.total=8
burke overtake drover 4 3
#= Burke last_roll.total=8
burke overtake groom 4 3
#= Burke last_roll.total=8
burke overtake thief 4 3
#= Burke last_roll.total=8
burke overtake herald 4 3
#= Burke last_roll.total=8
groom give horse to page
burke overtake page 4 3
#= Burke last_roll.total=8

## an exchange outlasts its battle, at its distance and with its bonuses
pc Marca strongholder stats=1
pc Tal mystic stats=1
npc Karrak
marca gear battle-axe
karrak gear sword
battle field marca vs karrak
marca walls marca
marca vs karrak infighting
tal lookout 10
tal spend on harm:marca against karrak
marca seize karrak 8
pick 3 4
battle end
#+ still open
#= Karrak wounds=0 side=null
ok
# Close in, the axe deals 2, and the lookout adds 1. The sword deals 2, less 1 for the defences.
#= Karrak wounds=3 side=null
#= Marca wounds=1
#hidden not over yet

## a blow outlasts the flight of whoever it is aimed at
pc Marca sword-master stats=1
npc Karrak
marca hit karrak
karrak flees
ok
#= Karrak wounds=1 side=null

## a free-for-all outlasts its battle, and is not in the way of the next
pc Marca strongholder stats=1
npc Karrak
npc Tolle
battle marca karrak
marca walls marca
ffa 3
battle end
ffa 1 marca tolle
ok
#= Karrak wounds=0
#= Tolle wounds=1
#= Marca wounds=1
ok
#= Karrak wounds=3
#= Marca wounds=3

## table talk keeps the sides that a sentence gives
pc Marca sword-master stats=1
pc Burke mystic stats=1
npc Karrak
#! battle marca vs marca
start a battle marca vs burke
#= Marca side=1
#= Burke side=2
battle end
battle marka and karrak against burke
#= Karrak side=1
#= Burke side=2
