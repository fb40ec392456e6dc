# Two records of one person or thing become one.

## two records of one person become one
npc Tam
npc Ferryman
ferryman: owes the abbot
ferryman becomes tam
#none Ferryman
#= Tam 'notes=["owes the abbot"]'
ferryman: still answers to it
#= Tam 'notes=["owes the abbot", "still answers to it"]'
undo 2
#= Ferryman 'notes=["owes the abbot"]'

## prep and gear come along, and a text that gives way is a note
npc "Tam Reed" armor=1 a drunk
npc Ferryman armor=2 poles the ferry
npc Jessa
ferryman gear sword
ferryman at Ford
ferryman link jessa brother
ferryman stakes Will he talk?
"Tam Reed" clock Debt +1
ferryman clock Debt +2
clue Oar about=ferryman split
ferryman becomes tam
#= "Tam Reed" armor=1 description="a drunk" 'gear=["Sword"]' at=Ford links.Jessa=brother
#= "Tam Reed" 'notes=["Description: poles the ferry"]' 'stakes=["Will he talk?"]' 'clocks={"Debt": 3, "Debt 2": 6}'
#= Oar 'about="Tam Reed"'

## out of sight, the players keep the name that they know
pc Ama bonepicker stats=1
npc Tam
npc Ferryman
session start
session play
scene Ford ferryman
ama sitch 4 4
ama owes ferryman 2
scene Mill
ferryman becomes tam
#hidden Tam
#sees Ferryman
#= Tam met=true
scene ford tam
#sees Ferryman is now known as Tam

## an unmet record tells the players nothing when it joins one that they know
pc Ama bonepicker stats=1
npc Tam
npc Strangler kills by night
scene Ford tam
strangler becomes tam
#hidden Strangler
#hidden kills by night
#= Tam present=true

## where both are known, the scene, the debts and the story go to one
pc Ama bonepicker stats=1
npc Tam
npc Ferryman
scene Mill tam
scene Ford ferryman
ama owes ferryman 2
ama seduce ferryman 4 4
ferryman becomes tam
#+ The players know both
#= Tam present=true
tam?
#+ owes Tam
#+ Ferryman

## a number is not kept as another name
npc Nyx
npc "Nyx 2"
nyx: not "Nyx 2"
"Nyx 2" becomes Nyx
#- Nyx 2:
npc "Nyx 2"

## a place takes over what was in another, and is never inside itself
place Town
place Quay
place Docks
quay at town
docks at quay
npc Tam
tam at town
town becomes docks
#= Tam at=Docks
#= Quay at=Docks
#= Docks at=null

## a threat is said to be a place
npc Mill
mill is a place
#lacks Mill dead

## what cannot be one is refused
pc Ama bonepicker stats=1
npc Tam
npc Boldric
place Mill
#! tam becomes tam
#! tam becomes mill
#! tam becomes ama
#! mill becomes front
#! tam becomes bold
#! tam becomes
#! tam becomes boldric's enemy
battle ama vs tam boldric
#! tam becomes boldric
